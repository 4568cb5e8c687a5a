//! Games between bots, which measure the ladder, the stars and the wildcards.

use super::{
    Board, Opponent, Round, Side, Terms, Wildcard, atlas,
    bot::Bot,
    levels::{self, MASTER_LEVEL},
};
use crate::rules::{Rng, Rules};

/// The level that plays both sides in a trial of a wildcard.
const EQUALS: u8 = 9;
/// A wildcard is tried on the boards of these levels in turn.
const TRIAL_LEVELS: std::ops::RangeInclusive<u8> = 6..=levels::LEVELS;

/// Each game has its own seed, so the order in which they are played changes nothing.
fn seed_of(seed: u64, game: u32) -> u64 {
    Rng::new(seed, &format!("moon.duel.{game}")).next_u64()
}

/// The player's bot comes first.
pub fn play_out(mut round: Round, bots: [Bot; 2]) -> Round {
    while round.board_ending().is_none() {
        round.apply(&bots[round.turn().index()].choose(&round)).expect("bots make legal moves");
    }
    round
}

/// The two take turns to open, and the first holds `wildcard`.
pub fn duel(bots: [Bot; 2], board: Board, wildcard: Option<Wildcard>, seed: u64, game: u32) -> Round {
    let terms = Terms::with_wildcards(Opponent::Person, seed_of(seed, game), Vec::from_iter(wildcard));
    play_out(Round::on_terms(board, Terms { opener: Side::BOTH[game as usize % 2], ..terms }, &[]), bots)
}

/// A game between equals, of whom only the first holds `wildcard`. Every wildcard meets the same boards and decks.
pub fn with_wildcard(wildcard: Option<Wildcard>, seed: u64, game: u32) -> Round {
    let level = usize::from(*TRIAL_LEVELS.start()) + game as usize / 2 % TRIAL_LEVELS.len();
    duel([Bot::level(EQUALS); 2], atlas::CAMPAIGN[level - 1].board(), wildcard, seed, game)
}

/// A level as the campaign deals it at the first try. `casual` stands in for the player, and after level 10 `greedy`.
/// Either takes the first three wildcards.
pub fn level(level: u8, seed: u64, game: u32) -> Round {
    let terms = Terms::with_wildcards(Opponent::Level(level), seed_of(seed, game), levels::wildcards_after(level - 1));
    let stand_in = if level > MASTER_LEVEL { Bot::GREEDY } else { Bot::CASUAL };
    let taken = terms.wildcards.first_chunk().copied().filter(|_| terms.asks_for_a_choice());
    let round = Round { taken, ..Round::on_terms(atlas::CAMPAIGN[usize::from(level) - 1].board(), terms, &[]) };
    play_out(round, [stand_in, Bot::level(level)])
}
