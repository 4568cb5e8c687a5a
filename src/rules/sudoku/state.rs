//! The state of one game, and what can be read from it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    Action, Cell, Cells, Checking, Digit, Digits, Event, Grid, Link, Rating, Refusal,
    change::{Change, MarksChange},
    marks::{MAX_LINKS, Marks, is_default},
};
use crate::rules::{Ending, Invalid, Outcome, Rules};

/// The mistakes that end a strict game, and the hints that it allows.
pub(crate) const LIVES: u32 = 3;
pub(crate) const HINTS: u32 = 3;

/// Whether mistakes and hints are limited.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Leniency {
    /// Three hints, and the third mistake ends the game.
    Strict,
    /// No limits. The result counts as assisted.
    Relaxed,
}

/// A game of Sudoku, with its history.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sudoku {
    pub(super) givens: Grid,
    /// None during set-up, as is the rating.
    pub(super) solution: Option<Grid>,
    pub(super) rating: Option<Rating>,
    /// The givens, and the player's digits, right or wrong.
    pub(super) entries: Grid,
    /// For each cell. Those under a wrong digit come back when it is erased.
    pub(super) notes: Vec<Digits>,
    pub(super) leniency: Leniency,
    /// Each wrong digit that has been tried, once.
    pub(super) mistakes: Vec<(Cell, Digit)>,
    pub(super) hints_used: u32,
    /// A hint has been paid for, and the grid has not changed since.
    pub(super) hint_open: bool,
    /// That hint goes on, whatever else changes, until a right digit is written.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) hint_lasts: bool,
    pub(super) ticks: u32,
    pub(super) undo: Vec<Vec<Change>>,
    pub(super) redo: Vec<Vec<Change>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) checking: Checking,
    /// Only of the cells that have some.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) marks: BTreeMap<Cell, Marks>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) undo_marks: Vec<Vec<MarksChange>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) redo_marks: Vec<Vec<MarksChange>>,
}

impl Sudoku {
    /// An empty grid in set-up, for a puzzle of the player's own.
    pub fn blank(leniency: Leniency) -> Self {
        Self {
            givens: Grid::EMPTY,
            solution: None,
            rating: None,
            entries: Grid::EMPTY,
            notes: vec![Digits::NONE; 81],
            leniency,
            mistakes: Vec::new(),
            hints_used: 0,
            hint_open: false,
            hint_lasts: false,
            ticks: 0,
            undo: Vec::new(),
            redo: Vec::new(),
            checking: Checking::default(),
            marks: BTreeMap::new(),
            undo_marks: Vec::new(),
            redo_marks: Vec::new(),
        }
    }

    pub(super) fn dealt(givens: Grid, solution: Grid, rating: Rating, leniency: Leniency) -> Self {
        Self { givens, entries: givens, solution: Some(solution), rating: Some(rating), ..Self::blank(leniency) }
    }

    /// The puzzle as it was dealt.
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The givens and the player's digits, right or wrong.
    pub fn entries(&self) -> &Grid {
        &self.entries
    }

    /// None during set-up.
    pub fn solution(&self) -> Option<&Grid> {
        self.solution.as_ref()
    }

    /// None during set-up.
    pub fn rating(&self) -> Option<Rating> {
        self.rating
    }

    /// The pencil notes of `cell`.
    pub fn notes(&self, cell: Cell) -> Digits {
        self.notes.get(cell.index()).copied().unwrap_or_default()
    }

    /// The candidates that the player, or a hint, has taken out of `cell`. A digit that was never noted is not among them.
    pub(crate) fn removed(&self, cell: Cell) -> Digits {
        self.marks(cell).removed
    }

    pub(crate) fn marks(&self, cell: Cell) -> &Marks {
        static UNMARKED: Marks = Marks::NONE;
        self.marks.get(&cell).unwrap_or(&UNMARKED)
    }

    pub(crate) fn links(&self) -> impl Iterator<Item = Link> {
        self.marks.values().flat_map(|marks| marks.links.iter().copied())
    }

    /// Each wrong digit that has been tried, in order.
    pub fn mistakes(&self) -> &[(Cell, Digit)] {
        &self.mistakes
    }

    /// None if there is no limit.
    pub fn hints_left(&self) -> Option<u32> {
        self.is_strict().then(|| HINTS.saturating_sub(self.hints_used))
    }

    pub(crate) fn hints_used(&self) -> u32 {
        self.hints_used
    }

    pub(crate) fn can_hint(&self) -> bool {
        self.is_hint_paid() || self.hints_left() != Some(0)
    }

    pub(super) fn is_hint_paid(&self) -> bool {
        self.hint_open || self.hint_lasts
    }

    /// Whether a hint is going on that has not yet placed its digit.
    pub(crate) fn is_guided(&self) -> bool {
        self.hint_lasts
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub(crate) fn ticks(&self) -> u32 {
        self.ticks
    }

    pub(crate) fn leniency(&self) -> Leniency {
        self.leniency
    }

    pub(crate) fn is_strict(&self) -> bool {
        self.leniency == Leniency::Strict
    }

    pub(crate) fn is_setting_up(&self) -> bool {
        self.solution.is_none()
    }

    pub(crate) fn is_lost(&self) -> bool {
        self.outcome().is_some_and(|outcome| outcome.ending == Ending::Lost)
    }

    /// Whether `cell` is given, or holds its right digit.
    pub(crate) fn is_solved(&self, cell: Cell) -> bool {
        self.solution.is_some_and(|solution| solution.get(cell) == self.entries.get(cell))
    }

    /// The same puzzle from its beginning. None during set-up.
    pub(crate) fn afresh(&self) -> Option<Self> {
        Some(Self::dealt(self.givens, self.solution?, self.rating?, self.leniency).with_checking(self.checking))
    }

    /// The cells whose digit differs from the solution; during set-up, those that clash.
    pub(crate) fn wrong_cells(&self) -> Cells {
        let is_wrong = |&cell: &Cell| match &self.solution {
            Some(solution) => self.entries.get(cell) != solution.get(cell),
            None => !self.entries.clashes(cell).is_none(),
        };
        (Cells::ALL - self.entries.blanks()).filter(is_wrong).collect()
    }

    /// The entries without the wrong ones.
    pub(crate) fn right_entries(&self) -> Grid {
        let mut right = self.entries;
        self.wrong_cells().for_each(|cell| right.set(cell, None));
        right
    }
}

impl Rules for Sudoku {
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;

    fn apply(&mut self, action: &Action) -> Result<Vec<Event>, Refusal> {
        if self.outcome().is_some() && !(self.is_lost() && *action == Action::GoOn) {
            return Err(Refusal::Over);
        }
        let solved_before = self.score();
        let mut events = self.perform(action)?;
        self.hint_lasts &= self.score() <= solved_before;
        events.extend(self.outcome().map(|end| if end.ending == Ending::Won { Event::Won } else { Event::Lost }));
        Ok(events)
    }

    fn tick(&mut self) -> Vec<Event> {
        if !self.is_setting_up() && self.outcome().is_none() {
            self.ticks = self.ticks.saturating_add(1);
        }
        Vec::new()
    }

    /// The number of blanks that hold their right digit.
    fn score(&self) -> u64 {
        let Some(solution) = &self.solution else { return 0 };
        self.givens.blanks().filter(|&cell| self.entries.get(cell) == solution.get(cell)).count() as u64
    }

    fn outcome(&self) -> Option<Outcome> {
        let ending = if self.solution? == self.entries {
            Ending::Won
        } else if self.has_lives() && self.mistakes.len() >= LIVES as usize {
            Ending::Lost
        } else {
            return None;
        };
        let assisted = self.hints_used > 0 || !self.is_strict();
        Some(Outcome { ending, score: self.score(), ticks: self.ticks, assisted })
    }

    fn validate(&self) -> Result<(), Invalid> {
        let blanks = self.givens.blanks();
        Invalid::unless(self.notes.len() == 81, "there must be notes for 81 cells")?;
        let keeps = |cell| self.entries.get(cell) == self.givens.get(cell) && self.notes(cell).is_none();
        Invalid::unless((Cells::ALL - blanks).all(keeps), "a given has been changed")?;
        self.validate_history()?;
        let are_marks_sound = self.marks.iter().all(|(&cell, marks)| marks.could_be_of(cell) && *marks != Marks::NONE);
        Invalid::unless(are_marks_sound && self.links().count() <= MAX_LINKS, "a cell has false marks")?;
        Invalid::unless(self.rating.is_some() == self.solution.is_some(), "only a started puzzle has a rating")?;
        let Some(solution) = &self.solution else {
            let is_unplayed = blanks == Cells::ALL && self.mistakes.is_empty() && self.hints_used == 0;
            return Invalid::unless(is_unplayed && self.ticks == 0, "a puzzle in set-up cannot have been played");
        };
        Invalid::unless(solution.solves(&self.givens), "the solution does not solve the puzzle")?;
        Invalid::unless(!blanks.is_none(), "the puzzle has no blank")?;
        for (index, mistake @ &(cell, digit)) in self.mistakes.iter().enumerate() {
            let is_wrong = blanks.has(cell) && solution.get(cell) != Some(digit);
            Invalid::unless(is_wrong && !self.mistakes[..index].contains(mistake), "a mistake is right, or repeated")?;
        }
        let within_limits = (self.mistakes.len() <= LIVES as usize || self.is_purist()) && self.hints_used <= HINTS;
        Invalid::unless(within_limits || !self.is_strict(), "a strict game has too many mistakes or hints")
    }
}
