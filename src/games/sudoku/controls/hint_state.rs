//! The life of a hint: it is asked for, worked out over a few ticks, and shown in stages.

use super::selection::Selection;
use crate::{
    games::{
        Audience, View,
        sudoku::{
            cues::effects::Effects,
            view::{lesson::Lesson, slide::Stage},
        },
    },
    rules::sudoku::{Event, Sudoku, coach::Coach, logic::Effort},
};

/// The work of one tick.
const BUDGET: Effort = 600;

#[derive(Default)]
pub enum HintState {
    #[default]
    Closed,
    /// Closed with nothing changed since, so it opens again at this stage.
    PutAside(Stage),
    Thinking(Box<Coach>, Stage),
    Showing(Box<Lesson>),
}

impl HintState {
    pub fn lesson(&self) -> Option<&Lesson> {
        if let Self::Showing(lesson) = self { Some(lesson) } else { None }
    }

    /// Any event but a request for a hint makes the last one stale.
    pub fn follow(&mut self, event: &Event, game: &Sudoku) {
        let stage = if let Self::PutAside(stage) = *self { stage } else { Stage::Where };
        *self = match event {
            Event::Hinted if game.is_guided() => Self::Thinking(Box::new(Coach::new(game)), stage),
            Event::Hinted => Self::Thinking(Box::new(Coach::trusting_notes(game)), Stage::Drawing),
            _ => Self::Closed,
        };
    }

    /// Works on the hint, and opens it once it is found. A spectator cannot turn its pages, and sees the drawing.
    pub fn think(&mut self, view: &View<Sudoku>, selection: &mut Selection, effects: &mut Effects) {
        let Self::Thinking(coach, stage) = self else { return };
        let Some(advice) = coach.work(view.rules, BUDGET) else { return };
        let stage = if view.audience == Audience::Spectator { Stage::Drawing } else { *stage };
        let lesson = Lesson::new(advice, stage, view.rules, view.has_lessons);
        selection.cursor = lesson.slide.diagram.target.unwrap_or(selection.cursor);
        selection.keypad_focus = None;
        effects.note_change();
        *self = Self::Showing(Box::new(lesson));
    }
}
