//! Every place where a piece can come to rest, by SRS without the half turn.
//!
//! All the rows of a column move at once, as the bits of one word, so a whole search costs a microsecond or two.

use serde::{Deserialize, Serialize};

use super::{
    COLUMNS, Facing, Kind, Piece, Spin,
    board::{ALL_ROWS, Board, LAST_KICK},
    piece::Turn,
};

/// A piece at rest, and how it got there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Placement {
    pub piece: Piece,
    pub spin: Spin,
}

/// For each facing and column, a set of rows.
type Places = [[u64; COLUMNS]; 4];

pub(crate) struct Reach<'a> {
    board: &'a Board,
    kind: Kind,
    fitting: Places,
    reached: Places,
    by_turning: Places,
    by_last_kick: Places,
    /// A bit for each facing and column that has gained rows since it was last spread.
    pending: u64,
}

impl<'a> Reach<'a> {
    pub fn new(board: &'a Board, start: Piece) -> Self {
        let rows_where_it_fits = |facing, x: usize| {
            start.kind.cells(facing).into_iter().fold(ALL_ROWS, |rows, (dx, dy)| {
                let free = board.0.get(x.wrapping_add_signed(dx.into())).map_or(0, |column| !column & ALL_ROWS);
                rows & raised(free, -dy)
            })
        };
        let fitting = Facing::ALL.map(|facing| std::array::from_fn(|x| rows_where_it_fits(facing, x)));
        let none = Places::default();
        let mut reach =
            Self { board, kind: start.kind, fitting, reached: none, by_turning: none, by_last_kick: none, pending: 0 };
        reach.arrive(start.facing, start.x as usize, 1 << start.y);
        while reach.pending != 0 {
            let next = reach.pending.trailing_zeros() as usize;
            reach.pending &= reach.pending - 1;
            reach.spread(Facing::ALL[next / 16], next % 16);
        }
        reach
    }

    /// Moves the piece to `rows` of a column, and returns those in which it fits.
    #[inline]
    fn arrive(&mut self, facing: Facing, x: usize, rows: u64) -> u64 {
        let Some(fitting) = self.fitting[facing as usize].get(x) else { return 0 };
        let (rows, reached) = (rows & fitting, &mut self.reached[facing as usize][x]);
        self.pending |= u64::from(rows & !*reached != 0) << (facing as usize * 16 + x);
        *reached |= rows;
        rows
    }

    /// Tries every move from the rows reached in one column.
    #[inline]
    fn spread(&mut self, facing: Facing, x: usize) {
        let rows = fallen(self.reached[facing as usize][x], self.fitting[facing as usize][x]);
        self.reached[facing as usize][x] = rows;
        self.arrive(facing, x.wrapping_sub(1), rows);
        self.arrive(facing, x + 1, rows);
        if self.kind == Kind::O {
            return;
        }
        for turn in [Turn::Right, Turn::Left] {
            let (to, mut unturned) = (facing.turned(turn), rows);
            for (kick, (dx, dy)) in self.kind.kicks(facing, turn).enumerate() {
                let x = x.wrapping_add_signed(dx.into());
                let arrived = self.arrive(to, x, raised(unturned, dy));
                if arrived != 0 {
                    self.by_turning[to as usize][x] |= arrived;
                    self.by_last_kick[to as usize][x] |= if kick == LAST_KICK { arrived } else { 0 };
                    unturned &= !raised(arrived, -dy);
                    if unturned == 0 {
                        break;
                    }
                }
            }
        }
    }

    /// The places at rest, with each set of cells counted once.
    fn resting(&self) -> Places {
        let mut resting: Places = std::array::from_fn(|facing| {
            std::array::from_fn(|x| self.reached[facing][x] & !(self.fitting[facing][x] << 1))
        });
        if matches!(self.kind, Kind::I | Kind::S | Kind::Z) {
            for facing in [Facing::North, Facing::East] {
                let twin = facing.turned(Turn::Half);
                let corner = |facing| self.kind.cells(facing).into_iter().min().unwrap_or_default();
                let (dx, dy) = (corner(facing).0 - corner(twin).0, corner(facing).1 - corner(twin).1);
                for x in 0..COLUMNS {
                    let rows = raised(resting[facing as usize][x], dy);
                    if let Some(same) = resting[twin as usize].get_mut(x.wrapping_add_signed(dx.into())) {
                        *same &= !rows;
                    }
                }
            }
        }
        resting
    }

    pub fn count(&self) -> u64 {
        self.resting().as_flattened().iter().map(|rows| u64::from(rows.count_ones())).sum()
    }

    /// Visits each placement, with the best spin that reaches it.
    #[inline]
    pub fn for_each(&self, mut visit: impl FnMut(Placement)) {
        for (facing, columns) in Facing::ALL.into_iter().zip(self.resting()) {
            for (x, mut rows) in columns.into_iter().enumerate() {
                while rows != 0 {
                    let y = rows.trailing_zeros();
                    rows &= rows - 1;
                    let piece = Piece { kind: self.kind, facing, x: x as i8, y: y as i8 };
                    let among = |places: &Places| places[facing as usize][x] >> y & 1 == 1;
                    let spin = if among(&self.by_turning) {
                        self.board.spin(piece, among(&self.by_last_kick))
                    } else {
                        Spin::None
                    };
                    visit(Placement { piece, spin });
                }
            }
        }
    }
}

/// No row that matters is near either end of the word's spare bits, so a rotation serves as a shift either way.
#[inline]
fn raised(rows: u64, dy: i8) -> u64 {
    rows.rotate_left(dy as u32 % u64::BITS) & ALL_ROWS
}

/// `rows`, and all below them that can be fallen to through `open` rows.
#[inline]
fn fallen(mut rows: u64, mut open: u64) -> u64 {
    for distance in [1, 2, 4, 8, 16, 32] {
        rows |= rows >> distance & open;
        open &= open >> distance;
    }
    rows
}

/// Counts the ways to place all of `queue` in turn, with no hold and no lock-out.
pub(crate) fn perft(board: &Board, queue: &[Kind]) -> u64 {
    let [kind, rest @ ..] = queue else { return 1 };
    let reach = Reach::new(board, Piece::spawned(*kind));
    if rest.is_empty() {
        return reach.count();
    }
    let mut count = 0;
    reach.for_each(|placement| {
        let mut after = *board;
        after.place(placement.piece);
        count += perft(&after, rest);
    });
    count
}
