//! What the rules allow, but the Moon never does.

use super::autoplay::is_bots_turn;
use crate::rules::{
    Invalid,
    moon::{Action, Round},
};

/// The bot spends the tick in which its turn begins on starting to think. Which move it then makes is not checked,
/// so that a replay outlives the bot that it was played against.
pub fn check_action(round: &Round, _: &Action, earlier_in_tick: &[Action]) -> Result<(), Invalid> {
    Invalid::unless(!is_bots_turn(round) || earlier_in_tick.is_empty(), "the Moon moves in the same tick as the player")
}
