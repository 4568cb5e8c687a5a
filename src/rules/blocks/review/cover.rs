//! Holes, and what covers them.

use crate::rules::blocks::{COLUMNS, Piece, board::Board};

/// The empty cells that were open to the sky until `piece` locked over them, and that its clear leaves covered.
pub fn covered_cells(board: &Board, piece: Piece) -> Vec<(i8, i8)> {
    let (mut filled, heights) = (*board, board.heights());
    piece.cells().into_iter().for_each(|(x, y)| filled.0[x as usize] |= 1 << y);
    let full = filled.0.iter().fold(u64::MAX, |full, column| full & column);
    let under_roof = |x: usize| {
        let roof = (u64::BITS - (filled.0[x] & !full).leading_zeros()) as i32;
        (heights[x]..roof).map(move |y| (x as i8, y as i8))
    };
    (0..COLUMNS).flat_map(under_roof).filter(|&(x, y)| !filled.is_filled(x, y)).collect()
}

pub fn holes(board: &Board) -> i32 {
    board.0.iter().zip(board.heights()).map(|(column, height)| height - column.count_ones() as i32).sum()
}

/// Those over the highest hole of the field, which is the next to be dug out.
pub fn cells_over_holes(board: &Board) -> i32 {
    let heights = board.heights();
    let highest = |x: usize| Some(((!board.0[x] & ((1 << heights[x]) - 1)).checked_ilog2()? as i32, heights[x]));
    (0..COLUMNS).filter_map(highest).max().map_or(0, |(hole, height)| height - hole - 1)
}
