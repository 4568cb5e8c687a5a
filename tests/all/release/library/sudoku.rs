//! `pentacade::rules::sudoku`

use std::{
    error::Error,
    ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign},
    str::FromStr,
};

use pentacade::rules::{
    Invalid, Rules,
    sudoku::{Action, Cell, Digit, Digits, Event, Grade, Grid, Leniency, Rating, Refusal, Sudoku, Unit},
};

use super::{Plain, Stored, assert_displayed_as, assert_stored_as};

implement!(Sudoku: Stored + Rules<Action = Action, Event = Event, Refusal = Refusal>);
implement!(Action: Stored);
implement!(Leniency: Stored + Copy);
implement!(Rating: Stored + Copy + Ord);
implement!(Cell: Stored + Copy + Ord + Default + TryFrom<u8, Error = Invalid>);
implement!(Digit: Stored + Copy + Ord + TryFrom<u8, Error = Invalid>);
implement!(Grid: Stored + Copy + FromStr<Err = Invalid> + TryFrom<String, Error = Invalid>);
implement!(Digits: Stored + Copy + Default + TryFrom<u32, Error = Invalid> + Iterator<Item = Digit> + FromIterator<Digit>);
implement!(Digits: BitAnd<Output = Digits> + BitOr<Output = Digits> + Sub<Output = Digits> + BitOrAssign + SubAssign);
implement!(Event, Grade, Unit: Plain + Copy);
implement!(Refusal: Plain + Copy + Error);

const _: fn(Grade, u64, Leniency) -> Sudoku = Sudoku::generate;
const _: fn(Leniency) -> Sudoku = Sudoku::blank;
const _: fn(&Sudoku) -> &Grid = Sudoku::givens;
const _: fn(&Sudoku) -> &Grid = Sudoku::entries;
const _: fn(&Sudoku) -> Option<&Grid> = Sudoku::solution;
const _: fn(&Sudoku) -> Option<Rating> = Sudoku::rating;
const _: fn(&Sudoku, Cell) -> Digits = Sudoku::notes;
const _: fn(&Sudoku) -> &[(Cell, Digit)] = Sudoku::mistakes;
const _: fn(&Sudoku) -> Option<u32> = Sudoku::hints_left;

// These are called here because they are `const fn`.
const CELL: Cell = Cell::at(8_usize, 1_usize);
const DIGIT: Digit = Digit::new(4_u8).unwrap();
const NUMBERS: [usize; 4] = [CELL.index(), CELL.row(), CELL.column(), DIGIT.index()];
const UNITS: [Unit; 3] = CELL.units();
const _: Option<Digit> = Grid::get(&Grid::EMPTY, CELL);
const _: Option<Grade> = Rating(42).grade();

const _: fn() -> Vec<Cell> = || Cell::all().collect();
const _: fn() -> Vec<Digit> = || Digit::all().collect();
const _: fn(u8) -> Rating = Rating;
const _: fn(Grid) -> String = String::from;
const _: fn(Digits) -> u32 = u32::from;

const _: [fn(Cell) -> Event; 5] = [Event::Set, Event::Wrong, Event::Erased, Event::Undone, Event::Redone];
const _: [fn(Cell, Digit) -> Event; 2] = [Event::Right, Event::Noted];
const _: [Event; 6] = [Event::Mistake, Event::Rewritten, Event::Hinted, Event::Started, Event::Won, Event::Lost];
const _: fn(Unit, Cell) -> Event = Event::UnitFinished;
const _: fn(Digit) -> Event = Event::DigitFinished;

#[test]
fn a_seed_generates_the_same_puzzle() {
    let game = Sudoku::generate(Grade::Easy, 7, Leniency::Strict);
    assert_eq!(
        game.givens().to_string(),
        "39.62.5785.8...246.6475.3.961.5.9.8..4.862.5..3.4.1.921.6.4583.487...9.5953.87.61"
    );
}

#[test]
fn cells_and_ratings_mean_what_they_did() {
    assert_eq!(NUMBERS, [73, 8, 1, 3]);
    let grades = [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert, Grade::Master];
    assert_eq!([15, 23, 39, 61, 75].map(|tenths| Rating(tenths).grade()), grades.map(Some));
    assert_eq!(Rating(83).grade(), None);
}

#[test]
fn actions_are_stored_as_released() {
    assert_stored_as(
        &[Action::Enter(CELL, DIGIT), Action::Erase(CELL), Action::Note(CELL, DIGIT), Action::Reveal(CELL)],
        r#"[{"enter": [73, 4]}, {"erase": 73}, {"note": [73, 4]}, {"reveal": 73}]"#,
    );
    let set_notes = Action::SetNotes(vec![(CELL, Digits::try_from(159).unwrap())]);
    assert_stored_as(
        &[Action::FillNotes, set_notes, Action::Undo, Action::Redo, Action::Hint],
        r#"["fill_notes", {"set_notes": [[73, 159]]}, "undo", "redo", "hint"]"#,
    );
    assert_stored_as(
        &[Action::Load(Grid::EMPTY), Action::Start { solution: Grid::EMPTY, rating: Rating(42) }],
        &r#"[{"load": "GRID"}, {"start": {"solution": "GRID", "rating": 42}}]"#.replace("GRID", &".".repeat(81)),
    );
    assert_stored_as(&[Leniency::Strict, Leniency::Relaxed], r#"["strict", "relaxed"]"#);
}

#[test]
fn refusals_errors_and_places_read_as_released() {
    assert_displayed_as(&[
        (Refusal::Over, "the game is over"),
        (Refusal::Given, "that digit is given, and cannot change"),
        (Refusal::Filled, "that cell already has a digit"),
        (Refusal::NoChange, "that changes nothing"),
        (Refusal::NothingToUndo, "there is nothing to undo"),
        (Refusal::NothingToRedo, "there is nothing to redo"),
        (Refusal::NoHints, "there are no hints left"),
        (Refusal::NotStarted, "the puzzle has not been started"),
        (Refusal::Started, "the puzzle has already been started"),
        (Refusal::NotTheSolution, "that is not the solution"),
        (Refusal::AlreadySolved, "the puzzle is already solved"),
    ]);
    assert_displayed_as(&[
        (Cell::try_from(81).unwrap_err(), "a cell is numbered from 0 to 80"),
        (Digit::try_from(0).unwrap_err(), "a digit is from 1 to 9"),
        (Digits::try_from(21).unwrap_err(), "notes are digits from 1 to 9, in order"),
        (Grid::from_str("123").unwrap_err(), "a grid is 81 digits and dots"),
    ]);
    assert_eq!(format!("{CELL} {DIGIT} {}", Rating(42)), "J2 4 4.2");
    assert_eq!(UNITS.map(|unit| unit.to_string()), ["box 7", "row J", "column 2"]);
}
