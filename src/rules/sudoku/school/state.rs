//! A visit to the school: the lesson that is open, the position that is set, and the player's run.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Mark, Position, Subject};
use crate::rules::{
    Invalid, Outcome, Rules,
    sudoku::{Cell, Digit},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SchoolAction {
    /// Begins a lesson, at its example.
    Open(Subject),
    /// Sets a position. To leave one unsolved ends the run.
    Serve(Box<Position>),
    /// Writes the digit, or crosses the note out, as the lesson asks.
    Answer(Cell, Digit),
    Retry,
    /// Asks where to look.
    Clue,
    Show,
    /// Goes back to the list.
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SchoolEvent {
    /// A lesson, a position or the list has come up.
    Began,
    /// With the run, if that is now this visit's longest.
    Solved(Option<u16>),
    /// The answer is true, but by another technique.
    Sidestepped,
    Missed,
    Retried,
    Helped,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SchoolRefusal {
    #[error("no lesson is open")]
    NoLesson,
    #[error("the position does not hold the lesson's technique")]
    FalsePosition,
    #[error("no position is waiting for that")]
    NotNow,
    #[error("that cell already has a digit")]
    Filled,
    #[error("that cell has no such note")]
    NoSuchNote,
}

/// What has kept a position from counting towards the run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Help {
    None,
    SecondTry,
    Clue,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Progress {
    Seeking,
    Missed(Cell, Digit),
    Solved(Cell, Digit),
    Shown,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    pub position: Position,
    pub help: Help,
    pub progress: Progress,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct School {
    seed: u64,
    served: u32,
    solved: u32,
    ticks: u32,
    /// None at the list.
    lesson: Option<Subject>,
    /// None at the lesson's example.
    attempt: Option<Attempt>,
    run: u16,
    best_runs: BTreeMap<Subject, u16>,
}

type EventOrRefusal = Result<SchoolEvent, SchoolRefusal>;

impl School {
    pub fn new(seed: u64, lesson: Option<Subject>) -> Self {
        Self { seed, served: 0, solved: 0, ticks: 0, lesson, attempt: None, run: 0, best_runs: BTreeMap::new() }
    }

    pub fn lesson(&self) -> Option<Subject> {
        self.lesson
    }

    pub fn attempt(&self) -> Option<&Attempt> {
        self.attempt.as_ref()
    }

    pub fn run(&self) -> u16 {
        self.run
    }

    pub fn best_runs(&self) -> &BTreeMap<Subject, u16> {
        &self.best_runs
    }

    pub fn served(&self) -> u32 {
        self.served
    }

    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// It differs after every position, so that a lesson that is opened again repeats none.
    pub fn next_seed(&self) -> u64 {
        self.seed ^ u64::from(self.served) << u32::BITS
    }

    fn go_to(&mut self, lesson: Option<Subject>) -> SchoolEvent {
        (self.lesson, self.attempt, self.run) = (lesson, None, 0);
        SchoolEvent::Began
    }

    fn serve(&mut self, position: &Position) -> EventOrRefusal {
        position.step(self.lesson.ok_or(SchoolRefusal::NoLesson)?).ok_or(SchoolRefusal::FalsePosition)?;
        let next = Attempt { position: position.clone(), help: Help::None, progress: Progress::Seeking };
        if self.attempt.replace(next).is_some_and(|left| !matches!(left.progress, Progress::Solved(..))) {
            self.run = 0;
        }
        self.served = self.served.saturating_add(1);
        Ok(SchoolEvent::Began)
    }

    fn answer(&mut self, cell: Cell, digit: Digit) -> EventOrRefusal {
        let subject = self.lesson.ok_or(SchoolRefusal::NoLesson)?;
        let attempt = self.attempt.as_mut().filter(|attempt| attempt.progress == Progress::Seeking);
        let attempt = attempt.ok_or(SchoolRefusal::NotNow)?;
        if attempt.position.grid.get(cell).is_some() {
            return Err(SchoolRefusal::Filled);
        }
        if !subject.places_a_digit() && !attempt.position.board().digits(cell).has(digit) {
            return Err(SchoolRefusal::NoSuchNote);
        }
        attempt.progress = Progress::Missed(cell, digit);
        Ok(match Mark::of(subject, &attempt.position, cell, digit) {
            Mark::Right(_) | Mark::Rectangle(..) => {
                attempt.progress = Progress::Solved(cell, digit);
                self.solved = self.solved.saturating_add(1);
                self.run = self.run.saturating_add((attempt.help == Help::None).into());
                let is_longest = self.run > self.best_runs.get(&subject).copied().unwrap_or_default();
                self.best_runs.extend(is_longest.then_some((subject, self.run)));
                SchoolEvent::Solved(is_longest.then_some(self.run))
            }
            Mark::OtherWay(_) => SchoolEvent::Sidestepped,
            Mark::Clash(_) | Mark::Unproven(_) => {
                (attempt.help, self.run) = (attempt.help.max(Help::SecondTry), 0);
                SchoolEvent::Missed
            }
        })
    }

    fn unfinished(&mut self) -> Result<&mut Attempt, SchoolRefusal> {
        let is_open = |attempt: &&mut Attempt| matches!(attempt.progress, Progress::Seeking | Progress::Missed(..));
        self.attempt.as_mut().filter(is_open).ok_or(SchoolRefusal::NotNow)
    }
}

impl Rules for School {
    type Action = SchoolAction;
    type Event = SchoolEvent;
    type Refusal = SchoolRefusal;

    fn apply(&mut self, action: &SchoolAction) -> Result<Vec<SchoolEvent>, SchoolRefusal> {
        let event = match *action {
            SchoolAction::Open(subject) => self.go_to(Some(subject)),
            SchoolAction::Close => self.go_to(None),
            SchoolAction::Serve(ref position) => self.serve(position)?,
            SchoolAction::Answer(cell, digit) => self.answer(cell, digit)?,
            SchoolAction::Retry => {
                self.unfinished()?.progress = Progress::Seeking;
                SchoolEvent::Retried
            }
            SchoolAction::Clue => {
                self.unfinished()?.help = Help::Clue;
                SchoolEvent::Helped
            }
            SchoolAction::Show => {
                self.unfinished()?.progress = Progress::Shown;
                self.run = 0;
                SchoolEvent::Helped
            }
        };
        Ok(vec![event])
    }

    fn tick(&mut self) -> Vec<SchoolEvent> {
        self.ticks = self.ticks.saturating_add(1);
        Vec::new()
    }

    /// The positions solved.
    fn score(&self) -> u64 {
        self.solved.into()
    }

    fn outcome(&self) -> Option<Outcome> {
        None
    }

    fn validate(&self) -> Result<(), Invalid> {
        let is_sound = |attempt: &Attempt| self.lesson.and_then(|subject| attempt.position.step(subject)).is_some();
        Invalid::unless(self.attempt.iter().all(is_sound), "the position does not hold the lesson's technique")?;
        let longest = self.best_runs.values().copied().chain([self.run]).max().unwrap_or_default();
        Invalid::unless(u32::from(longest) <= self.solved, "a run is longer than the count of positions solved")
    }
}
