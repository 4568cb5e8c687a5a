//! Why one placement was worse than another, in terms that can be seen on the board.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{
    aim::Aim,
    cover::{cells_over_holes, covered_cells, holes},
    turn::Turn,
};
use crate::rules::blocks::{
    COLUMNS, Clear, Kind, Spin,
    board::Board,
    bot::{Prospect, Situation, spin_slot},
    reach::Placement,
};

/// A stack above this row is getting dangerous.
const HIGH: i32 = 12;
/// Only an I fits a gap this deep.
const DEEP: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    Best,
    NearlyBest,
    TopsOut,
    MissesPerfectClear,
    MissesSpin,
    SpoilsSlot,
    CoversHole,
    MissesQuad,
    BuriesHole,
    BreaksChain,
    MissesClear,
    TooHigh,
    DeepGap,
    MissesSlot,
    SmallClear,
    WastesT,
    Bumpy,
    PoorFit,
}

/// The field after one of the two placements.
struct After {
    kind: Kind,
    board: Board,
    clear: Clear,
    prospect: Prospect,
}

impl After {
    fn of(seen: &Situation, prospect: Prospect) -> Self {
        let (Placement { piece, spin }, mut board, mut chain) = (prospect.first, seen.board, seen.chain);
        let lines = board.place(piece);
        Self { kind: piece.kind, board, clear: chain.extend(lines, spin, board.is_empty()), prospect }
    }

    fn is_spin(&self) -> bool {
        self.clear.spin == Spin::Full && self.clear.lines > 0
    }

    fn has_slot(&self) -> bool {
        spin_slot(&self.board).is_some()
    }

    fn is_small_clear(&self) -> bool {
        (1..4).contains(&self.clear.lines) && self.clear.spin == Spin::None
    }
}

impl Reason {
    /// The first that is true of the two, from the plainest down.
    pub(super) fn of(turn: &Turn, aim: Aim, best: Prospect, played: Option<Prospect>) -> Self {
        let (Some(played), seen) = (played, &turn.sight.situation) else { return Self::TopsOut };
        let (played, better) = (After::of(seen, played), After::of(seen, best));
        let has_more = |measure: fn(&Board) -> i32| measure(&played.board) > measure(&better.board);
        let adds = |measure: fn(&Board) -> i32| has_more(measure) && measure(&played.board) > measure(&seen.board);
        let (is_for_show, is_race) = (aim == Aim::BigClears, aim.is_race());
        let loses_spin = is_for_show && !played.is_spin() && best.spins > played.prospect.spins;
        let loses_slot = is_for_show && !played.is_spin() && !played.has_slot() && better.has_slot();
        let covers = !covered_cells(&seen.board, turn.played.piece).is_empty();
        let better_covers_nothing = covered_cells(&seen.board, best.first.piece).is_empty();
        let tests = [
            (Self::MissesPerfectClear, is_for_show && best.has_perfect_clear && !played.prospect.has_perfect_clear),
            (
                Self::MissesSpin,
                better.is_spin() && (loses_spin || is_for_show && !played.is_spin() && !played.has_slot()),
            ),
            (Self::SpoilsSlot, loses_slot && spin_slot(&seen.board).is_some()),
            (
                Self::CoversHole,
                covers
                    && (has_more(holes) || better_covers_nothing)
                    && !(is_for_show && played.has_slot() && !better.has_slot()),
            ),
            (Self::MissesQuad, !is_race && better.clear.lines == 4 && played.clear.lines < 4),
            (
                Self::BreaksChain,
                is_for_show && seen.chain.back_to_back && played.is_small_clear() && !better.is_small_clear(),
            ),
            (Self::MissesClear, is_race && better.clear.lines > played.clear.lines),
            (Self::BuriesHole, adds(cells_over_holes)),
            (Self::TooHigh, has_more(height) && height(&played.board) > HIGH),
            (Self::DeepGap, adds(deep_gaps) && deep_gaps(&played.board) > 1),
            (Self::MissesSlot, loses_slot),
            (Self::SmallClear, !is_race && played.is_small_clear() && better.clear.lines == 0),
            (Self::WastesT, loses_spin && played.kind == Kind::T && better.kind != Kind::T),
            (Self::Bumpy, adds(bumps)),
        ];
        tests.into_iter().find(|&(_, is_so)| is_so).map_or(Self::PoorFit, |(reason, _)| reason)
    }
}

/// For programs. Players read the catalogue's sentences.
impl fmt::Display for Reason {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Best => "as good as any",
            Self::NearlyBest => "nearly the best",
            Self::TopsOut => "tops out",
            Self::MissesPerfectClear => "misses a perfect clear",
            Self::MissesSpin => "misses a T-spin",
            Self::SpoilsSlot => "spoils the T-slot",
            Self::CoversHole => "covers a hole",
            Self::MissesQuad => "misses a quad",
            Self::BuriesHole => "buries a hole deeper",
            Self::BreaksChain => "breaks back-to-back",
            Self::MissesClear => "misses a clear",
            Self::TooHigh => "stacks too high",
            Self::DeepGap => "leaves a deep gap",
            Self::MissesSlot => "passes up a T-slot",
            Self::SmallClear => "spends rows on a small clear",
            Self::WastesT => "wastes the T",
            Self::Bumpy => "makes the stack bumpy",
            Self::PoorFit => "suits the next pieces badly",
        })
    }
}

fn height(board: &Board) -> i32 {
    board.heights().into_iter().fold(0, i32::max)
}

fn deep_gaps(board: &Board) -> i32 {
    let heights = board.heights();
    let is_wall = |beside: usize, x: usize| heights.get(beside).is_none_or(|&wall| wall >= heights[x] + DEEP);
    (0..COLUMNS).filter(|&x| is_wall(x.wrapping_sub(1), x) && is_wall(x + 1, x)).count() as i32
}

fn bumps(board: &Board) -> i32 {
    board.heights().windows(2).map(|pair| (pair[0] - pair[1]).abs()).sum()
}
