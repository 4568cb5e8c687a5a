//! Everything that a player reads, from the [Fluent](https://projectfluent.org) files in `text/`.
//!
//! `build.rs` makes a module here for each file. A plain message becomes a
//! [`Message`] constant, which reads as a `&str`. One with values becomes a
//! struct with a field for each:
//!
//! ```text
//! # text/en/console.ftl                 // Rust
//! paused = Paused                       canvas.text(&console::PAUSED, at, style);
//! player-count = { $players ->          console::PlayerCount { players: 2 }.text()
//!     [one] { $players } player
//!    *[other] { $players } players
//! }
//! ```

mod catalogue;
mod language;
mod list;
mod message;
mod particles;
mod recent;
mod syllable;
#[cfg(test)]
mod tests;
mod value;

/// The ids of each file's messages in order, and each language's text of each file.
mod sources {
    include!(concat!(env!("OUT_DIR"), "/sources.rs"));
}

pub use language::Language;
pub use list::{all_of, any_of};
pub use message::Message;
pub use syllable::Syllable;
pub use value::{ToValue, thousands};

include!(concat!(env!("OUT_DIR"), "/messages.rs"));
