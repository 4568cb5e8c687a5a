//! What scripts cannot reach: presses within one tick, and the bot in every seat.

mod classic;
mod handling;
mod journey;
mod pace;
mod races;
mod rounds;
