//! From devices to commands: our own events, bindings and auto-repeat.
//!
//! The platform and scripts make [`InputEvent`]s. The [`Mapper`] turns them
//! into the [`Signal`]s of whichever [`Command`]s the screen in front accepts.

mod bindings;
mod command;
mod event;
mod key;
mod mapper;
mod pads;
mod signal;
#[cfg(test)]
mod tests;

pub use bindings::{Bindings, KeySet};
pub use command::{Command, menu};
pub use event::{Button, Contact, InputEvent, PadEvent, PadModel, Pointer, Switch};
pub use key::Key;
pub use mapper::Mapper;
pub use pads::Pads;
pub use signal::{Device, Edge, Input, Signal, Source};
