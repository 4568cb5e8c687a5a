//! What the rules allow, but neither a person nor the bot can do.

use crate::rules::{
    Invalid,
    blocks::{Action, Blocks, Move},
};

/// The controls take a second hard drop in one tick for a bouncing switch. A pause makes them forget the first, so
/// two drops may be as little as a tick apart.
pub fn check_action(_: &Blocks, action: &Action, earlier_in_tick: &[Action]) -> Result<(), Invalid> {
    let is_drop = matches!(action, Action::One(Move::HardDrop) | Action::Two(Move::HardDrop));
    Invalid::unless(!(is_drop && earlier_in_tick.contains(action)), "a player drops two pieces in one tick")
}
