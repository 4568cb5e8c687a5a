//! Finding the game that a player's file is for.

use crate::{
    arcade::{
        data::PlayerData,
        game_list::{GAMES, GameRef},
        panics::catch_panic,
    },
    games::{Dealing, Mode, Role},
    text::files as text,
};

/// The round that `file` holds, such as a Sudoku puzzle, or the reason why it holds none.
pub fn read_own_puzzle(file: &[u8], data: &PlayerData) -> Result<(GameRef, &'static Mode, Dealing), String> {
    let read = |&game: &GameRef| {
        let dealing = game.import(file, data.settings(), &data.progress(game.info()).memory)?;
        Some((game, game.info().mode_with(Role::Own)?, dealing))
    };
    let (game, mode, dealing) = catch_panic(|| GAMES.iter().find_map(read))?.ok_or(text::NO_GAME_READS_IT)?;
    Ok((game, mode, dealing?))
}
