//! `pentacade shades`

use super::{Failure, Options};

#[derive(clap::Subcommand)]
pub enum Command {}

pub fn run(command: Command, _options: &Options) -> Result<(), Failure> {
    match command {}
}
