//! How far a saved game has got.

use crate::{
    games::Headway,
    rules::blocks::{Blocks, Goal, master::SUMMIT, terms::MARATHON_LINES},
    text::{blocks, menu as text},
};

pub fn of(game: &Blocks) -> Headway {
    let lines = game.players()[0].lines();
    let (raced, length) = game.race_progress();
    let (caption, done, total) = match game.terms().goal {
        Goal::Marathon => (text::HEADWAY_LINES, lines, Some(MARATHON_LINES)),
        Goal::Sprint => (text::HEADWAY_LINES, raced, Some(length)),
        Goal::Dig => (text::HEADWAY_ROWS, raced, Some(length)),
        Goal::Master => (blocks::HEADWAY_CLIMB, game.climb(), Some(SUMMIT)),
        _ => (text::HEADWAY_LINES, lines, None),
    };
    Headway { caption, done: done as usize, total: total.map(|total| total as usize) }
}
