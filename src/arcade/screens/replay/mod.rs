//! Watching a replay: played at any speed or stepped a move at a time, with its inputs beside it.

mod inputs;
mod review_button;
mod screen;
mod timeline;
mod transport;

pub use screen::ReplayScreen;
