//! Finesse: the keys that each placement takes, and which placement to ask for next.

use super::exercise::{Aim, Exercise};
use crate::rules::{
    Rng,
    blocks::{
        Move, Player, Spin,
        board::Board,
        faults::{Faults, placements},
        piece::Turn,
        reach::Placement,
        route::{Step, route},
    },
};

/// Each unit of weight is served as often as this many placements that have none.
const SHARE_OF_A_WEIGHT: usize = 12;

/// Any placement but the `last` one, and most often those that have gone wrong.
pub(super) fn exercise(faults: &Faults, last: Option<&Exercise>, rng: &mut Rng) -> Option<Exercise> {
    let share = |target: &Placement| 1 + SHARE_OF_A_WEIGHT * usize::from(faults.weight(target.piece));
    let others = placements().into_iter().filter(|&target| last.is_none_or(|last| last.solution != [target]));
    let tickets = Vec::from_iter(others.flat_map(|target| std::iter::repeat_n(target, share(&target))));
    let &target = rng.pick(&tickets)?;
    Some(Exercise {
        outlined: 1,
        ..Exercise::new(&Board::default(), vec![target.piece.kind], Aim::FewestKeys, vec![target])
    })
}

/// The fewest inputs from `start`. The half turn is left out, since not every controller has one.
fn shortest(board: &Board, start: Placement, target: Placement) -> Option<Vec<Step>> {
    const STEPS: [Step; 8] = [
        Step::Slide(-1),
        Step::Slide(1),
        Step::Shift(-1),
        Step::Shift(1),
        Step::Turn(Turn::Right),
        Step::Turn(Turn::Left),
        Step::Sink,
        Step::Down,
    ];
    // A kick off the floor can save a press, but nobody plays so. And the search for a stop in mid-air is far wider.
    (STEPS.len() - 2..=STEPS.len()).find_map(|count| route(board, start, target, &STEPS[..count]))
}

/// Each input as the move that it makes and how often it makes it, up to and including the hard drop.
fn inputs(board: &Board, start: Placement, target: Placement) -> Option<Vec<(Move, usize)>> {
    let mut piece = start.piece;
    let input = |step: Step| {
        let from = piece;
        piece = step.take(board, piece)?.piece;
        let columns = usize::from(piece.x.abs_diff(from.x));
        Some(match step {
            Step::Turn(Turn::Left) => (Move::TurnLeft, 1),
            Step::Turn(Turn::Right) => (Move::TurnRight, 1),
            Step::Turn(Turn::Half) => (Move::TurnHalf, 1),
            Step::Slide(dx) if columns > 1 => (if dx < 0 { Move::SlideLeft } else { Move::SlideRight }, columns),
            Step::Shift(dx) | Step::Slide(dx) => (if dx < 0 { Move::Left } else { Move::Right }, 1),
            Step::Sink | Step::Down => (Move::Down, usize::from(piece.y.abs_diff(from.y))),
        })
    };
    shortest(board, start, target)?.into_iter().map(input).chain([Some((Move::HardDrop, 1))]).collect()
}

/// The keys that bring a new piece to `target`. A run of soft drops is one key.
pub(crate) fn keys_to(board: &Board, target: Placement) -> Vec<Move> {
    let start = board.entry(target.piece.kind).map(|piece| Placement { piece, spin: Spin::None });
    let inputs = start.and_then(|start| inputs(board, start, target)).unwrap_or_default();
    let mut keys = Vec::from_iter(inputs.into_iter().map(|(key, _)| key));
    keys.dedup_by(|key, before| (*key, *before) == (Move::Down, Move::Down));
    keys
}

/// The shifts and turns among [`keys_to`].
pub(super) fn fewest_presses(board: &Board, target: Placement) -> usize {
    keys_to(board, target).into_iter().filter(|key| !matches!(key, Move::Down | Move::HardDrop)).count()
}

/// The moves of the next input towards `target`, from wherever the falling piece is. With no way there, it is dropped.
pub(crate) fn steering_to(player: &Player, target: Placement) -> Vec<Move> {
    let Some(falling) = player.falling else { return Vec::new() };
    if falling.piece.kind != target.piece.kind && !falling.swapped {
        return vec![Move::Hold];
    }
    let first = inputs(player.board(), falling.placement(), target).and_then(|inputs| inputs.first().copied());
    first.map_or(vec![Move::HardDrop], |(step, times)| vec![step; times])
}
