//! What the console says of a finished puzzle.

use super::advice::ADVICE;
use crate::{
    games::{Fact, Figure, Mode, Summary, sudoku::wording},
    rules::{
        Ending, Rules,
        sudoku::{Cells, HINTS, Sudoku},
    },
    text::{result, sudoku as text, sudoku_tools as tools},
    ui::format,
};

pub fn of(game: &Sudoku, mode: &Mode) -> Summary {
    let blanks = game.givens().blanks().size();
    let (verdict, figure, lesser) = match game.outcome() {
        Some(outcome) if outcome.ending == Ending::Lost => (
            text::LOST,
            Figure::Count { caption: text::ResultFilledOutOf { blanks }.text(), count: game.score() },
            Fact::new(result::TIME, format::clock(game.ticks())),
        ),
        outcome => (
            if game.mistakes().is_empty() && outcome.is_some_and(|won| !won.assisted) {
                text::FLAWLESS
            } else {
                text::SOLVED
            },
            Figure::Time(game.ticks()),
            Fact::new(text::RESULT_FILLED, blanks.to_string()),
        ),
    };
    let plain = Summary::new(verdict, figure, ADVICE.on(game), facts(lesser, game));
    Summary { again: text::RESULT_AGAIN, share_text: share_text(game, mode), is_purist: game.is_purist(), ..plain }
}

fn facts(first: Fact, game: &Sudoku) -> Vec<Fact> {
    let used = game.hints_used();
    let hints = if game.is_strict() { text::ResultHintsUsed { used, allowed: HINTS }.text() } else { used.to_string() };
    let mistakes = Fact::new(text::RESULT_MISTAKES, game.mistakes().len().to_string());
    let rating = game.rating().filter(|&rating| wording::is_worth_a_number(rating));
    let rating = rating.map(|_| Fact::new(text::RESULT_RATING, wording::rating(game)));
    let givens = Fact::new(text::RESULT_GIVENS, (Cells::ALL - game.givens().blanks()).size().to_string());
    let pace = (game.score() > 0)
        .then(|| Fact::new(text::RESULT_SECONDS_A_CELL, format::seconds_each(game.ticks(), game.score())));
    [first, mistakes, Fact::new(text::RESULT_HINTS, hints), givens].into_iter().chain(pace).chain(rating).collect()
}

fn share_text(game: &Sudoku, mode: &Mode) -> Option<String> {
    let outcome = game.outcome()?;
    let (mode, rating, puzzle) = (mode.title, game.rating()?.to_string(), game.givens().to_string());
    Some(match outcome.ending {
        Ending::Won if game.is_purist() => {
            tools::SharePurist { mode, rating, time: format::clock(outcome.ticks), puzzle }.text()
        }
        Ending::Won => text::ShareSolved { mode, rating, time: format::clock(outcome.ticks), puzzle }.text(),
        _ => text::ShareUnsolved { mode, rating, puzzle }.text(),
    })
}
