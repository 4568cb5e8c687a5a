//! What the drills keep for each player.

use serde::{Deserialize, Serialize};

use super::lessons::lesson_of;
use crate::{
    games::course::Marks,
    rules::blocks::{drills::Drills, faults::Faults},
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Learning {
    pub marks: Marks,
    pub faults: Faults,
}

impl Learning {
    pub fn is_blank(&self) -> bool {
        *self == Self::default()
    }

    /// With all that this visit has added. Adding the same visit again changes nothing.
    pub fn after(&self, drills: &Drills) -> Self {
        let mut learning = self.clone();
        drills.best_runs().iter().for_each(|(&drill, &run)| learning.marks.note(lesson_of(drill), run));
        learning.faults.update(drills.faults());
        learning
    }
}
