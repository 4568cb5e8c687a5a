//! The steps of a direction that is held down.

use super::layout::grid::Grid;
use crate::input::{Command, Input, menu};

/// The ticks before each step of a held direction. The last wait repeats.
const STEP_WAITS: [u32; 8] = [13, 6, 5, 5, 4, 4, 4, 3];
/// Crossing a small grid takes at least this many ticks, so that the cursor can be stopped in time.
const SHORTEST_CROSSING: u32 = 40;

/// One for each of [`menu::DIRECTIONS`].
#[derive(Clone, Copy, Default)]
pub struct Holds([Hold; 4]);

impl Holds {
    /// Counts a tick, and gives the directions in which another step is due.
    pub fn tick(&mut self, input: &Input, grid: Grid) -> Vec<Command> {
        let mut due = Vec::new();
        for (hold, &command) in self.0.iter_mut().zip(menu::DIRECTIONS) {
            let was_just_pressed = input.signals.iter().any(|signal| signal.pressed() == Some(command));
            if was_just_pressed || !input.is_held(command) {
                *hold = Hold::default();
            } else if hold.tick(grid) {
                due.push(command);
            }
        }
        due
    }
}

/// How long a direction has been held.
#[derive(Clone, Copy, Default)]
struct Hold {
    repeats: usize,
    ticks_since_step: u32,
}

impl Hold {
    /// Counts a tick, and says whether a step is due.
    fn tick(&mut self, grid: Grid) -> bool {
        let wait = STEP_WAITS[self.repeats.min(STEP_WAITS.len() - 1)].max(SHORTEST_CROSSING / grid.side as u32);
        self.ticks_since_step += 1;
        let is_due = self.ticks_since_step >= wait;
        if is_due {
            *self = Self { repeats: self.repeats + 1, ticks_since_step: 0 };
        }
        is_due
    }
}
