//! What the rules allow, but the Moon never does.

use crate::rules::{
    Invalid,
    moon::{Action, Opponent, Round, Side},
};

/// The bot spends the tick in which its turn begins on starting to think. Which move it then makes is not checked,
/// so that a replay outlives the bot that it was played against.
pub fn check_action(round: &Round, _: &Action, earlier_in_tick: &[Action]) -> Result<(), Invalid> {
    let is_bots_turn = round.turn() == Side::Moon && round.terms.opponent != Opponent::Person && !round.is_in_port();
    Invalid::unless(!is_bots_turn || earlier_in_tick.is_empty(), "the Moon moves in the same tick as the player")
}
