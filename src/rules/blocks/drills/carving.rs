//! Boards that probably have a solution: a finished shape with its last pieces lifted out.

use super::exercise::places;
use crate::rules::{
    Rng,
    blocks::{COLUMNS, Kind, Piece, board::Board, solver::PERFECT_ROWS},
};

/// The slots for a double and for a triple, top row first. The highest cell over a gap is the roof.
const SLOTS: [&[&str]; 2] = [&["##..", "#...", "##.#"], &["...##", "....#", "###.#", "##..#", "###.#"]];
const WELL_WIDTH: usize = 4;
/// With three cells left in the well, any piece can fill exactly one row and leave three again.
const RESIDUE: usize = 3;

/// A board, and the pieces that should finish it, in order.
pub(super) type Sketch = (Board, Vec<Kind>);

pub(super) fn perfect_clear(pieces: usize, rng: &mut Rng) -> Option<Sketch> {
    let rows = PERFECT_ROWS - usize::from(pieces <= 4 && rng.chance(1, 3));
    let (mut board, mut lifted) = (Board([(1 << rows) - 1; COLUMNS]), Vec::new());
    for _ in 0..pieces {
        let before = board;
        let is_gap = |x: i8, y: i8| y < rows as i8 && !before.is_filled(x, y);
        let adjoins =
            |piece: Piece| piece.cells().iter().any(|&(x, y)| is_gap(x - 1, y) || is_gap(x + 1, y) || is_gap(x, y + 1));
        let kind =
            lift(&mut board, |piece| lifted.is_empty() || (adjoins(piece) && !lifted.contains(&piece.kind)), rng)?;
        lifted.insert(0, kind);
    }
    has_no_full_row(&board).then_some((board, lifted))
}

/// The last of the `pieces` is the T. The first that is lifted out takes the roof with it.
pub(super) fn spin(lines: u8, pieces: usize, rng: &mut Rng) -> Option<Sketch> {
    let slot = SLOTS[usize::from(lines > 2)];
    let (left, top) = (rng.between(-1, (COLUMNS - slot[0].len()) as i32) as i8, slot.len() as i8 - 1);
    let mut height = i32::from(lines) + rng.between(0, 2);
    let mut board = Board(std::array::from_fn(|x| {
        height = (height + rng.between(-1, 1)).clamp(lines.into(), i32::from(lines) + 2);
        let drawn = usize::try_from(x as i8 - left).ok().filter(|&column| column < slot[0].len());
        drawn.map_or((1 << height) - 1, |column| {
            slot.iter().fold(0, |bits, row| bits << 1 | u64::from(row.as_bytes()[column] == b'#'))
        })
    }));
    let roof = (0..COLUMNS as i8).find(|&x| board.is_filled(x, top) && !board.is_filled(x, top - 1))?;
    let mut lifted = vec![Kind::T];
    while lifted.len() < pieces {
        let is_wanted = |piece: Piece| {
            let is_near =
                if lifted.len() == 1 { piece.cells().contains(&(roof, top)) } else { (piece.x - roof).abs() <= 4 };
            is_near && !lifted.contains(&piece.kind)
        };
        let kind = lift(&mut board, is_wanted, rng)?;
        lifted.insert(0, kind);
    }
    if rng.chance(1, 2) {
        board.0.reverse();
        lifted.iter_mut().for_each(|kind| *kind = mirrored(*kind));
    }
    Some((board, lifted))
}

/// A well with walls for so many `pieces` to clear, at a side or between them.
pub(super) fn four_wide(pieces: usize, rng: &mut Rng) -> Board {
    let mut board = Board([(1 << pieces) - 1; COLUMNS]);
    let left = (COLUMNS - WELL_WIDTH) / 2 * rng.below(3);
    let well = &mut board.0[left..left + WELL_WIDTH];
    well.fill(0);
    for _ in 0..RESIDUE {
        let column = &mut well[rng.below(WELL_WIDTH)];
        *column = *column << 1 | 1;
    }
    board
}

/// A queue in which the hold can bring out `order`, with one piece too many.
pub(super) fn disguised(mut order: Vec<Kind>, rng: &mut Rng) -> Vec<Kind> {
    let unused = Vec::from_iter(Kind::ALL.into_iter().filter(|kind| !order.contains(kind)));
    let (spare, at) = (rng.pick(&unused).copied().unwrap_or(Kind::O), rng.below(order.len() + 1));
    // Once the spare piece is in the hold, it stays there.
    order[..at].chunks_mut(2).for_each(|pair| rng.shuffle(pair));
    order.insert(at, spare);
    order
}

pub(super) fn mirrored(kind: Kind) -> Kind {
    [Kind::I, Kind::O, Kind::T, Kind::L, Kind::J, Kind::Z, Kind::S][kind as usize]
}

/// Takes out any piece that `is_wanted` and has nothing on top of it.
fn lift(board: &mut Board, is_wanted: impl Fn(Piece) -> bool, rng: &mut Rng) -> Option<Kind> {
    let rows = board.heights().into_iter().max()? as i8;
    let is_on_top = |piece: Piece| {
        let cells = piece.cells();
        let is_in_stack = |(x, y): (i8, i8)| y >= 0 && (0..COLUMNS as i8).contains(&x) && board.is_filled(x, y);
        cells.iter().all(|&(x, y)| is_in_stack((x, y)) && (!board.is_filled(x, y + 1) || cells.contains(&(x, y + 1))))
    };
    let all = Kind::ALL.into_iter().flat_map(|kind| places(kind, rows));
    let &piece = rng.pick(&Vec::from_iter(all.filter(|&piece| is_on_top(piece) && is_wanted(piece))))?;
    piece.cells().into_iter().for_each(|(x, y)| board.0[x as usize] &= !(1 << y));
    Some(piece.kind)
}

fn has_no_full_row(board: &Board) -> bool {
    board.0.iter().fold(u64::MAX, |full, column| full & column) == 0
}
