//! The press that ends a pause in the story.

use crate::{
    input::{Inputs, Pointer, Signal, menu},
    text::sky as text,
    ui::Hint,
};

/// Whether anyone has asked to go on.
pub fn is_pushed(inputs: &Inputs) -> bool {
    inputs.iter().flat_map(|input| &input.signals).any(is_push)
}

pub fn is_push(signal: &Signal) -> bool {
    matches!(signal, Signal::Pointer(Pointer::Down(_))) || signal.pressed() == Some(menu::CONFIRM)
}

pub const GO_ON: Hint = Hint::new(&[menu::CONFIRM], text::GO_ON);
