//! Bindings, the mapper and pads, with no screen in front.

mod bindings;
mod layout;
mod mapper;
mod pads;

use super::{Bindings, Keymap, Layout};

fn keymap<'a>(bindings: &'a Bindings, layout: &'a Layout) -> Keymap<'a> {
    Keymap { bindings, layout, is_swapped: false, half: None }
}
