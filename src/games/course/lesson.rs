//! A course, as a game describes it.

use crate::{games::mode::Mode, text::Message};

pub const STARS: usize = 3;

pub struct Course {
    pub title: Message,
    /// Easiest first, with those of a chapter together. The list scrolls, so there may be any number.
    pub lessons: &'static [Lesson],
}

/// How a hint or a review opens one lesson of a game's course.
pub struct Teaching<R> {
    pub mode: &'static Mode,
    /// Is given the lesson's id and a seed. None if there is no such lesson.
    pub open: fn(&str, u64) -> Option<R>,
}

#[derive(Debug, PartialEq)]
pub struct Lesson {
    /// Its name on disk.
    pub id: &'static str,
    pub chapter: Message,
    pub title: Message,
    /// The idea, in up to five lines beside the list.
    pub about: Message,
    /// What to do, in up to four lines on the card.
    pub goal: Message,
    /// How many positions in a row, each at the first try and unshown, earn each star. The last is mastery.
    pub runs: [u16; STARS],
}

impl Lesson {
    pub fn stars_for(&self, run: u16) -> usize {
        self.runs.iter().filter(|&&needed| run >= needed).count()
    }

    pub fn is_mastered_by(&self, run: u16) -> bool {
        self.stars_for(run) == STARS
    }

    /// The run that earns the next star, after a `best` one.
    pub fn next_run(&self, best: u16) -> Option<u16> {
        self.runs.get(self.stars_for(best)).copied()
    }
}
