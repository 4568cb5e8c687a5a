//! How well one player knows each lesson.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::lesson::Lesson;
use crate::{raster::palette::GOLDS, text::course as text, ui::Banner};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Award {
    Star,
    Mastery,
}

impl Award {
    pub fn banner(self, ticks: u32) -> Banner {
        Banner::new(if self == Self::Mastery { text::MASTERED } else { text::NEW_STAR }, GOLDS, ticks)
    }
}

/// The longest run in each lesson, by its id. It belongs in a game's [`Memory`](crate::games::Memory).
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Marks(BTreeMap<String, u16>);

impl Marks {
    pub fn best(&self, lesson: &Lesson) -> u16 {
        self.0.get(lesson.id).copied().unwrap_or_default()
    }

    pub fn stars(&self, lesson: &Lesson) -> usize {
        lesson.stars_for(self.best(lesson))
    }

    /// What a `run` that is not noted yet would win.
    pub fn award(&self, lesson: &Lesson, run: u16) -> Option<Award> {
        let award = if lesson.is_mastered_by(run) { Award::Mastery } else { Award::Star };
        (lesson.runs.contains(&run) && run > self.best(lesson)).then_some(award)
    }

    /// A mark never goes down, so the same run may be noted any number of times.
    pub fn note(&mut self, lesson: &Lesson, run: u16) {
        if run > self.best(lesson) {
            self.0.insert(lesson.id.into(), run);
        }
    }
}
