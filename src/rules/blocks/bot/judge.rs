//! How good a board is to play on, and how good a clear was.

use super::{Weights, weights::Feature};
use crate::rules::blocks::{COLUMNS, Clear, Facing, Kind, Piece, Spin, board::Board};

type Heights = [i32; COLUMNS];

impl Weights {
    #[inline]
    pub(super) fn of_clear(&self, kind: Kind, clear: Clear) -> i32 {
        let is_wasted = kind == Kind::T && (clear.spin != Spin::Full || clear.lines == 0);
        let lines = match (clear.spin, clear.lines) {
            (_, 0) => 0,
            (Spin::None, 1) => self[Feature::Single],
            (Spin::None, 2) => self[Feature::Double],
            (Spin::None, 3) => self[Feature::Triple],
            (Spin::None, _) => self[Feature::Quad],
            (Spin::Mini, _) => self[Feature::MiniClear],
            (Spin::Full, 1) => self[Feature::SpinSingle],
            (Spin::Full, 2) => self[Feature::SpinDouble],
            (Spin::Full, _) => self[Feature::SpinTriple],
        };
        lines + self[Feature::Attack] * clear.attack() as i32 + self[Feature::WastedT] * i32::from(is_wasted)
    }

    /// `slots` is how many Ts can be counted on, and `incoming` the rows of garbage that are about to rise.
    pub fn of_board(&self, mut board: Board, slots: u8, incoming: u8) -> i32 {
        let mut heights = board.heights();
        let height = heights.into_iter().fold(0, i32::max) + i32::from(incoming);
        let mut worth = self[Feature::Height] * height
            + self[Feature::HighRows] * (height - 10).max(0)
            + self[Feature::DeadlyRows] * (height - 15).max(0);
        // A slot's overhang is no flaw, so what is judged is the board that the spin would leave.
        for _ in 0..slots {
            let Some(slot) = find_slot(&board, &heights) else { break };
            let mut after = board;
            let lines = usize::from(after.place(slot));
            worth += self[[Feature::EmptySlot, Feature::SingleSlot, Feature::DoubleSlot, Feature::TripleSlot][lines]];
            if lines == 0 {
                break;
            }
            (board, heights) = (after, after.heights());
        }
        worth + self.of_holes(&board, &heights) + self.of_surface(&board, &heights)
    }

    #[inline]
    fn of_holes(&self, board: &Board, heights: &Heights) -> i32 {
        let (mut worth, mut holed_rows) = (0, 0);
        for (x, (column, &height)) in board.0.iter().zip(heights).enumerate() {
            let holes = !column & ((1 << height) - 1);
            if holes == 0 {
                continue;
            }
            // A piece needs two columns of room to slide in from.
            let beside = |near: usize, far: usize| Some(*heights.get(near)?.max(heights.get(far)?));
            let open_from = [beside(x.wrapping_sub(1), x.wrapping_sub(2)), beside(x + 1, x + 2)];
            let open = open_from.into_iter().flatten().min().map_or(0, |row| holes >> row);
            worth += self[Feature::Hole] * holes.count_ones() as i32
                + self[Feature::OpenHole] * open.count_ones() as i32
                + self[Feature::Cover] * (height - holes.ilog2() as i32 - 1).min(6);
            holed_rows |= holes;
        }
        worth + self[Feature::HoledRow] * holed_rows.count_ones() as i32
    }

    #[inline]
    fn of_surface(&self, board: &Board, heights: &Heights) -> i32 {
        let well = (1..COLUMNS).fold(0, |lowest, x| if heights[x] < heights[lowest] { x } else { lowest });
        let (mut worth, mut full_beside_well, mut last) = (0, u64::MAX, None);
        for x in (0..COLUMNS).filter(|&x| x != well) {
            full_beside_well &= board.0[x];
            let bump = last.replace(heights[x]).map_or(0, |last: i32| (heights[x] - last).abs());
            worth += self[Feature::Bump] * bump + self[Feature::BumpSquared] * bump * bump;
        }
        let depth = (full_beside_well >> heights[well]).trailing_ones().min(6) as i32;
        let place = match well.min(COLUMNS - 1 - well) {
            0 => self[Feature::WellAtWall],
            1 => self[Feature::WellNearWall],
            2 => self[Feature::WellInside],
            _ => 0,
        };
        let inner_changes: u32 = board.0.windows(2).map(|pair| (pair[0] ^ pair[1]).count_ones()).sum();
        // Empty rows above the stack would each add the same two changes at the walls, so those are counted off.
        let changes = inner_changes as i32 - (board.0[0].count_ones() + board.0[COLUMNS - 1].count_ones()) as i32;
        worth + place + self[Feature::WellDepth] * depth + self[Feature::RowChange] * changes
    }
}

/// Where a T could be spun in to clear a line, if anywhere.
pub fn spin_slot(board: &Board) -> Option<Piece> {
    find_slot(board, &board.heights()).filter(|&slot| { *board }.place(slot) > 0)
}

/// A place on the surface that a T can be spun into.
#[inline]
fn find_slot(board: &Board, heights: &Heights) -> Option<Piece> {
    let t = |facing, x: usize, y: i32| Piece { kind: Kind::T, facing, x: x as i8, y: y as i8 };
    for x in 1..COLUMNS - 1 {
        for (roof, open, facing) in [(x - 1, x + 1, Facing::East), (x + 1, x - 1, Facing::West)] {
            if heights[roof] < heights[x] + 2 {
                continue;
            }
            // Nub down, with one arm under an overhang and the other on top of the open side.
            let y = heights[open];
            if y > heights[x] && board.0[roof] >> (y - 1) & 0b111 == 0b101 {
                return Some(t(Facing::South, x, y));
            }
            // Upright under the roof with its nub in a notch, which the last kick reaches from on top of this column.
            let y = heights[x] - 2;
            if y >= 1
                && heights[open] <= heights[x]
                && board.0[x] >> (y - 1) & 0b111 == 0b101
                && board.0[roof] >> (y - 1) & 0b1_1111 == 0b1_0000
                && board.spin(t(facing, roof, y), true) == Spin::Full
            {
                return Some(t(facing, roof, y));
            }
        }
    }
    None
}
