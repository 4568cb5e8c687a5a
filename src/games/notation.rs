//! What a game says of its actions and events, so that a replay can be stepped and its inputs shown.

use crate::{raster::Rect, rules::Rules, ui::Chip};

pub struct Notation<R: Rules> {
    /// The seat that is about to take an action, and how that is written. None for what nobody pressed.
    pub input: fn(&R, &R::Action) -> Option<(usize, Chip)>,
    /// The seat whose move an event ends, if it ends one: a placed piece, a guess, a digit, a card or a pick.
    pub move_ended: fn(&R::Event) -> Option<usize>,
    /// Where the stage has room for each seat's inputs.
    pub places: fn(&R) -> &'static [Rect],
}
