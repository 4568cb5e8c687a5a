//! What to try next, from how the puzzle went.

use crate::{
    games::Advice,
    rules::sudoku::{Grade, HINTS, LIVES, Sudoku},
    text::sudoku as text,
};

pub const ADVICE: Advice<Sudoku> = Advice {
    tips: &[
        (has_repeated_a_given, text::ADVICE_CHECK_ALL_THREE),
        (|game| is_lost(game) && game.hints_left() != Some(0), text::ADVICE_ASK_FOR_A_HINT),
        (could_have_been_strict, text::ADVICE_NOT_RELAXED),
        (|game| !game.mistakes().is_empty(), text::ADVICE_NOTES),
        (|game| game.hints_used() > 0, text::ADVICE_FEWER_HINTS),
        (has_a_harder_grade, text::ADVICE_HARDER),
    ],
    otherwise: text::ADVICE_ONE_DIGIT,
};

fn is_lost(game: &Sudoku) -> bool {
    game.solution() != Some(game.entries())
}

/// Whether a wrong digit was already printed in its row, column or box.
fn has_repeated_a_given(game: &Sudoku) -> bool {
    game.mistakes().iter().any(|&(cell, digit)| !game.givens().candidates(cell).has(digit))
}

fn could_have_been_strict(game: &Sudoku) -> bool {
    !game.is_strict() && game.mistakes().len() < LIVES as usize && game.hints_used() <= HINTS
}

fn has_a_harder_grade(game: &Sudoku) -> bool {
    game.rating().and_then(|rating| rating.grade()).is_some_and(|grade| grade != Grade::Extreme)
}
