//! A game against a rival, as [`Ranking::Margin`](super::Ranking::Margin) keeps it in a recorded score.
//!
//! The score's decimal digits are whether it was won, the level, the margin plus 5,000, and the player's points:
//! a win by 101–49 at level 9 is 1 09 5052 0101. So the greater score is the better game, and every table, best and
//! history goes on holding one number. A score of under 10,000 is plain points, from before games were ranked this way.

use crate::{
    rules::{Ending, Outcome},
    text::records as text,
};

const FIELD: u64 = 10_000;
const LEVELS: u64 = 100;
const EVEN: i64 = 5_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bout {
    /// None where the rival is always the same.
    pub level: Option<u8>,
    /// The player's points less the rival's.
    pub margin: i64,
    pub points: u64,
}

impl Bout {
    pub fn new(level: Option<u8>, points: u64, rivals_points: u64) -> Self {
        let [own, theirs] = [points, rivals_points].map(|points| i64::try_from(points).unwrap_or(i64::MAX));
        Self { level, margin: (own - theirs).clamp(1 - EVEN, EVEN - 1), points: points.min(FIELD - 1) }
    }

    fn is_won(self) -> bool {
        self.margin > 0
    }

    pub fn score(self) -> u64 {
        let rank = u64::from(self.is_won()) * LEVELS + u64::from(self.level.unwrap_or(0)).min(LEVELS - 1);
        (rank * FIELD + (self.margin + EVEN) as u64) * FIELD + self.points
    }

    /// None for plain points.
    pub fn of_score(score: u64) -> Option<Self> {
        let level = Some((score / FIELD / FIELD % LEVELS) as u8).filter(|&level| level > 0);
        (score >= FIELD).then_some(Self { level, margin: (score / FIELD % FIELD) as i64 - EVEN, points: score % FIELD })
    }

    /// Greater is better. A win that has only points goes under the wins that have a margin, and over every loss.
    pub fn rank(outcome: &Outcome) -> (bool, u64) {
        (Self::of_score(outcome.score).map_or(outcome.ending == Ending::Won, Self::is_won), outcome.score)
    }

    pub fn text(self) -> String {
        let points = self.margin.unsigned_abs();
        match (self.level, self.margin.signum()) {
            (Some(level), 1) => text::BoutLevelWon { level, points }.text(),
            (Some(level), 0) => text::BoutLevelTied { level }.text(),
            (Some(level), _) => text::BoutLevelLost { level, points }.text(),
            (None, 1) => text::BoutWon { points }.text(),
            (None, 0) => text::DRAWN.into(),
            (None, _) => text::BoutLost { points }.text(),
        }
    }
}
