//! Presses made before the piece that they are for has appeared.

use crate::rules::blocks::Move;

/// No more are kept than it takes to turn a piece over and tap it to a wall.
const MOST_STEPS: usize = 7;

#[derive(Default)]
pub struct EarlyPresses {
    holds: bool,
    /// Turns and shifts, in order.
    steps: Vec<Move>,
}

impl EarlyPresses {
    pub fn keep(&mut self, step: Move) {
        match step {
            Move::Hold => self.holds = true,
            _ if self.steps.len() < MOST_STEPS => self.steps.push(step),
            _ => {}
        }
    }

    /// Forgets the shifts if `step` is a shift, and otherwise the turns.
    pub fn forget_those_like(&mut self, step: Move) {
        let is_shift = |step: Move| matches!(step, Move::Left | Move::Right);
        self.steps.retain(|&kept| is_shift(kept) != is_shift(step));
    }

    pub fn forget_last_if(&mut self, step: Option<Move>) {
        self.steps.pop_if(|last| Some(*last) == step);
    }

    /// Takes them all. A hold comes first, so that the rest steer the piece that is played.
    pub fn take(&mut self) -> impl Iterator<Item = Move> + use<> {
        let Self { holds, steps } = std::mem::take(self);
        holds.then_some(Move::Hold).into_iter().chain(steps)
    }
}
