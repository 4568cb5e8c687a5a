//! Blocks, through the whole console and the command line.

mod drills;
mod handling;
mod modes;
mod outside_bot;
mod play;
mod practice;
mod reference;
mod review;
mod subcommands;
