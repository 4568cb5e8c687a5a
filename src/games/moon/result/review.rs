//! What the pages of the result say, worked out once when the round ends.

use crate::rules::{
    Ending, Rules,
    moon::{
        Opponent, Round, Side,
        review::{self, Miss, Turn},
    },
};

pub struct Review {
    pub ending: Ending,
    pub turns: Vec<Turn>,
    /// The player's biggest.
    pub miss: Option<Miss>,
}

impl Review {
    /// None until the round is over.
    pub fn of(round: &Round) -> Option<Self> {
        let ending = round.outcome()?.ending;
        let turns = review::turns(round);
        // The tutorial leaves the player no choice, so nothing can be missed in it.
        let miss =
            review::biggest_miss(round, &turns, Side::Player).filter(|_| round.terms.opponent != Opponent::Tutor);
        Some(Self { ending, turns, miss })
    }

    pub fn steals(&self, side: Side) -> usize {
        self.turns_of(side).filter(|turn| turn.is_steal).count()
    }

    /// The most points that one of a side's cards scored.
    pub fn best_move(&self, side: Side) -> u32 {
        self.turns_of(side).map(|turn| turn.haul.points).max().unwrap_or(0)
    }

    fn turns_of(&self, side: Side) -> impl Iterator<Item = &Turn> {
        self.turns.iter().filter(move |turn| turn.side() == side)
    }
}
