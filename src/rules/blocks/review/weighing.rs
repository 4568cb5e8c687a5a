//! One placement against the best that there was: two searches of the same depth, and the gap between them.

use super::{
    aim::{Aim, FULL_STAKE},
    choices::choices,
    cover::covered_cells,
    perfect::PerfectCheck,
    reason::Reason,
    turn::Turn,
};
use crate::rules::blocks::{
    bot::{Effort, Prospect, Search},
    reach::Placement,
};

// Losses are in the bot's own points, in which a row of attack is about 200 and a hole about 400.
/// A smaller loss is a matter of taste.
pub const SLIP: u32 = 350;
pub const MISTAKE: u32 = 800;
pub const BLUNDER: u32 = 1400;
/// What it costs to top out when there was a way on. Nothing costs more.
const MOST_LOSS: u32 = 5000;
/// In a race, a roof that is the best way to build a T-spin is slow but no blunder, and its loss is divided by this.
const SET_UP_DISCOUNT: u32 = 3;
/// The solver tries every placement on a board, in the time that the bot judges this many boards.
const JUDGED_TO_A_SOLVED: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub loss: u32,
    /// None if nothing was better.
    pub better: Option<Placement>,
    pub reason: Reason,
}

impl Verdict {
    const BEST: Self = Self { loss: 0, better: None, reason: Reason::Best };
}

pub struct Weighing {
    effort: Effort,
    comparison: Comparison,
    /// A race's verdict on a roof, while the comparison is made again as if for T-spins.
    on_roof: Option<Verdict>,
    /// This goes first, and leaves its answer in `missed_clear`.
    perfect_check: Option<PerfectCheck>,
    pub missed_clear: Vec<Placement>,
}

impl Weighing {
    pub fn new(turn: &Turn, aim: Aim, effort: Effort) -> Self {
        let comparison = Comparison::new(turn, aim, effort);
        Self { effort, comparison, on_roof: None, perfect_check: None, missed_clear: Vec::new() }
    }

    pub fn with_perfect_check(self, turn: &Turn) -> Self {
        let is_wanted = self.comparison.aim == Aim::BigClears && turn.stake == FULL_STAKE;
        Self { perfect_check: PerfectCheck::new(turn).filter(|_| is_wanted), ..self }
    }

    /// Judges about `budget` more boards, and gives the verdict once there is one.
    pub fn advance(&mut self, turn: &Turn, budget: usize) -> Option<Verdict> {
        if let Some(check) = &mut self.perfect_check {
            self.missed_clear = check.advance(turn, budget / JUDGED_TO_A_SOLVED)?;
            self.perfect_check = None;
        }
        let verdict = self.comparison.advance(turn, budget)?;
        if let Some(&first) = self.missed_clear.first().filter(|_| verdict.reason != Reason::TopsOut) {
            // One that even the strongest bot overlooks is worth showing, but is no slip.
            let loss = verdict.loss.max(SLIP - 1);
            return Some(Verdict { loss, better: Some(first), reason: Reason::MissesPerfectClear });
        }
        if let Some(on_roof) = self.on_roof {
            let loss = if verdict.loss == 0 { on_roof.loss / SET_UP_DISCOUNT } else { on_roof.loss };
            return Some(Verdict {
                loss,
                reason: if loss < SLIP { Reason::NearlyBest } else { on_roof.reason },
                ..on_roof
            });
        }
        let is_roof = !covered_cells(&turn.sight.situation.board, turn.played.piece).is_empty();
        if !self.comparison.aim.is_race() || verdict.loss < SLIP || !is_roof {
            return Some(verdict);
        }
        (self.comparison, self.on_roof) = (Comparison::new(turn, Aim::BigClears, self.effort), Some(verdict));
        None
    }
}

struct Comparison {
    aim: Aim,
    effort: Effort,
    of_all: Search,
    /// Begun once the other has chosen something else.
    of_played: Option<Search>,
}

impl Comparison {
    fn new(turn: &Turn, aim: Aim, effort: Effort) -> Self {
        let of_all = search(&choices(&turn.sight), turn, aim, effort);
        Self { aim, effort, of_all, of_played: None }
    }

    fn advance(&mut self, turn: &Turn, budget: usize) -> Option<Verdict> {
        let aim = self.aim;
        let Some(of_played) = &mut self.of_played else {
            if !self.of_all.advance(budget) {
                return None;
            }
            if self.of_all.prospect().is_none_or(|best| is_as_good(turn.played, best.first)) {
                return Some(Verdict::BEST);
            }
            self.of_played = Some(search(&[turn.played], turn, aim, self.effort));
            return None;
        };
        let played = of_played.advance(budget).then(|| of_played.prospect())?;
        Some(self.of_all.prospect().map_or(Verdict::BEST, |best| verdict(turn, aim, best, played)))
    }
}

fn search(firsts: &[Placement], turn: &Turn, aim: Aim, effort: Effort) -> Search {
    let seen = &turn.sight.situation;
    let firsts = Vec::from_iter(firsts.iter().map(|&first| (first, aim.toll(&seen.board, first.piece))));
    Search::among(&firsts, seen, effort, aim.weights())
}

fn is_as_good(played: Placement, best: Placement) -> bool {
    played.piece.covers(best.piece) && played.spin >= best.spin
}

fn verdict(turn: &Turn, aim: Aim, best: Prospect, played: Option<Prospect>) -> Verdict {
    let gap = |played: Prospect| (best.worth - played.worth).clamp(0, MOST_LOSS as i32) as u32;
    let loss = match played {
        Some(played) => gap(played) * turn.stake / FULL_STAKE,
        None if turn.stake == 0 => 0,
        None => MOST_LOSS,
    };
    let reason = match loss {
        0 => return Verdict::BEST,
        1..SLIP => Reason::NearlyBest,
        SLIP.. => Reason::of(turn, aim, best, played),
    };
    Verdict { loss, better: Some(best.first), reason }
}
