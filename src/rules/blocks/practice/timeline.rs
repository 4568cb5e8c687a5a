//! Undo and redo. It holds one old table and the steps since, which are far smaller than a table for each.

use serde::{Deserialize, Serialize};

use super::{
    edit::Edit,
    table::{Step, Table},
};
use crate::rules::{
    Invalid,
    blocks::{fumen::Page, position::Position},
};

/// The most steps that are remembered.
pub(super) const MOST_STEPS: usize = 200;
/// A position takes the room of this many other steps in a save.
const STEPS_A_POSITION: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Timeline {
    base: Table,
    steps: Vec<Step>,
    /// How many of the steps are taken. The rest can be redone.
    done: usize,
}

impl Timeline {
    pub fn new(base: Table) -> Self {
        Self { base, steps: Vec::new(), done: 0 }
    }

    pub fn can_undo(&self) -> bool {
        self.done > 0
    }

    pub fn can_redo(&self) -> bool {
        self.done < self.steps.len()
    }

    /// Notes a step that has been taken, and forgets the oldest if there are too many.
    pub fn note(&mut self, step: Step) {
        self.steps.truncate(self.done);
        self.steps.push(step);
        while self.size() > MOST_STEPS {
            self.base.take(&self.steps.remove(0)).ok();
        }
        self.done = self.steps.len();
    }

    /// Forgets the last step if it loaded `position`, so that leafing through a fumen pushes nothing else out.
    pub fn forget_load_of(&mut self, position: &Position) {
        if matches!(self.steps[..self.done].last(), Some(Step::Edit(Edit::Load(loaded))) if loaded == position) {
            self.done -= 1;
        }
    }

    pub fn undo(&mut self) -> Option<Table> {
        self.done = (0..self.done).rev().find(|&index| self.is_a_stop(index))?;
        Some(self.replay(|_, _| {}))
    }

    pub fn redo(&mut self) -> Option<Table> {
        self.done = (self.done + 1..=self.steps.len()).find(|&index| self.is_a_stop(index))?;
        Some(self.replay(|_, _| {}))
    }

    /// A page for each piece since the last edit or retry.
    pub fn pages(&self) -> Vec<Page> {
        let mut pages = Vec::new();
        self.replay(|table, step| match step {
            Step::Place(placed) => pages.push(Page::new(&table.player().field.stack, Some(placed.piece()))),
            Step::Hold => {}
            Step::Edit(_) | Step::Retry | Step::Reshuffle => pages.clear(),
        });
        pages
    }

    /// The table after the steps that are taken. `visit` is shown each step, with the table before it.
    fn replay(&self, mut visit: impl FnMut(&Table, &Step)) -> Table {
        let mut table = self.base.clone();
        for step in &self.steps[..self.done] {
            visit(&table, step);
            // Only a forged save has a step that cannot be taken again.
            table.take(step).ok();
        }
        table
    }

    /// Whether an undo stops before this step. A hold goes with its piece, and a stroke goes whole.
    fn is_a_stop(&self, index: usize) -> bool {
        let Some(before) = index.checked_sub(1) else { return true };
        !matches!(self.steps[before..], [Step::Hold, Step::Place(_), ..] | [_, Step::Edit(Edit::Drag(..)), ..])
    }

    fn size(&self) -> usize {
        self.steps.iter().map(|step| if matches!(step, Step::Edit(Edit::Load(_))) { STEPS_A_POSITION } else { 1 }).sum()
    }

    pub fn validate(&self) -> Result<(), Invalid> {
        self.base.validate()?;
        Invalid::unless(self.size() <= MOST_STEPS, "its undo history is too long")?;
        Invalid::unless(self.done <= self.steps.len(), "it has taken more steps than it remembers")
    }
}
