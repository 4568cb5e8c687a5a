//! The daily that was last saved in each game. With it, the latest save is known without reading every past day's.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::store::Document;

/// Above the order of any save by a release that kept no such note. Those counted up from 1.
const UNNOTED_CEILING: u64 = 1 << 32;

#[derive(Default, Serialize, Deserialize)]
pub struct LastDailies(BTreeMap<String, LastDaily>);

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct LastDaily {
    pub day: Date,
    /// Its order when it became the last.
    pub order: u64,
}

impl Document for LastDailies {
    const FORMAT: &'static str = "pentacade-last-dailies";
}

impl LastDailies {
    pub fn day(&self, game: &str) -> Option<Date> {
        self.0.get(game).map(|last| last.day)
    }

    /// Every other daily of the game has a lower order than this.
    pub fn ceiling(&self, game: &str) -> u64 {
        self.0.get(game).map_or(UNNOTED_CEILING, |last| last.order)
    }

    pub fn note(&mut self, game: &str, last: LastDaily) {
        self.0.insert(game.into(), last);
    }
}
