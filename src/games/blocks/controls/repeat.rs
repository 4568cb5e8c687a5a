//! Auto-repeat for left and right.

use super::handling::{Handling, TICK};
use crate::rules::blocks::{COLUMNS, Move};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Right,
}

impl Direction {
    pub fn dx(self) -> i8 {
        if self == Self::Left { -1 } else { 1 }
    }

    pub fn tap(self) -> Move {
        if self == Self::Left { Move::Left } else { Move::Right }
    }

    pub fn slide(self) -> Move {
        if self == Self::Left { Move::SlideLeft } else { Move::SlideRight }
    }
}

#[derive(Debug, Default)]
pub struct Repeat {
    /// In the order pressed. The last one wins, and the other takes over again when it is let go.
    held: Vec<Direction>,
    /// Tenths of a tick since the first repeat was due. It is negative until then.
    charge: i64,
}

impl Repeat {
    pub fn direction(&self) -> Option<Direction> {
        self.held.last().copied()
    }

    /// Whether the delay is over.
    pub fn is_sliding(&self) -> bool {
        self.direction().is_some() && self.charge > 0
    }

    pub fn press(&mut self, direction: Direction, handling: &Handling) {
        self.held.retain(|&held| held != direction);
        self.charge = if self.held.is_empty() { -handling.delay } else { self.charge_after_reversing(handling) };
        self.held.push(direction);
    }

    /// A press that was made `ticks` ago, and has charged for just so long.
    pub fn press_earlier(&mut self, direction: Direction, ticks: u32, handling: &Handling) {
        self.press(direction, handling);
        self.charge = (self.charge + i64::from(ticks) * TICK).min(0);
    }

    pub fn release(&mut self, direction: Direction, handling: &Handling) {
        if self.direction() == Some(direction) {
            self.charge = self.charge_after_reversing(handling);
        }
        self.held.retain(|&held| held != direction);
    }

    /// Catches up with a press or a release that went unseen. A direction held since who knows when is ready to slide.
    pub fn reconcile(&mut self, direction: Direction, is_down: bool, handling: &Handling) {
        if !is_down {
            self.release(direction, handling);
        } else if !self.held.contains(&direction) {
            self.held.push(direction);
            self.charge = 0;
        }
    }

    /// Holds a slide up for a turn.
    pub fn cut(&mut self, handling: &Handling) {
        if handling.cut > 0 {
            self.charge = self.charge.min(-handling.cut);
        }
    }

    /// Holds a slide up for a new piece.
    pub fn meet_piece(&mut self, handling: &Handling) {
        if !handling.carries_slide {
            self.charge = -handling.delay;
        }
        self.cut(handling);
    }

    /// Lets a tick pass, and gives a slide for each repeat that has fallen due since the last.
    pub fn tick(&mut self, handling: &Handling) -> Vec<Move> {
        let Some(direction) = self.direction() else { return Vec::new() };
        let due_by = |charge: i64| if charge < 0 { 0 } else { 1 + charge / handling.rate };
        let repeats = match handling.rate {
            0 => COLUMNS * usize::from(self.charge >= 0),
            _ => (due_by(self.charge) - due_by(self.charge - TICK)) as usize,
        };
        self.charge += TICK;
        vec![direction.slide(); repeats]
    }

    fn charge_after_reversing(&self, handling: &Handling) -> i64 {
        if handling.delays_on_reverse { -handling.delay } else { self.charge.min(-handling.rate.min(handling.delay)) }
    }
}
