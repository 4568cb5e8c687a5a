//! A whole game's turns, judged a little each tick: all of them quickly, and then the doubtful ones with care.

use super::{
    aim::Aim,
    perfect::PerfectCheck,
    reason::Reason,
    slip::Slip,
    turn::{Turn, Watcher},
    weighing::{SLIP, Verdict, Weighing},
};
use crate::rules::{
    TICKS_PER_SECOND,
    blocks::{bot::Effort, reach::Placement},
};

const QUICK: Effort = Effort { width: 10, depth: 4 };
/// The strongest opponent's.
const CAREFUL: Effort = Effort { width: 150, depth: 6 };
/// A quick look that finds a loss of this much is followed by a careful one.
const DOUBT: u32 = SLIP / 2;
/// A tick's thinking is this many slices of so many boards: about two milliseconds.
const SLICES_A_TICK: usize = 8;
const BOARDS_A_SLICE: usize = 500;
/// A hesitation is at least this long, and this many times the player's usual time for a piece.
const SHORTEST_HESITATION: u32 = 3 * TICKS_PER_SECOND / 2;
const TIMES_USUAL: u32 = 3;
/// A stack that is worth this much less than an empty field stands at half.
const HALF_STANDING: i32 = 3000;

/// Something to point out about a turn, whatever it cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Flag {
    MissedSpin,
    MissedPerfectClear,
    FinesseFault,
    Hesitation,
}

impl Flag {
    pub const ALL: [Self; 4] = [Self::MissedSpin, Self::MissedPerfectClear, Self::FinesseFault, Self::Hesitation];
}

struct Judged {
    verdict: Verdict,
    is_final: bool,
    standing: u8,
    missed_clear: Vec<Placement>,
}

pub struct Analysis {
    aim: Aim,
    turns: Vec<Turn>,
    /// For as many turns as have had their quick look.
    judged: Vec<Judged>,
    /// The turns that wait for a careful look. Once the quick ones are over, the likeliest blunder is last.
    doubtful: Vec<usize>,
    weighing: Option<Weighing>,
    usual_ticks: u32,
}

impl Analysis {
    pub fn new(Watcher { aim, turns, .. }: Watcher) -> Self {
        let mut times = Vec::from_iter(turns.iter().map(|turn| turn.ticks_taken));
        times.sort_unstable();
        let usual_ticks = times.get(times.len() / 2).copied().unwrap_or_default();
        Self { aim, turns, judged: Vec::new(), doubtful: Vec::new(), weighing: None, usual_ticks }
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The median time for a piece.
    pub fn usual_ticks(&self) -> u32 {
        self.usual_ticks
    }

    /// Thinks for a tick, and says whether every turn now has its final verdict.
    pub fn think(&mut self) -> bool {
        (0..SLICES_A_TICK).for_each(|_| self.think_for_a_slice());
        self.judged.len() == self.turns.len() && self.doubtful.is_empty()
    }

    fn think_for_a_slice(&mut self) {
        let is_quick = self.judged.len() < self.turns.len();
        let next =
            if is_quick { Some((self.judged.len(), QUICK)) } else { self.doubtful.last().map(|&it| (it, CAREFUL)) };
        let Some((index, effort)) = next else { return };
        let (turn, aim) = (&self.turns[index], self.aim);
        let weighing = self.weighing.get_or_insert_with(|| {
            let weighing = Weighing::new(turn, aim, effort);
            if is_quick { weighing } else { weighing.with_perfect_check(turn) }
        });
        let Some(verdict) = weighing.advance(turn, BOARDS_A_SLICE) else { return };
        let missed_clear = self.weighing.take().map(|weighing| weighing.missed_clear).unwrap_or_default();
        if !is_quick {
            self.judged[index] = Judged { verdict, is_final: true, standing: self.standing(index), missed_clear };
            self.doubtful.pop();
            return;
        }
        // A quick look cannot see as far as a perfect clear may be.
        let is_final = verdict.loss < DOUBT && (aim != Aim::BigClears || PerfectCheck::new(turn).is_none());
        self.judged.push(Judged { verdict, is_final, standing: standing(turn, aim), missed_clear });
        self.doubtful.extend((!is_final).then_some(index));
        if self.judged.len() == self.turns.len() {
            self.doubtful.sort_by_key(|&index| self.judged[index].verdict.loss);
        }
    }

    /// None until it has had a look.
    pub fn verdict(&self, index: usize) -> Option<Verdict> {
        self.judged.get(index).map(|judged| judged.verdict)
    }

    pub fn is_final(&self, index: usize) -> bool {
        self.judged.get(index).is_some_and(|judged| judged.is_final)
    }

    /// How good the stack that a turn left was, from 0 to 100.
    pub fn standing(&self, index: usize) -> u8 {
        self.judged.get(index).map_or(0, |judged| judged.standing)
    }

    /// Every placement of the perfect clear that a turn missed, where the solver has found it.
    pub fn missed_clear(&self, index: usize) -> &[Placement] {
        if self.has(index, Flag::MissedPerfectClear) { &self.judged[index].missed_clear } else { &[] }
    }

    /// Whether a turn of this game could have the flag at all.
    pub fn looks_for(&self, flag: Flag) -> bool {
        match flag {
            Flag::MissedSpin | Flag::MissedPerfectClear => self.aim == Aim::BigClears,
            Flag::FinesseFault => true,
            Flag::Hesitation => self.is_timed(),
        }
    }

    /// The practice room has no clock.
    pub fn is_timed(&self) -> bool {
        self.turns.iter().any(|turn| turn.ticks_taken > 0 || turn.sight.clock > 0)
    }

    pub fn has(&self, index: usize, flag: Flag) -> bool {
        let turn = &self.turns[index];
        let is_for = |reason| self.is_final(index) && self.judged[index].verdict.reason == reason;
        match flag {
            Flag::MissedSpin => is_for(Reason::MissesSpin),
            Flag::MissedPerfectClear => is_for(Reason::MissesPerfectClear),
            Flag::FinesseFault => turn.fault.is_some(),
            Flag::Hesitation => {
                turn.ticks_taken >= SHORTEST_HESITATION.max(self.usual_ticks.saturating_mul(TIMES_USUAL))
            }
        }
    }

    /// A turn as a position to try again, if there was something better.
    pub fn slip(&self, index: usize) -> Option<Slip> {
        Slip::of(&self.turns[index], self.aim, self.verdict(index)?)
    }
}

fn standing(turn: &Turn, aim: Aim) -> u8 {
    let mut board = turn.sight.situation.board;
    board.place(turn.played.piece);
    let shortfall = (-aim.weights().of_board(board, 1, 0)).max(0);
    (100 * HALF_STANDING / (HALF_STANDING + shortfall)) as u8
}
