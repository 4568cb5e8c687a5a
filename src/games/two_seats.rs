//! What the duels share: the order in which two seats are heard, and the bots that sit in them.

use crate::rules::{Lineup, Strength};

/// It plays a person's seat in demos, benchmarks and tests.
const STAND_IN: Strength = Strength::Master;

/// The seats take turns at being heard first, so that neither wins every dead heat.
pub(crate) fn seats_in_turn(tick: u32) -> [usize; 2] {
    if tick.is_multiple_of(2) { [0, 1] } else { [1, 0] }
}

/// Each seat's bot is made when it is first needed.
pub(crate) struct SeatedBots<B>([Option<B>; 2]);

impl<B> Default for SeatedBots<B> {
    fn default() -> Self {
        Self([None, None])
    }
}

impl<B> SeatedBots<B> {
    pub fn at(&mut self, seat: usize, lineup: Lineup, make: impl FnOnce(Strength) -> B) -> &mut B {
        self.0[seat].get_or_insert_with(|| make(lineup[seat].bot.unwrap_or(STAND_IN)))
    }
}
