//! One position of a drill, with the solution that proves it can be done.

use serde::{Deserialize, Serialize};

use crate::rules::{
    Invalid,
    blocks::{
        COLUMNS, Facing, Kind, Piece, Spin,
        board::{Board, locks_out},
        position::Position,
        reach::{Placement, Reach},
        solver::rows_left,
        stack::Stack,
    },
};

/// Three bags.
const LONGEST_QUEUE: usize = 21;

/// What an exercise asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Aim {
    /// The outline, in as few presses as it can take.
    FewestKeys,
    /// A full T-spin that clears so many lines.
    Spin(u8),
    PerfectClear,
    /// Every piece clears a line.
    Combo,
    /// The solution's place, with no outline to show it.
    BestPlace,
}

/// Why an attempt has failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Miss {
    OffOutline,
    TooManyKeys,
    TooHigh,
    ComboBroken,
    OutOfPieces,
    NotTheBest,
}

impl Aim {
    /// Judges a piece that has locked, with so many `left` to play. None while the attempt goes on.
    pub(super) fn judge(self, spin: Spin, lines: u8, after: &Board, left: usize) -> Option<Result<(), Miss>> {
        match self {
            Self::Spin(wanted) if spin == Spin::Full && lines >= wanted => Some(Ok(())),
            Self::PerfectClear if after.is_empty() => Some(Ok(())),
            Self::PerfectClear if left > 0 && rows_left(after, left).is_none() => Some(Err(Miss::TooHigh)),
            Self::Combo if lines == 0 => Some(Err(Miss::ComboBroken)),
            Self::Spin(_) | Self::PerfectClear => (left == 0).then_some(Err(Miss::OutOfPieces)),
            Self::Combo | Self::FewestKeys | Self::BestPlace => (left == 0).then_some(Ok(())),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Exercise {
    pub start: Position,
    pub aim: Aim,
    /// An attempt may place as many pieces as this does.
    pub solution: Vec<Placement>,
    /// How many of its first placements are drawn as outlines, and must be followed.
    pub outlined: usize,
}

impl Exercise {
    /// With an empty hold and no outlines. The cells of `board` become garbage.
    pub(super) fn new(board: &Board, queue: Vec<Kind>, aim: Aim, solution: Vec<Placement>) -> Self {
        let height = board.heights().into_iter().max().unwrap_or_default() as i8;
        let row = |y| String::from_iter((0..COLUMNS as i8).map(|x| if board.is_filled(x, y) { '#' } else { '.' }));
        let stack = Stack::parse(&Vec::from_iter((0..height).rev().map(row))).unwrap_or_default();
        Self { start: Position { stack, queue, ..Position::default() }, aim, solution, outlined: 0 }
    }

    /// Plays the solution through: each piece must be within reach in its turn, and the last must meet the aim.
    pub fn prove(&self) -> Result<(), Invalid> {
        let Position { stack, hold, queue, .. } = &self.start;
        Invalid::unless((1..=LONGEST_QUEUE).contains(&queue.len()), "the queue does not hold 1 to 21 pieces")?;
        Invalid::unless(self.outlined <= self.solution.len(), "there are more outlines than pieces")?;
        let (mut board, mut verdict) = (*stack.board(), None);
        let mut pieces = hold.iter().chain(queue).copied();
        let mut spare = pieces.next();
        for (index, &Placement { piece, spin }) in self.solution.iter().enumerate() {
            let next = pieces.next();
            let is_at_hand = spare == Some(piece.kind) || next == Some(piece.kind);
            Invalid::unless(is_at_hand && verdict.is_none(), "the solution plays a piece out of turn")?;
            spare = if spare == Some(piece.kind) { next } else { spare };
            let mut is_in_reach = false;
            if let Some(start) = board.entry(piece.kind) {
                Reach::new(&board, start)
                    .for_each(|found| is_in_reach |= found.piece.covers(piece) && found.spin >= spin);
            }
            Invalid::unless(is_in_reach && !locks_out(piece), "a piece of the solution cannot get to its place")?;
            let lines = board.place(piece);
            verdict = self.aim.judge(spin, lines, &board, self.solution.len() - index - 1);
        }
        Invalid::unless(verdict == Some(Ok(())), "the solution does not reach the goal")
    }
}

/// Those of the outlines that are `left` which can be followed now: one for each kind, and none beyond a cleared line.
pub(super) fn open_outlines<'a>(board: &Board, left: &'a [Placement]) -> &'a [Placement] {
    let mut built = *board;
    let is_open = |&(index, outline): &(usize, &Placement)| {
        let Placement { piece, .. } = *outline;
        let is_new_kind = left[..index].iter().all(|earlier| earlier.piece.kind != piece.kind);
        is_new_kind && built.fits(piece) && built.place(piece) == 0
    };
    &left[..left.iter().enumerate().take_while(is_open).count().max(1).min(left.len())]
}

/// Every place of `kind` whose pivot is in the lowest `rows`, whether it fits or not.
pub(super) fn places(kind: Kind, rows: i8) -> impl Iterator<Item = Piece> {
    let cells =
        move |facing| (0..COLUMNS as i8).flat_map(move |x| (0..rows).map(move |y| Piece { kind, facing, x, y }));
    Facing::ALL.into_iter().flat_map(cells)
}
