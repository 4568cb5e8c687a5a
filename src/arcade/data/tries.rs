//! What has become of one person's ranked try at one daily, day by day.

use std::collections::BTreeSet;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tries {
    /// The days whose ranked try was begun, and those where it was finished.
    pub days_tried: BTreeSet<Date>,
    pub days_finished: BTreeSet<Date>,
    /// The days whose try was given up, or whose deal was seen by its seed.
    pub days_forfeited: BTreeSet<Date>,
}

impl Tries {
    pub const fn none() -> &'static Self {
        static NONE: Tries =
            Tries { days_tried: BTreeSet::new(), days_finished: BTreeSet::new(), days_forfeited: BTreeSet::new() };
        &NONE
    }

    /// Whether a try at that day's daily which began as ranked still is.
    pub fn may_rank(&self, day: Date) -> bool {
        !self.days_finished.contains(&day) && !self.days_forfeited.contains(&day)
    }

    pub fn forfeit(&mut self, day: Date) {
        self.days_tried.insert(day);
        if self.may_rank(day) {
            self.days_forfeited.insert(day);
        }
    }
}
