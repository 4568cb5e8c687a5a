//! Blocks, through the whole console and the command line.

mod handling;
mod play;
mod reference;
mod subcommands;
