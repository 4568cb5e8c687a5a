//! The fewest inputs that bring a piece to a placement: the measure of finesse, and the bot's steering.

use super::{COLUMNS, Piece, Spin, board::Board, piece::Turn, reach::Placement};

/// What one input can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Shift(i8),
    /// A direction, held until the piece stops.
    Slide(i8),
    Turn(Turn),
    /// A soft drop, held until the piece lands.
    Sink,
    /// A soft drop of one row.
    Down,
}

impl Step {
    pub fn take(self, board: &Board, piece: Piece) -> Option<Placement> {
        let moved = match self {
            Self::Turn(turn) => {
                return board.turned(piece, turn).map(|turned| Placement { piece: turned.piece, spin: turned.spin });
            }
            Self::Shift(dx) => board.shifted(piece, dx, 0)?,
            Self::Down => board.shifted(piece, 0, -1)?,
            Self::Slide(dx) => board.slid(piece, dx, 0),
            Self::Sink => board.dropped(piece),
        };
        (moved != piece).then_some(Placement { piece: moved, spin: Spin::None })
    }
}

/// The shortest run of `steps` after which a hard drop gives `target`, with at least its spin.
pub(crate) fn route(board: &Board, start: Placement, target: Placement, steps: &[Step]) -> Option<Vec<Step>> {
    let is_there = |at: Placement| {
        let is_above = at.piece.moved(0, target.piece.bottom() - at.piece.bottom()).covers(target.piece);
        is_above && {
            let landed = board.dropped(at.piece);
            landed.covers(target.piece) && (if landed == at.piece { at.spin } else { Spin::None }) >= target.spin
        }
    };
    if is_there(start) {
        return Some(Vec::new());
    }
    // Each place that was found, with the index of the one before it and the step between.
    let mut trail = vec![(start.piece, 0, Step::Down)];
    let mut seen = [[0_u64; COLUMNS]; 4];
    let mut from = 0;
    while let Some(&(piece, ..)) = trail.get(from) {
        for &step in steps {
            let Some(next) = step.take(board, piece) else { continue };
            if is_there(next) {
                let earlier = std::iter::successors(Some(from), |&index| Some(trail[index].1));
                let mut found: Vec<Step> = earlier.take_while(|&index| index > 0).map(|index| trail[index].2).collect();
                found.reverse();
                found.push(step);
                return Some(found);
            }
            let rows = &mut seen[next.piece.facing as usize][next.piece.x as usize];
            if *rows >> next.piece.y & 1 == 0 {
                *rows |= 1 << next.piece.y;
                trail.push((next.piece, from, step));
            }
        }
        from += 1;
    }
    None
}

/// The fewest presses of shift and turn that give `target`. None if it takes a soft drop stopped in mid-air.
pub(crate) fn fewest_presses(board: &Board, target: Placement, with_half_turn: bool) -> Option<usize> {
    Some(shortest_presses(board, target, with_half_turn)?.into_iter().filter(|&step| step != Step::Sink).count())
}

/// Those presses, and any soft drop between them.
pub(crate) fn shortest_presses(board: &Board, target: Placement, with_half_turn: bool) -> Option<Vec<Step>> {
    const STEPS: [Step; 8] = [
        Step::Shift(-1),
        Step::Shift(1),
        Step::Slide(-1),
        Step::Slide(1),
        Step::Turn(Turn::Right),
        Step::Turn(Turn::Left),
        Step::Sink,
        Step::Turn(Turn::Half),
    ];
    let start = Placement { piece: board.entry(target.piece.kind)?, spin: Spin::None };
    route(board, start, target, &STEPS[..STEPS.len() - usize::from(!with_half_turn)])
}
