//! Blocks, through the whole console and the command line.

mod handling;
mod outside_bot;
mod play;
mod reference;
mod subcommands;
