//! A rival who plays as a person does: looks over one unit at a time, walks to what it finds, and sometimes slips.

use super::{action::Deed, state::Duel};
use crate::rules::{
    Rng, Strength,
    sudoku::{Cell, Digit, Digits, Grid, Unit, logic::Board},
};

/// Times are in ticks, and chances in hundredths.
struct Skill {
    /// To look over a unit, for each of its blanks and one more.
    look: u32,
    /// The chance of seeing a digit that can be placed in the unit.
    sharpness: usize,
    /// To move by one cell.
    step: u32,
    /// To choose the digit, once there.
    aim: u32,
    /// The chance of writing another digit than it meant to.
    slips: usize,
}

/// By [`Strength`].
const SKILLS: [Skill; 5] = [
    Skill { look: 260, sharpness: 62, step: 40, aim: 230, slips: 18 },
    Skill { look: 130, sharpness: 70, step: 28, aim: 135, slips: 13 },
    Skill { look: 70, sharpness: 79, step: 18, aim: 75, slips: 9 },
    Skill { look: 39, sharpness: 88, step: 12, aim: 46, slips: 5 },
    Skill { look: 22, sharpness: 95, step: 8, aim: 28, slips: 2 },
];

/// It picks this many units at random, and looks at the fullest.
const UNITS_COMPARED: usize = 3;

/// All that the bot is shown: what is on the paper, and how its own seat stands.
struct Sight {
    entries: Grid,
    /// For each cell, the digits that are crossed out there.
    tried: [Digits; 81],
    cursor: Cell,
    is_locked_out: bool,
}

impl Sight {
    fn of(duel: &Duel, seat: usize) -> Self {
        let mut tried = [Digits::NONE; 81];
        Cell::all().for_each(|cell| tried[cell.index()] = duel.tried(cell));
        Self { entries: duel.entries(), tried, cursor: duel.cursor(seat), is_locked_out: duel.lockout_left(seat) > 0 }
    }

    fn untried(&self, cell: Cell) -> Digits {
        Digits::ALL - self.tried[cell.index()]
    }
}

#[derive(Clone, Copy)]
enum Task {
    Choosing,
    Looking(Unit),
    Walking(Cell, Digit),
    Aiming(Cell, Digit),
}

pub struct Bot {
    seat: usize,
    skill: &'static Skill,
    rng: Rng,
    task: Task,
    pause: u32,
    /// The units in which it has found nothing since it last found a digit.
    searched: Vec<Unit>,
}

impl Bot {
    /// Its habits come from the givens and the clock, so that it needs nothing saved.
    pub fn new(duel: &Duel, seat: usize, strength: Strength) -> Self {
        let rng = Rng::new(duel.ticks().into(), &format!("sudoku.duel.{seat}.{}", duel.givens()));
        Self { seat, skill: &SKILLS[strength as usize], rng, task: Task::Choosing, pause: 0, searched: Vec::new() }
    }

    /// One tick, in which it looks at one unit at most.
    pub fn step(&mut self, duel: &Duel) -> Option<Deed> {
        if self.pause > 0 {
            self.pause -= 1;
            return None;
        }
        self.go_on(&Sight::of(duel, self.seat))
    }

    fn go_on(&mut self, sight: &Sight) -> Option<Deed> {
        match self.task {
            Task::Choosing => self.choose_unit(sight),
            Task::Looking(unit) => return self.look(unit, sight),
            // The rival got there first.
            Task::Walking(cell, _) | Task::Aiming(cell, _) if sight.entries.get(cell).is_some() => {
                self.begin(Task::Choosing, self.skill.look);
            }
            Task::Walking(cell, _) if cell != sight.cursor => {
                self.begin(self.task, self.skill.step);
                return Some(Deed::MoveTo(step_towards(sight.cursor, cell)));
            }
            Task::Walking(..) if sight.is_locked_out => self.begin(self.task, self.skill.step),
            Task::Walking(cell, digit) => self.begin(Task::Aiming(cell, digit), self.skill.aim),
            Task::Aiming(cell, meant) => {
                self.begin(Task::Choosing, self.skill.step);
                return Some(Deed::Write(self.perhaps_slip(cell, meant, sight)));
            }
        }
        None
    }

    /// No two pauses are alike: each is from half to one and a half times `usual`.
    fn begin(&mut self, task: Task, usual: u32) {
        (self.task, self.pause) = (task, usual / 2 + self.rng.below(usual as usize) as u32);
    }

    fn choose_unit(&mut self, sight: &Sight) {
        let blanks = sight.entries.blanks();
        let blanks_in = |unit: &Unit| (unit.cells() & blanks).size();
        let open = Vec::from_iter(Unit::all().filter(|unit| blanks_in(unit) > 0 && !self.searched.contains(unit)));
        let compared = (0..UNITS_COMPARED).filter_map(|_| self.rng.pick(&open).copied());
        match compared.min_by_key(blanks_in) {
            Some(unit) => self.begin(Task::Looking(unit), self.skill.look * (blanks_in(&unit) as u32 + 1)),
            None => self.guess(sight),
        }
    }

    /// When it sees nothing, its cursor drifts towards where it was looking.
    fn look(&mut self, unit: Unit, sight: &Sight) -> Option<Deed> {
        let board = Board::new(&sight.entries);
        let singles = singles(unit, &board);
        let seen = self.rng.pick(&singles).copied().filter(|_| self.rng.chance(self.skill.sharpness, 100));
        if let Some((cell, digit)) = seen {
            self.set_out(cell, digit);
            return None;
        }
        self.searched.push(unit);
        self.task = Task::Choosing;
        let blank = (unit.cells() & board.blanks()).next().filter(|&blank| blank != sight.cursor)?;
        Some(Deed::MoveTo(step_towards(sight.cursor, blank)))
    }

    /// Once it has looked everywhere in vain, it tries a digit in the cell that has fewest.
    fn guess(&mut self, sight: &Sight) {
        let board = Board::new(&sight.entries);
        let Some(cell) = board.easiest_blank() else { return };
        if let Some(&digit) = self.rng.pick(&Vec::from_iter(board.digits(cell) & sight.untried(cell))) {
            self.set_out(cell, digit);
        }
    }

    fn set_out(&mut self, cell: Cell, digit: Digit) {
        self.searched.clear();
        self.begin(Task::Walking(cell, digit), self.skill.step);
    }

    /// A slip is a digit that the cell's box still lacks, as if a row or a column had gone unchecked.
    fn perhaps_slip(&mut self, cell: Cell, meant: Digit, sight: &Sight) -> Digit {
        let in_box: Digits = cell.units()[0].cells().filter_map(|other| sight.entries.get(other)).collect();
        let others = Vec::from_iter(sight.untried(cell) - in_box - Digits::of(meant));
        self.rng.pick(&others).copied().filter(|_| self.rng.chance(self.skill.slips, 100)).unwrap_or(meant)
    }
}

/// The digits that have one place left in `unit`, and its cells that have one digit left.
fn singles(unit: Unit, board: &Board) -> Vec<(Cell, Digit)> {
    let hidden = Digit::all().filter_map(|digit| Some((board.places_in(digit, unit).only()?, digit)));
    let naked = (unit.cells() & board.blanks()).filter_map(|cell| Some((cell, board.digits(cell).only()?)));
    hidden.chain(naked).collect()
}

/// One push of a stick, along the longer way that is left.
fn step_towards(from: Cell, to: Cell) -> Cell {
    let step = |from: usize, to: usize| to.clamp(from.saturating_sub(1), from + 1);
    if from.row().abs_diff(to.row()) > from.column().abs_diff(to.column()) {
        Cell::at(step(from.row(), to.row()), from.column())
    } else {
        Cell::at(from.row(), step(from.column(), to.column()))
    }
}
