//! The tutorial's stacked deck, and the moves that both sides make with it on the first board.

use crate::rules::moon::{Action, Opponent, Phase, Round, Side};

/// The two hands, then the draws.
pub const DECK: [Phase; 16] = {
    let [new, crescent, half, gibbous, full, waning, last_half, old] = Phase::ALL;
    [
        last_half, full, last_half, new, gibbous, half, crescent, full, waning, old, half, new, old, crescent, gibbous,
        waning,
    ]
};

/// Both sides' cards and nodes, in turn.
const MOVES: [(Phase, usize); 9] = {
    let [new, crescent, half, gibbous, full, _, last_half, _] = Phase::ALL;
    [(last_half, 0), (new, 1), (last_half, 3), (half, 2), (full, 4), (gibbous, 7), (half, 8), (full, 6), (crescent, 5)]
};

/// The move that the tutorial calls for now, if this is the tutorial.
pub fn scripted_move(round: &Round) -> Option<Action> {
    let &(phase, node) = MOVES.get(round.moves()).filter(|_| round.terms.opponent == Opponent::Tutor)?;
    let slot = round.hand(round.turn()).iter().position(|&held| held == phase)?;
    round.cards().get(node)?.is_none().then_some(Action::Place { slot, node })
}

/// The card and the node that the player is asked for.
pub fn task(round: &Round) -> Option<(Phase, usize)> {
    scripted_move(round).filter(|_| round.turn() == Side::Player).map(|_| MOVES[round.moves()])
}
