//! Auto-repeat for left and right.

use super::hands::Handling;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

#[derive(Debug, Default)]
pub struct Repeat {
    /// In the order pressed. The last one wins, and the other takes over again when it is let go.
    held: Vec<Side>,
    /// Ticks that count towards the repeat delay.
    charge: u32,
}

impl Repeat {
    pub fn is_held(&self) -> bool {
        !self.held.is_empty()
    }

    pub fn press(&mut self, side: Side, handling: &Handling) {
        self.held.retain(|&held| held != side);
        self.charge = if self.is_held() { self.charge_after_reversing(handling) } else { 0 };
        self.held.push(side);
    }

    pub fn release(&mut self, side: Side, handling: &Handling) {
        if self.held.last() == Some(&side) {
            self.charge = self.charge_after_reversing(handling);
        }
        self.held.retain(|&held| held != side);
    }

    /// Catches up with a press or a release that went unseen. A direction held through a countdown is ready to slide.
    pub fn reconcile(&mut self, side: Side, is_down: bool, handling: &Handling) {
        if !is_down {
            self.release(side, handling);
        } else if !self.held.contains(&side) {
            self.held.push(side);
            self.charge = handling.delay;
        }
    }

    pub fn discharge(&mut self) {
        self.charge = 0;
    }

    /// Lets a tick pass, and gives the side to slide to if a repeat falls on it.
    pub fn tick(&mut self, handling: &Handling) -> Option<Side> {
        let side = *self.held.last()?;
        let since_first = self.charge.checked_sub(handling.delay);
        self.charge = self.charge.saturating_add(1);
        since_first?.is_multiple_of(handling.rate.max(1)).then_some(side)
    }

    fn charge_after_reversing(&self, handling: &Handling) -> u32 {
        if handling.recharges { 0 } else { self.charge.min(handling.delay.saturating_sub(handling.rate)) }
    }
}
