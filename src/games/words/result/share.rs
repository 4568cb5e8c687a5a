//! The text that is copied: the marks without the letters, under a line that names the deal.

use crate::{
    games::{
        Deal, Role,
        words::{view::tiles::Face, wording},
    },
    rules::words::{Difficulty, Round, Word},
    text::{words as text, words_play},
};

/// It fills the rows of a board that was found before the one beside it.
const NO_TILE: &str = "⬜";

pub fn text(round: &Round, deal: &Deal) -> String {
    let answers = Vec::from_iter(round.answers());
    let grids = answers.chunks(2).map(|boards| grid(round, boards, deal));
    Vec::from_iter([heading(round, deal).trim_end().to_owned()].into_iter().chain(grids)).join("\n\n")
}

/// The boards of these answers, side by side.
fn grid(round: &Round, answers: &[Word], deal: &Deal) -> String {
    let squares = |answer: Word, row| match round.marks_against(answer, row) {
        marks if marks.is_empty() => NO_TILE.repeat(answer.len()),
        marks => marks.into_iter().map(|mark| Face::of(Some(mark), deal.settings).square()).collect(),
    };
    let rows = answers.iter().map(|&answer| round.guesses_at(answer).len()).max().unwrap_or(0);
    let line = |row| Vec::from_iter(answers.iter().map(|&answer| squares(answer, row))).join(" ");
    Vec::from_iter((0..rows).map(line)).join("\n")
}

fn heading(round: &Round, deal: &Deal) -> String {
    let (mode, seed, tries) = (deal.mode.title, deal.seed.to_string(), wording::tries(round));
    let Some(limit) = round.tries() else { return words_play::ShareEvasive { mode, tries }.text() };
    let hints = "💡".repeat(usize::from(round.is_meaning_shown()) + usize::from(round.place_shown().is_some()));
    if deal.mode.role == Role::Daily {
        let mode = if round.difficulty() == Difficulty::Hard { words_play::HARD_DAILY } else { mode };
        text::ShareDaily { mode, date: deal.date(), tries, limit, hints }.text()
    } else if round.variant().is_single() {
        text::ShareSeed { mode, seed, tries, limit, hints }.text()
    } else {
        let boards = Vec::from_iter(round.answers().map(|answer| wording::try_that_found(round, answer))).join(" ");
        words_play::ShareQuad { mode, seed, tries, limit, boards }.text()
    }
}
