//! Auto-repeat for left and right.

use super::handling::Handling;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Right,
}

#[derive(Debug, Default)]
pub struct Repeat {
    /// In the order pressed. The last one wins, and the other takes over again when it is let go.
    held: Vec<Direction>,
    /// Ticks that count towards the repeat delay.
    waited: u32,
}

impl Repeat {
    pub fn is_held(&self) -> bool {
        !self.held.is_empty()
    }

    pub fn press(&mut self, direction: Direction, handling: &Handling) {
        self.held.retain(|&held| held != direction);
        self.waited = if self.is_held() { self.waited_after_reversing(handling) } else { 0 };
        self.held.push(direction);
    }

    pub fn release(&mut self, direction: Direction, handling: &Handling) {
        if self.held.last() == Some(&direction) {
            self.waited = self.waited_after_reversing(handling);
        }
        self.held.retain(|&held| held != direction);
    }

    /// Catches up with a press or a release that went unseen. A direction held through a countdown is ready to slide.
    pub fn reconcile(&mut self, direction: Direction, is_down: bool, handling: &Handling) {
        if !is_down {
            self.release(direction, handling);
        } else if !self.held.contains(&direction) {
            self.held.push(direction);
            self.waited = handling.delay;
        }
    }

    pub fn restart_delay(&mut self) {
        self.waited = 0;
    }

    /// Lets a tick pass, and gives the direction to slide in if a repeat falls on it.
    pub fn tick(&mut self, handling: &Handling) -> Option<Direction> {
        let direction = *self.held.last()?;
        let since_first = self.waited.checked_sub(handling.delay);
        self.waited = self.waited.saturating_add(1);
        since_first?.is_multiple_of(handling.rate.max(1)).then_some(direction)
    }

    fn waited_after_reversing(&self, handling: &Handling) -> u32 {
        if handling.delays_on_reverse { 0 } else { self.waited.min(handling.delay.saturating_sub(handling.rate)) }
    }
}
