//! How far a saved game has got.

use crate::{
    games::Headway,
    rules::blocks::{
        Blocks, Goal,
        terms::{DIG_ROWS, MARATHON_LINES, SPRINT_LINES},
    },
    text::menu as text,
};

pub fn of(game: &Blocks) -> Headway {
    let lines = game.players()[0].lines();
    let (caption, done, total) = match game.terms().goal {
        Goal::Marathon => (text::HEADWAY_LINES, lines, Some(MARATHON_LINES)),
        Goal::Sprint => (text::HEADWAY_LINES, lines, Some(SPRINT_LINES)),
        Goal::Dig => (text::HEADWAY_ROWS, DIG_ROWS.saturating_sub(game.rows_to_dig()), Some(DIG_ROWS)),
        _ => (text::HEADWAY_LINES, lines, None),
    };
    Headway { caption, done: done as usize, total: total.map(|total| total as usize) }
}
