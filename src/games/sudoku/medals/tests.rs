//! Every medal can be earned, and none by a near miss.

use crate::{
    games::{
        medal_trial::{Trial, assert_every_medal_is_earned},
        sudoku::SudokuGame,
    },
    rules::sudoku::{Action, Cell, Digit, Leniency, Sudoku},
};

type Attempt = Trial<SudokuGame>;

fn deal(mode: &str) -> Attempt {
    Trial::deal(mode, 1, &[], &Default::default())
}

fn answer(trial: &Attempt, cell: Cell) -> Digit {
    trial.rules.solution().unwrap().get(cell).unwrap()
}

/// Fills the blanks in the order of their `rank`.
fn solve_by<K: Ord>(mut trial: Attempt, rank: impl Fn(Cell, Digit) -> K) -> Attempt {
    let mut blanks = Vec::from_iter(Cell::all().filter(|&cell| !trial.rules.is_solved(cell)));
    blanks.sort_by_key(|&cell| rank(cell, answer(&trial, cell)));
    blanks.into_iter().for_each(|cell| trial.act(Action::Enter(cell, answer(&trial, cell))));
    trial
}

fn solve(trial: Attempt) -> Attempt {
    solve_by(trial, |_, _| ())
}

/// The puzzle of `dealt`, copied in as the player's own.
fn copy_of(dealt: &Attempt) -> Attempt {
    let mut trial = Trial::of("custom", Sudoku::blank(Leniency::Strict));
    trial.act(Action::Load(*dealt.rules.givens()));
    trial.act(Action::Start { solution: *dealt.rules.solution().unwrap(), rating: dealt.rules.rating().unwrap() });
    trial
}

fn first_blank(trial: &Attempt) -> Cell {
    Cell::all().find(|&cell| !trial.rules.is_solved(cell)).unwrap()
}

#[test]
fn every_medal_is_earned_by_play() {
    let easy = deal("easy");
    let crossing = first_blank(&easy);
    let is_peer = |cell: Cell| cell.units().iter().any(|unit| crossing.units().contains(unit));
    assert_every_medal_is_earned(&[
        ("own", solve(copy_of(&easy))),
        ("first-grid flawless quick-easy three-at-once", solve_by(easy, |cell, _| (!is_peer(cell), cell == crossing))),
        ("daily", solve(deal("daily"))),
        ("hard quick-hard one-digit", solve_by(deal("hard"), |_, digit| Digit::all().position(|other| other == digit))),
        ("expert", solve(deal("expert"))),
        ("master flawless-master", solve(deal("master"))),
    ]);
}

#[test]
fn a_hint_a_mistake_or_a_tick_too_many_costs_its_medal() {
    let mut hinted = deal("easy");
    hinted.act(Action::Reveal(first_blank(&hinted)));
    let (mut mistaken, mut slow) = (deal("easy"), deal("easy"));
    let cell = first_blank(&mistaken);
    mistaken.act(Action::Enter(cell, Digit::all().find(|&digit| digit != answer(&mistaken, cell)).unwrap()));
    slow.wait(5 * 60 * 60 + 1);
    let earned =
        [hinted, mistaken, slow].map(solve).map(|trial| ["flawless", "quick-easy"].map(|id| trial.has_earned(id)));
    assert_eq!(earned, [[false, false], [false, true], [true, false]]);
}

#[test]
fn a_players_own_puzzle_earns_only_its_own_medal() {
    assert_eq!(solve(copy_of(&deal("easy"))).earned_by(0), ["own"]);
}
