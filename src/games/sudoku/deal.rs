//! The ways in which a puzzle arrives: generated, brought by the player, or staged for the benchmark.

use super::{
    info::{
        modes,
        settings::{CHECKING, RELAXED},
    },
    verification::start_of_own_puzzle,
    wording::{self, Shown},
};
use crate::{
    games::{Choices, Deal, Dealer, OwnPuzzles, Role, Scene, deal_at_once, dealt},
    rules::{
        Rules,
        sudoku::{
            Action, Checking, Colour, Generator, Grade, Grid, Leniency, Link, Marking, Rating, Sudoku,
            logic::{Effort, Grader},
            reader,
        },
    },
    settings::Settings,
};

/// The work that dealing may do in one tick.
pub const DEALING_BUDGET: Effort = 1600;

pub const SCENES: &[Scene<Sudoku>] = &[
    Scene { name: "deal", mode: modes::of(Grade::Master), start: None },
    Scene { name: "deal-extreme", mode: modes::of(Grade::Extreme), start: None },
    Scene { name: "notes", mode: modes::of(Grade::Master), start: Some(full_of_notes) },
    Scene { name: "colours", mode: modes::of(Grade::Master), start: Some(full_of_colours) },
];

pub const OWN_PUZZLES: OwnPuzzles<Sudoku> =
    OwnPuzzles { read: read_file, retry: restart_if_unsolved, start_of: start_of_own_puzzle };

pub fn dealer(deal: &Deal) -> Dealer<Sudoku> {
    dealer_with(Generator::new, deal)
}

pub fn earlier_dealer(deal: &Deal) -> Dealer<Sudoku> {
    dealer_with(Generator::earlier, deal)
}

fn dealer_with(new_generator: fn(Grade, u64) -> Generator, deal: &Deal) -> Dealer<Sudoku> {
    let checking = checking(deal.settings);
    let (grade, leniency) = match modes::grade_of(deal.mode) {
        Some(grade) if deal.mode.role == Role::Daily => (grade, Leniency::Strict),
        Some(grade) => (grade, leniency(deal.settings)),
        None => return dealt(Sudoku::blank(leniency(deal.settings)).with_checking(checking)),
    };
    let mut generator = new_generator(grade, deal.seed);
    Box::new(move || generator.work(DEALING_BUDGET).map(|puzzle| puzzle.into_game(leniency).with_checking(checking)))
}

pub fn choices(start: &Sudoku) -> Choices<()> {
    Choices::of(&[(RELAXED, (!start.is_strict()).into()), (CHECKING, start.checking() as i32)])
}

fn checking(settings: &Settings) -> Checking {
    Checking::ALL[settings.get(&CHECKING) as usize]
}

fn leniency(settings: &Settings) -> Leniency {
    if settings.is_on(&RELAXED) { Leniency::Relaxed } else { Leniency::Strict }
}

fn read_file(file: &[u8], settings: &Settings) -> Result<Dealer<Sudoku>, String> {
    let position = reader::first_position(file).map_err(|error| wording::read_error(&error, Shown::AfterFileName))?;
    let (mut dealer, checking) = (own_dealer(position.givens, leniency(settings))?, checking(settings));
    let restoration = position.restoration();
    Ok(Box::new(move || {
        let mut game = dealer()?.with_checking(checking);
        // It is refused if there is no progress, or nothing left to do. The puzzle then starts from its givens.
        game.apply(&restoration).ok();
        Some(game)
    }))
}

/// A game of someone's own puzzle, or the reason why it is not one.
pub fn own_game(puzzle: Grid, leniency: Leniency) -> Result<Sudoku, String> {
    own_dealer(puzzle, leniency).map(deal_at_once)
}

/// The same a little in each tick, since rating a hard puzzle takes longer than one.
fn own_dealer(puzzle: Grid, leniency: Leniency) -> Result<Dealer<Sudoku>, String> {
    let solution = puzzle.solve().map_err(|flaw| wording::flaw(flaw, Shown::AfterFileName))?;
    let started = move |rating| {
        let mut game = Sudoku::blank(leniency);
        for action in [Action::Load(puzzle), Action::Start { solution, rating }] {
            game.apply(&action).map_err(|refusal| wording::refusal(refusal, Shown::AfterFileName))?;
        }
        Ok::<_, String>(game)
    };
    // No refusal depends on the rating, so any is given at once.
    started(Rating::UNFINISHED)?;
    let mut grader = Grader::new(&puzzle);
    Ok(Box::new(move || started(grader.work(&mut { DEALING_BUDGET })?.rating).ok()))
}

fn restart_if_unsolved(game: &Sudoku) -> Option<Sudoku> {
    game.afresh().filter(|_| game.solution() != Some(game.entries()))
}

fn full_of_notes() -> Sudoku {
    let mut game = Sudoku::generate(Grade::Master, 1, Leniency::Relaxed);
    game.apply(&Action::FillNotes).expect("a new puzzle has no notes");
    game
}

/// Every blank is coloured, and a chain runs through them all.
fn full_of_colours() -> Sudoku {
    let mut game = full_of_notes();
    let ends = Vec::from_iter(game.entries().blanks().filter_map(|cell| Some((cell, game.notes(cell).next()?))));
    for (pair, colour) in ends.windows(2).zip(Colour::ALL.into_iter().cycle()) {
        let link = Link { from: pair[0], to: pair[1], is_strong: (colour as usize).is_multiple_of(2) };
        for marking in [Marking::Link(link), Marking::Cells(vec![link.to.0], colour)] {
            game.apply(&Action::Mark(marking)).expect("a puzzle has fewer blanks than there may be links");
        }
    }
    game
}
