//! The games, in the order of their cabinets, and then the Pentathlon.

use super::pentathlon::PentathlonGame;
use crate::{
    games::{self, AnyGame, Mode, erased, with_match},
    rules::Lineup,
    text::console as text,
};

pub type GameRef = &'static dyn AnyGame;

pub static GAMES: &[GameRef] = &[
    &games::blocks::BLOCKS,
    with_match::<games::words::WordsGame, games::words::DuelGame>(),
    &games::sudoku::SUDOKU,
    erased::<games::moon::MoonGame>(),
    &games::shades::SHADES,
    PENTATHLON,
];

pub const PENTATHLON: GameRef = erased::<PentathlonGame>();

/// Whether it is one of the five games, and not the Pentathlon.
pub fn has_cabinet(game: &GameRef) -> bool {
    game.info().id != PENTATHLON.info().id
}

/// A game and mode that someone named, or a message that lists the choices.
pub fn look_up(game: &str, mode: Option<&str>) -> Result<(GameRef, &'static Mode), String> {
    let Some(&game) = GAMES.iter().find(|known| known.info().id == game) else {
        let choices = GAMES.iter().map(|game| game.info().id).collect::<Vec<_>>().join(", ");
        return Err(text::UnknownGame { name: game, choices }.text());
    };
    let modes = game.info().modes;
    let name = mode.unwrap_or(modes[0].id);
    let Some(mode) = game.info().mode(name) else {
        let choices = modes.iter().map(|mode| mode.id).collect::<Vec<_>>().join(", ");
        return Err(text::UnknownMode { name, choices }.text());
    };
    Ok((game, mode))
}

/// A line-up that someone wrote, or why `mode` cannot have it.
pub fn read_lineup(written: &str, mode: &Mode) -> Result<Lineup, String> {
    let lineup = written.parse::<Lineup>().map_err(|bad| bad.to_string())?;
    mode.admit(&lineup).map(|()| lineup).map_err(|invalid| invalid.to_string())
}
