//! What is kept between rounds: the answers dealt so far, so that none comes again too soon, and the coach's journal.

use serde::{Deserialize, Deserializer, Serialize, de::Error};
use serde_json::Value;

use super::{info::settings::length, journal::Journal};
use crate::{
    games::{self, Deal},
    rules::words::{Round, pool::Pool},
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Memory {
    #[serde(flatten, deserialize_with = "pool_of")]
    pool: Pool,
    #[serde(default, skip_serializing_if = "Journal::is_empty")]
    pub journal: Journal,
}

/// A flattened field cannot read numbers as the keys of a map, and JSON can.
fn pool_of<'de, D: Deserializer<'de>>(stored: D) -> Result<Pool, D::Error> {
    Pool::deserialize(Value::deserialize(stored)?).map_err(D::Error::custom)
}

impl games::Memory for Memory {
    fn choose_seed(&self, offered: &Deal) -> u64 {
        self.pool.fresh_seed(length(offered), offered.seed)
    }

    /// A cabinet's next player has been watching, so the pool outlasts the one who leaves.
    fn is_personal(&self) -> bool {
        false
    }

    fn forget_visitor(&mut self) {
        self.journal = Journal::default();
    }
}

/// Notes the answer as its round starts. Noting the pool's last answer again at
/// the end would start the next pool with that word already taken.
pub fn remember(round: &Round, memory: &mut Memory) {
    if round.is_over() {
        memory.journal.note(round);
    } else if round.variant().is_single() {
        memory.pool.note_dealt(round.answer());
    }
}
