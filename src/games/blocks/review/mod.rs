//! The review of a game: the bot's analysis, in the console's terms.

mod account;
mod critic;
mod picture;
mod topics;

pub use critic::{REVIEWING, REVIEWING_PRACTICE};
