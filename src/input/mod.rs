//! From devices to commands: our own events, bindings and auto-repeat.
//!
//! The platform and scripts make [`InputEvent`]s. The [`Mapper`] turns them
//! into the [`Signal`]s of whichever [`Command`]s the screen in front accepts.

mod axis_end;
mod bindings;
mod command;
mod event;
mod half;
mod key;
mod keymap;
mod layout;
mod mapper;
mod pad_face;
mod pads;
pub mod program;
pub mod rebinding;
mod signal;
#[cfg(test)]
mod tests;

#[cfg(feature = "platform")]
pub use axis_end::CLOSES_AT;
pub use axis_end::Closure;
pub use bindings::{Bindings, KeySet};
pub use command::{Chord, Command, menu};
#[cfg(any(test, feature = "platform"))]
pub use event::Modifiers;
pub use event::{Button, Contact, InputEvent, PadEvent, PadModel, PadStyle, Pointer, Switch};
pub use half::{Half, SHARED_KEYS, SPLIT_KEYBOARD};
pub use key::Key;
pub use keymap::Keymap;
pub use layout::Layout;
pub use mapper::Mapper;
pub use pad_face::PadFace;
pub use pads::Pads;
pub use signal::{Device, Edge, Input, Inputs, MAX_SEATS, Signal, Source};
