//! What is kept between rounds: the answers dealt so far, so that none comes again too soon.

use super::deal;
use crate::{
    games::{Deal, Memory},
    rules::words::{Round, pool::Pool},
};

impl Memory for Pool {
    fn choose_seed(&self, offered: &Deal) -> u64 {
        self.fresh_seed(deal::length(offered), offered.seed)
    }

    /// A cabinet's next player has been watching, so the pool outlasts the one who leaves.
    fn is_personal(&self) -> bool {
        false
    }
}

/// Notes the answer as its round starts. Noting the pool's last answer again at
/// the end would start the next pool with that word already taken.
pub fn remember(round: &Round, pool: &mut Pool) {
    if !round.is_over() && round.variant().is_single() {
        pool.note_dealt(round.answer());
    }
}
