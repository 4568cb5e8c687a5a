//! The busiest moments that the campaign has, for the benchmark.

use crate::rules::{
    Rules,
    moon::{Action, LEVELS, Opponent, Round, Side, Terms, atlas, bot::Bot},
};

/// The last board with a few stars left, and so covered in chains.
fn nearly_full(empty: usize, moon: impl Fn(&Round) -> Action) -> Round {
    let board = atlas::CAMPAIGN[usize::from(LEVELS) - 1].board();
    let mut round = Round::on_terms(board, Terms::against(Opponent::Level(LEVELS), 1), &[]);
    while round.cards().iter().filter(|card| card.is_none()).count() > empty {
        let action = if round.turn() == Side::Player { Bot::GREEDY.choose(&round) } else { moon(&round) };
        round.apply(&action).expect("bots make legal moves");
    }
    round
}

/// Two greedy players leave long chains to steal.
pub fn before_the_last_steals() -> Round {
    nearly_full(7, |round| Bot::GREEDY.choose(round))
}

/// The weakest Moon has let the player get far ahead, so the figure is lit and the ending follows.
pub fn before_the_last_win() -> Round {
    nearly_full(1, |round| Bot::level(1).choose(round))
}
