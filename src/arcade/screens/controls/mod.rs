//! Rebinding keys and buttons, and teaching the console a pad.

mod capture;
mod names;
mod one_command;
mod pages;
mod wizard;

pub use pages::{of_commands, open};
pub use wizard::Wizard;
