//! The text that is copied: the marks without the letters, under a line that names the deal.

use crate::{
    games::{
        Deal, Role,
        words::{view::tiles::Face, wording},
    },
    rules::words::{Round, TRIES},
    text::words as text,
};

pub fn text(round: &Round, deal: &Deal) -> String {
    let square = |mark| Face::of(Some(mark), deal.settings).square();
    let rows = (0..round.guesses().len()).map(|row| round.marks(row).into_iter().map(square).collect::<String>());
    format!("{}\n\n{}", heading(round, deal).trim_end(), rows.collect::<Vec<_>>().join("\n"))
}

fn heading(round: &Round, deal: &Deal) -> String {
    let (mode, seed, tries, limit) = (deal.mode.title, deal.seed, wording::tries(round), TRIES);
    let hints = "💡".repeat(usize::from(round.is_meaning_shown()) + usize::from(round.place_shown().is_some()));
    if deal.mode.role == Role::Daily {
        text::ShareDaily { mode, date: deal.date(), tries, limit, hints }.text()
    } else {
        text::ShareSeed { mode, seed: seed.to_string(), tries, limit, hints }.text()
    }
}
