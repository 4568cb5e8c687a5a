//! What the result says, worked out once when the round ends.

use crate::rules::{
    Ending, Rules,
    moon::{
        Opponent, Round, Side,
        review::{self, Miss, Turn},
    },
};

pub struct Review {
    pub opponent: Opponent,
    pub ending: Ending,
    pub turns: Vec<Turn>,
    /// The player's biggest.
    pub miss: Option<Miss>,
    /// How many each side owns at the end.
    pub cards: [usize; 2],
    pub has_wildcard_left: bool,
}

impl Review {
    /// The round must be over.
    pub fn of(round: &Round) -> Self {
        let (opponent, turns) = (round.terms.opponent, review::turns(round));
        Self {
            opponent,
            ending: round.outcome().map_or(Ending::Tied, |outcome| outcome.ending),
            // The tutorial leaves the player no choice, so nothing can be missed in it.
            miss: review::biggest_miss(round, &turns, Side::Player).filter(|_| opponent != Opponent::Tutor),
            turns,
            cards: Side::BOTH.map(|side| round.position.owned_by(side).len()),
            has_wildcard_left: round.wildcards(Side::Player).iter().any(|&kind| round.holds(Side::Player, kind)),
        }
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
