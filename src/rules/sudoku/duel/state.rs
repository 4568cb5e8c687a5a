//! The state of a duel, and its rules.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{
    action::{Action, Deed, Event, Refusal},
    terms::{LONGEST_LOCKOUT, SEATS, UNIT_POINTS, cell_points, lockout},
};
use crate::rules::{
    Ending, Handicap, Invalid, Lineup, Outcome, Rules,
    sudoku::{Cell, Cells, Digit, Digits, Grid, Rating, Unit, generator::Puzzle},
};

/// Blanks are dug in opposite pairs, so opposite cells are equally near to them.
const STARTS: [Cell; SEATS] = [Cell::at(4, 3), Cell::at(4, 5)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Claim {
    pub seat: usize,
    pub cell: Cell,
    /// How many units it finished.
    pub units: u32,
    pub tick: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Miss {
    pub seat: usize,
    pub cell: Cell,
    pub digit: Digit,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Duel {
    lineup: Lineup,
    givens: Grid,
    solution: Grid,
    rating: Rating,
    cursors: [Cell; SEATS],
    /// The ticks for which each seat still may not write.
    lockouts: [u32; SEATS],
    /// Both are oldest first.
    claims: Vec<Claim>,
    misses: Vec<Miss>,
    ticks: u32,
}

impl Duel {
    pub(crate) fn new(Puzzle { givens, solution, rating }: Puzzle, lineup: Lineup) -> Self {
        let (claims, misses) = (Vec::new(), Vec::new());
        Self { lineup, givens, solution, rating, cursors: STARTS, lockouts: [0; SEATS], claims, misses, ticks: 0 }
    }

    pub fn lineup(&self) -> Lineup {
        self.lineup
    }

    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    pub fn rating(&self) -> Rating {
        self.rating
    }

    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    pub fn cursor(&self, seat: usize) -> Cell {
        self.cursors[seat]
    }

    pub fn lockout_left(&self, seat: usize) -> u32 {
        self.lockouts[seat]
    }

    /// How long ago the seat's lockout began, if it is in one.
    pub fn lockout_served(&self, seat: usize) -> Option<u32> {
        let whole = lockout(self.misses_of(seat).count().checked_sub(1)?);
        (self.lockouts[seat] > 0).then(|| whole.saturating_sub(self.lockouts[seat]))
    }

    pub fn claims(&self) -> &[Claim] {
        &self.claims
    }

    pub fn claims_of(&self, seat: usize) -> impl Iterator<Item = &Claim> {
        self.claims.iter().filter(move |claim| claim.seat == seat)
    }

    pub fn misses_of(&self, seat: usize) -> impl Iterator<Item = &Miss> {
        self.misses.iter().filter(move |miss| miss.seat == seat)
    }

    /// The givens and the claimed digits: all that is on the paper.
    pub fn entries(&self) -> Grid {
        let mut entries = self.givens;
        self.claims.iter().for_each(|claim| entries.set(claim.cell, self.solution.get(claim.cell)));
        entries
    }

    /// The digits that either seat has found to be wrong in `cell`.
    pub fn tried(&self, cell: Cell) -> Digits {
        self.misses.iter().filter(|miss| miss.cell == cell).map(|miss| miss.digit).collect()
    }

    pub fn cells_left(&self) -> usize {
        self.givens.blanks().size() - self.claims.len()
    }

    /// How long it is since a cell was claimed.
    pub fn lull(&self) -> u32 {
        self.ticks - self.claims.last().map_or(0, |claim| claim.tick)
    }

    pub fn worth(&self, claim: &Claim) -> u32 {
        cell_points(self.lineup[claim.seat].handicap) + UNIT_POINTS * claim.units
    }

    pub fn points(&self, seat: usize) -> u32 {
        self.claims_of(seat).map(|claim| self.worth(claim)).sum()
    }

    /// The seat with more points.
    pub fn leader(&self) -> Option<usize> {
        match self.points(0).cmp(&self.points(1)) {
            Ordering::Greater => Some(0),
            Ordering::Less => Some(1),
            Ordering::Equal => None,
        }
    }

    pub fn is_over(&self) -> bool {
        // The last cell finishes all three of its units, so the blanks seldom need counting.
        self.claims.last().is_some_and(|claim| claim.units == 3) && self.cells_left() == 0
    }

    /// Whether `seat` could write any digit where its cursor is.
    pub fn check_writing(&self, seat: usize) -> Result<(), Refusal> {
        match self.entries().get(self.cursors[seat]) {
            _ if self.lockouts[seat] > 0 => Err(Refusal::LockedOut),
            Some(_) => Err(Refusal::Filled),
            None => Ok(()),
        }
    }

    fn write(&mut self, seat: usize, digit: Digit) -> Result<Vec<Event>, Refusal> {
        let (cell, blanks) = (self.cursors[seat], self.entries().blanks());
        self.check_writing(seat)?;
        if self.tried(cell).has(digit) {
            return Err(Refusal::Tried);
        }
        if self.solution.get(cell) != Some(digit) {
            self.lockouts[seat] = lockout(self.misses_of(seat).count());
            self.misses.push(Miss { seat, cell, digit });
            return Ok(vec![Event::Missed { seat, cell, digit }]);
        }
        let units = units_finished(cell, blanks);
        self.claims.push(Claim { seat, cell, units: units.len() as u32, tick: self.ticks });
        let mut events = vec![Event::Claimed { seat, cell, digit }];
        events.extend(units.into_iter().map(|unit| Event::UnitFinished { seat, unit, cell }));
        events.extend(self.is_over().then_some(Event::Ended));
        Ok(events)
    }

    fn validate_claims(&self) -> Result<(), Invalid> {
        let (mut blanks, mut tick) = (self.givens.blanks(), 0);
        for claim in &self.claims {
            Invalid::unless(
                claim.seat < SEATS && blanks.has(claim.cell),
                "a claim is not a seat's, or not of a blank",
            )?;
            let finished = units_finished(claim.cell, blanks).len();
            Invalid::unless(claim.units as usize == finished, "a claim counts units that it did not finish")?;
            Invalid::unless((tick..=self.ticks).contains(&claim.tick), "the claims are out of order")?;
            (blanks, tick) = (blanks - Cells::of(claim.cell), claim.tick);
        }
        Ok(())
    }

    fn validate_misses(&self) -> Result<(), Invalid> {
        let blanks = self.givens.blanks();
        for (index, &Miss { seat, cell, digit }) in self.misses.iter().enumerate() {
            let is_wrong = blanks.has(cell) && self.solution.get(cell) != Some(digit);
            let is_repeated = self.misses[..index].iter().any(|miss| (miss.cell, miss.digit) == (cell, digit));
            Invalid::unless(
                seat < SEATS && is_wrong && !is_repeated,
                "a miss is not a seat's, is right, or is repeated",
            )?;
        }
        Ok(())
    }
}

/// The units in which `cell` is the only one of `blanks`.
fn units_finished(cell: Cell, blanks: Cells) -> Vec<Unit> {
    cell.units().into_iter().filter(|unit| unit.cells() & blanks == Cells::of(cell)).collect()
}

impl Rules for Duel {
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;

    fn apply(&mut self, &Action { seat, deed }: &Action) -> Result<Vec<Event>, Refusal> {
        match deed {
            _ if self.is_over() => Err(Refusal::Over),
            _ if seat >= SEATS => Err(Refusal::NoSuchSeat),
            Deed::MoveTo(cell) if cell == self.cursors[seat] => Err(Refusal::NoChange),
            Deed::MoveTo(cell) => {
                self.cursors[seat] = cell;
                Ok(vec![Event::Moved { seat }])
            }
            Deed::Write(digit) => self.write(seat, digit),
        }
    }

    fn tick(&mut self) -> Vec<Event> {
        if self.is_over() {
            return Vec::new();
        }
        self.ticks = self.ticks.saturating_add(1);
        let freed = (0..SEATS).filter(|&seat| self.lockouts[seat] == 1).map(|seat| Event::Freed { seat }).collect();
        self.lockouts = self.lockouts.map(|left| left.saturating_sub(1));
        freed
    }

    fn score(&self) -> u64 {
        self.points(0).into()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.is_over().then(|| Outcome {
            ending: self.leader().map_or(Ending::Tied, |seat| if seat == 0 { Ending::Won } else { Ending::Lost }),
            score: self.score(),
            ticks: self.ticks,
            assisted: self.lineup[0].handicap != Handicap::NONE,
        })
    }

    fn validate(&self) -> Result<(), Invalid> {
        Invalid::unless(self.lineup.len() == SEATS, "a duel has two seats")?;
        Invalid::unless(self.solution.solves(&self.givens), "the solution does not solve the puzzle")?;
        Invalid::unless(!self.givens.blanks().is_none(), "the puzzle has no blank")?;
        Invalid::unless(self.lockouts.iter().all(|&left| left <= LONGEST_LOCKOUT), "a lockout is too long")?;
        self.validate_claims()?;
        self.validate_misses()
    }
}
