//! The games, in the order of their cabinets.

use crate::games::{Cartridge, Mode, blocks, cartridge, moon, shades, sudoku, words};

pub type GameRef = &'static dyn Cartridge;

pub static GAMES: &[GameRef] = &[
    cartridge::<blocks::BlocksGame>(),
    cartridge::<words::Words>(),
    cartridge::<sudoku::Desk>(),
    cartridge::<moon::HalfMoon>(),
    cartridge::<shades::OddShade>(),
];

fn find(id: &str) -> Option<GameRef> {
    GAMES.iter().copied().find(|game| game.info().id == id)
}

/// A game and mode that someone named, or a message that lists the choices.
pub fn look_up(game: &str, mode: Option<&str>) -> Result<(GameRef, &'static Mode), String> {
    let unknown =
        |kind, name, known: Vec<&str>| format!("there is no {kind} `{name}`; choose from {}", known.join(", "));
    let game = find(game).ok_or_else(|| unknown("game", game, GAMES.iter().map(|game| game.info().id).collect()))?;
    let modes = game.info().modes;
    let mode = mode.unwrap_or(modes[0].id);
    Ok((game, game.info().mode(mode).ok_or_else(|| unknown("mode", mode, modes.iter().map(|mode| mode.id).collect()))?))
}
