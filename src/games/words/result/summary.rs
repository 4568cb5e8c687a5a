//! What the console says of a finished round.

use std::collections::BTreeSet;

use super::{advice, share};
use crate::{
    games::{Deal, Fact, Figure, Summary, words::wording},
    rules::{
        Rules,
        words::{Mark, Round, Variant},
    },
    text::{result, words as text, words_play},
    ui::format,
};

pub fn of(round: &Round, deal: &Deal) -> Summary {
    Summary {
        share_text: Some(share::text(round, deal)),
        bucket: histogram_bar(round),
        ..Summary::new(wording::verdict(round), figure(round), advice::of(round).on(round), facts(round))
    }
}

/// The histogram counts wins by their number of guesses.
pub fn histogram_bar(round: &Round) -> Option<u32> {
    round.is_won().then_some(round.guesses().len() as u32)
}

/// A loss scores nothing, so it shows how near its best guess came.
fn figure(round: &Round) -> Figure {
    match round.variant() {
        Variant::Evasive { .. } => {
            return Figure::Count { caption: text::RESULT_TRIES.into(), count: round.guesses().len() as u64 };
        }
        _ if round.is_won() => return Figure::points(round.score()),
        Variant::Quad { .. } => {
            return Figure::Count { caption: words_play::RESULT_WORDS_FOUND.into(), count: found(round) };
        }
        Variant::Single => {}
    }
    let in_place = |row| round.marks(row).into_iter().filter(|&mark| mark == Mark::Exact).count() as u64;
    let count = (0..round.guesses().len()).map(in_place).max().unwrap_or(0);
    Figure::Count { caption: text::ResultLettersPlaced { letters: round.answer().len() }.text(), count }
}

fn found(round: &Round) -> u64 {
    round.answers().filter_map(|answer| round.row_of(answer)).count() as u64
}

fn facts(round: &Round) -> Vec<Fact> {
    let hints = u8::from(round.is_meaning_shown()) + u8::from(round.place_shown().is_some());
    let (ticks, guesses) = (round.outcome().map_or(0, |outcome| outcome.ticks), round.guesses());
    let letters = BTreeSet::from_iter(guesses.iter().flat_map(|guess| guess.letters()));
    let tries = round.tries().map(|limit| text::CardTryNumber { number: guesses.len(), limit }.text());
    let first = [
        tries.map(|tries| Fact::new(text::RESULT_TRIES, tries)),
        Some(Fact::new(result::TIME, format::clock(ticks))),
        round.variant().is_single().then(|| Fact::new(text::RESULT_HINTS, hints.to_string())),
    ];
    let rest = [
        Fact::new(text::RESULT_OPENING, guesses.first().map(|&first| wording::in_capitals(first)).unwrap_or_default()),
        Fact::new(text::RESULT_LETTERS_TRIED, letters.len().to_string()),
        Fact::new(text::RESULT_SECONDS_A_GUESS, format::seconds_each(ticks, guesses.len() as u64)),
    ];
    first.into_iter().flatten().chain(rest).collect()
}
