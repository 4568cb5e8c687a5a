//! What scripts cannot reach: presses within one tick, and the bot in every seat.

mod handling;
mod pace;
mod rounds;
