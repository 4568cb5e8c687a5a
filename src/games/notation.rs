//! What a game says of its actions and events, so that a replay can be stepped and its inputs shown.

use crate::{raster::Rect, rules::Rules, ui::Chip};

/// A seat, and how an action of its is written.
type Written = (usize, Chip);

pub struct Notation<R: Rules> {
    /// Writes an action that is about to be taken. None for what nobody pressed.
    pub input: fn(&R, &R::Action) -> Option<Written>,
    /// The seat whose move an event ends, if it ends one: a placed piece, a guess, a digit, a card or a pick.
    pub move_ended: fn(&R::Event) -> Option<usize>,
    /// Where the stage has room for each seat's inputs.
    pub places: fn(&R) -> &'static [Rect],
}
