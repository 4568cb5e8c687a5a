//! What a lesson has on show: a position, a diagram on it, and a note. It is worked out only when something changes.

use super::{correction, lessons::how_to_spot};
use crate::{
    games::{
        course::Tone,
        sudoku::view::{
            diagram::Diagram,
            slide::{Slide, Stage},
        },
    },
    rules::sudoku::{
        Cells, Digit, Digits, Sudoku,
        logic::{Candidates, Step},
        school::{Help, Mark, Position, Progress, School, Subject},
    },
    text::{course, sudoku_school as text},
};

/// An example has two leaves before its explanation: the idea, and how to spot it.
pub const LEAVES_OF_INTRODUCTION: usize = 2;

/// All that decides a page.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Bookmark {
    subject: Subject,
    served: u32,
    /// None at the example.
    attempt: Option<(Progress, Help)>,
    leaf: usize,
    lit: Option<Digit>,
}

impl Bookmark {
    pub fn new(subject: Subject, school: &School, leaf: usize, lit: Option<Digit>) -> Self {
        let attempt = school.attempt().map(|attempt| (attempt.progress, attempt.help));
        Self { subject, served: school.served(), attempt, leaf, lit }
    }
}

pub struct Page {
    pub bookmark: Bookmark,
    pub game: Sudoku,
    pub diagram: Diagram,
    pub words: String,
    pub tone: Tone,
    /// How many there are to turn through.
    pub leaves: usize,
}

impl Page {
    pub fn new(bookmark: Bookmark, school: &School) -> Self {
        let Bookmark { subject, leaf, lit, .. } = bookmark;
        let position = &school.attempt().map_or_else(|| subject.example(), |attempt| attempt.position.clone());
        let (game, diagram, words) = (position.game(), Diagram::default(), String::new());
        let mut page = Self { bookmark, game, diagram, words, tone: Tone::Plain, leaves: 1 };
        match bookmark.attempt {
            None => position.step(subject).iter().for_each(|step| page.introduce(leaf, step, position)),
            Some((Progress::Seeking, help)) => page.set_task(subject, help, lit, position),
            Some((Progress::Missed(cell, digit) | Progress::Solved(cell, digit), _)) => {
                match Mark::of(subject, position, cell, digit) {
                    Mark::Right(step) => {
                        page.tone = Tone::Right;
                        page.explain(leaf, &course::WELL_DONE, &step, position);
                    }
                    mark => {
                        (page.words, page.diagram, page.tone) = correction::of(mark, subject, position, (cell, digit))
                    }
                }
            }
            Some((Progress::Shown, _)) => {
                position.step(subject).iter().for_each(|step| page.explain(leaf, &text::HERE_IT_IS, step, position));
            }
        }
        page
    }

    fn introduce(&mut self, leaf: usize, step: &Step, position: &Position) {
        let slide = |stage| Slide::of_step(stage, step, &position.board(), &position.grid);
        self.explain(leaf.saturating_sub(LEAVES_OF_INTRODUCTION), &text::WHY_IT_WORKS, step, position);
        self.leaves += LEAVES_OF_INTRODUCTION;
        if leaf == 0 {
            self.words = text::TheIdea { idea: slide(Stage::Technique).words }.text();
        } else if leaf < LEAVES_OF_INTRODUCTION {
            let Slide { words: clue, diagram, .. } = slide(Stage::Where);
            (self.words, self.diagram) = (text::Spotting { advice: how_to_spot(step.technique), clue }.text(), diagram);
        }
    }

    /// The first leaf has the whole of the step, and each later one a link.
    fn explain(&mut self, leaf: usize, opening: &str, step: &Step, position: &Position) {
        let stage = leaf.checked_sub(1).map_or(Stage::Drawing, Stage::Link);
        let Slide { words, diagram, .. } = Slide::of_step(stage, step, &position.board(), &position.grid);
        let heading = stage.link_caption(step).unwrap_or_else(|| opening.into());
        (self.words, self.diagram) = (text::Headed { heading, words }.text(), diagram);
        self.leaves = 1 + Stage::count_links(step);
    }

    fn set_task(&mut self, subject: Subject, help: Help, lit: Option<Digit>, position: &Position) {
        let board = position.board();
        let clue = (help == Help::Clue).then(|| position.step(subject)).flatten();
        let (words, diagram) = match clue.map(|step| Slide::of_step(Stage::Where, &step, &board, &position.grid)) {
            Some(Slide { words, diagram, .. }) => (words, diagram),
            None if subject.places_a_digit() => (text::TASK_PLACE.into(), Diagram::default()),
            None => (text::TASK_REMOVE.into(), Diagram::of_notes(&board)),
        };
        let placed = lit.map_or(Cells::NONE, |digit| position.grid.cells_with(Some(digit)));
        self.diagram = diagram.lighting(placed, Candidates::of(Digits::from_iter(lit), Cells::ALL));
        self.words = text::Task { task: words, advice: how_to_spot(subject.technique()) }.text();
    }
}
