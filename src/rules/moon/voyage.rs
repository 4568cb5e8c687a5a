//! A run of boards on three lives: how far it has got, and what comes next.

use serde::{Deserialize, Serialize};

use super::{Board, Idea, Opponent, Terms, Wildcard, atlas, ideas::Ideas, length::Length};
use crate::rules::{Ending, Invalid, Rng};

pub const LIVES: u8 = 3;
/// How many wildcards are offered after a win.
const OFFERED: usize = 3;

/// By the boards won so far: the Moon's level, the size of the board, and its ideas. Each idea comes alone once.
const LEGS: [(u8, Length, &[Idea]); 15] = [
    (2, Length::Short, &[]),
    (3, Length::Short, &[]),
    (4, Length::Short, &[]),
    (5, Length::Medium, &[]),
    (6, Length::Medium, &[]),
    (7, Length::Medium, &[Idea::LaidCards]),
    (8, Length::Medium, &[Idea::DoubleStars]),
    (9, Length::Medium, &[Idea::LateLinks]),
    (22, Length::Long, &[Idea::LaidCards, Idea::DoubleStars]),
    (24, Length::Long, &[Idea::DoubleStars, Idea::LateLinks]),
    (26, Length::Long, &[Idea::LaidCards, Idea::LateLinks]),
    (27, Length::Long, &Idea::ALL),
    (28, Length::Long, &Idea::ALL),
    (29, Length::Long, &Idea::ALL),
    (30, Length::Long, &Idea::ALL),
];
/// A voyage is won with this many boards.
pub const BOARDS: u8 = LEGS.len() as u8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Voyage {
    pub seed: u64,
    pub boards_won: u8,
    pub lives: u8,
}

impl Voyage {
    pub fn new(seed: u64) -> Self {
        Self { seed, boards_won: 0, lives: LIVES }
    }

    /// Anything but a win costs a life.
    pub(super) fn after(self, ending: Ending) -> Self {
        match ending {
            Ending::Won => Self { boards_won: self.boards_won + 1, ..self },
            Ending::Lost | Ending::Tied => Self { lives: self.lives - 1, ..self },
        }
    }

    /// Whether its first board is behind it.
    pub fn has_sailed(self) -> bool {
        self != Self::new(self.seed)
    }

    pub fn ending(self) -> Option<Ending> {
        if self.lives == 0 { Some(Ending::Lost) } else { (self.boards_won == BOARDS).then_some(Ending::Won) }
    }

    /// The level of the Moon that waits on the next board.
    pub fn level(self) -> u8 {
        LEGS[usize::from(self.boards_won)].0
    }

    /// The next board of a voyage that has not ended, for a player who has won `wildcards`.
    pub fn next_board(self, wildcards: Vec<Wildcard>) -> (Board, Terms) {
        let ((level, length, ideas), mut rng) = (LEGS[usize::from(self.boards_won)], self.rng("board"));
        let seed = rng.next_u64();
        let board = atlas::generate_for(Some(length), seed);
        let ideas = Ideas::scattered(ideas, board.size(), &board.edges, &mut rng);
        (Board { ideas, ..board }, Terms::with_wildcards(Opponent::Voyage(level), seed, wildcards))
    }

    /// The wildcards to choose a prize from, for a player who has just won a board and already has `held`.
    pub(super) fn offer(self, held: &[Wildcard]) -> Vec<Wildcard> {
        let mut others: Vec<Wildcard> = Wildcard::ALL.into_iter().filter(|kind| !held.contains(kind)).collect();
        self.rng("offer").shuffle(&mut others);
        others.truncate(OFFERED);
        others
    }

    fn rng(self, purpose: &str) -> Rng {
        Rng::new(self.seed, &format!("moon.voyage.{purpose}.{}.{}", self.boards_won, self.lives))
    }

    pub(super) fn validate(&self) -> Result<(), Invalid> {
        Invalid::unless((1..=LIVES).contains(&self.lives), "a voyage has 1 to 3 lives")?;
        Invalid::unless(self.boards_won < BOARDS, "the voyage has gone past its last board")
    }
}
