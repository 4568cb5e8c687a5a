//! Blocks, through the whole console and the command line.

mod play;
mod reference;
mod subcommands;
