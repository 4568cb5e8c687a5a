//! Perfect clears: emptying the field without building above four rows.

use super::search::{Answer, Prospect, Solver, Trial};
use crate::rules::blocks::{COLUMNS, Kind, board::Board, reach::Placement};

pub(crate) const PERFECT_ROWS: usize = 4;
/// A covered gap makes a board this many steps rougher.
const COVERED_COST: u32 = 4;

/// The perfect clear of the fewest pieces, by SRS with the hold and no half turn.
pub(crate) fn perfect_clear(board: &Board, queue: &[Kind]) -> Option<Vec<Placement>> {
    perfect_searches(*board, queue).find_map(|mut search| match search.advance(usize::MAX)? {
        Answer::Solved(placements) => Some(placements),
        Answer::Impossible => None,
    })
}

/// A search for each number of pieces that could do it, the fewest first.
pub(crate) fn perfect_searches(board: Board, queue: &[Kind]) -> impl DoubleEndedIterator<Item = Solver> {
    let can_fill = move |&pieces: &usize| rows_left(&board, pieces).is_some_and(|rows| rows <= PERFECT_ROWS);
    let search = move |pieces| Solver::new(board, queue, move |trial| towards_perfect_clear(trial, pieces));
    (1..=queue.len()).filter(can_fill).map(search)
}

/// The rows that so many more `pieces` would exactly fill, unless the stack is already higher.
#[inline]
pub(crate) fn rows_left(board: &Board, pieces: usize) -> Option<usize> {
    let cells = board.0.iter().map(|column| column.count_ones() as usize).sum::<usize>() + 4 * pieces;
    let height = u64::BITS - board.0.iter().fold(0, |rows, column| rows | column).leading_zeros();
    (cells.is_multiple_of(COLUMNS) && height as usize <= cells / COLUMNS).then_some(cells / COLUMNS)
}

/// Judges a step towards a perfect clear of so many `pieces` in all.
pub(crate) fn towards_perfect_clear(trial: &Trial, pieces: usize) -> Prospect {
    if trial.after.is_empty() {
        return Prospect::Reached;
    }
    let left = pieces.saturating_sub(trial.depth + 1);
    let Some(rows) = rows_left(trial.after, left).filter(|&rows| rows <= PERFECT_ROWS) else {
        return Prospect::Hopeless;
    };
    let gaps = trial.after.0.map(|column| !column & ((1 << rows) - 1));
    let mut in_reach = [0; Kind::ALL.len()];
    trial.spare.iter().chain(trial.queue).take(left + 1).for_each(|&kind| in_reach[kind as usize] += 1);
    if !can_share_out(&gaps, in_reach[Kind::I as usize]) || !can_balance(&gaps, &in_reach, left) {
        return Prospect::Hopeless;
    }
    let covered: u32 = gaps.iter().zip(trial.after.0).map(|(gap, column)| (gap & column >> 1).count_ones()).sum();
    let steps: u32 = gaps.windows(2).map(|pair| (pair[0] ^ pair[1]).count_ones()).sum();
    Prospect::Open(COVERED_COST * covered + steps)
}

/// No piece can cross between two columns that have no gaps side by side, whatever rows clear. So each part of the
/// field takes whole pieces, and a part that is one column wide takes an I.
fn can_share_out(gaps: &[u64; COLUMNS], mut long_pieces: usize) -> bool {
    let mut cells = 0;
    for (x, &column) in gaps.iter().enumerate() {
        cells += column.count_ones();
        if gaps.get(x + 1).is_some_and(|next| next & column != 0) {
            continue;
        }
        let is_shaft = cells == 4 && column.count_ones() == 4;
        if cells % 4 != 0 || (is_shaft && long_pieces == 0) {
            return false;
        }
        (cells, long_pieces) = (0, long_pieces - usize::from(is_shaft));
    }
    true
}

/// Count the gaps in even columns less those in odd ones. A J or an L always changes that by two, a T may, an I may
/// change it by four, and nothing else changes it.
fn can_balance(gaps: &[u64; COLUMNS], in_reach: &[usize; 7], left: usize) -> bool {
    let count = |first: usize| gaps.iter().skip(first).step_by(2).map(|column| column.count_ones()).sum::<u32>();
    let pairs = count(0).abs_diff(count(1)) as usize / 2;
    let [long, tees, hooks] = [
        in_reach[Kind::I as usize],
        in_reach[Kind::T as usize],
        in_reach[Kind::J as usize] + in_reach[Kind::L as usize],
    ];
    let can_spare_a_hook = hooks > 0 && in_reach.iter().sum::<usize>() > left;
    pairs <= 2 * long + tees + hooks && (tees > 0 || can_spare_a_hook || (pairs + hooks).is_multiple_of(2))
}
