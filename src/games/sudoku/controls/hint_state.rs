//! The life of a hint: it is asked for, worked out over a few ticks, and shown as a lesson.

use super::selection::Selection;
use crate::{
    games::sudoku::{cues::effects::Effects, view::lesson::Lesson},
    rules::sudoku::{Event, Sudoku, coach::Coach, logic::Effort},
};

/// The work of one tick.
const BUDGET: Effort = 600;

#[derive(Default)]
pub enum HintState {
    #[default]
    Closed,
    Thinking(Box<Coach>),
    Showing(Box<Lesson>),
}

impl HintState {
    pub fn lesson(&self) -> Option<&Lesson> {
        if let Self::Showing(lesson) = self { Some(lesson) } else { None }
    }

    /// Any event but a request for a hint makes the last one stale.
    pub fn follow(&mut self, event: &Event, game: &Sudoku) {
        *self = if *event == Event::Hinted { Self::Thinking(Box::new(Coach::new(game))) } else { Self::Closed };
    }

    /// Works on the hint, and opens its lesson once it is found.
    pub fn think(&mut self, game: &Sudoku, selection: &mut Selection, effects: &mut Effects) {
        let Self::Thinking(coach) = self else { return };
        let Some(advice) = coach.work(game, BUDGET) else { return };
        let lesson = Lesson::new(advice, game);
        selection.cursor = lesson.diagram.target.unwrap_or(selection.cursor);
        selection.keypad_focus = None;
        effects.note_change();
        *self = Self::Showing(Box::new(lesson));
    }
}
