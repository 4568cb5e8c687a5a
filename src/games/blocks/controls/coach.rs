//! Zen's hint: where the bot would put the piece.

use crate::rules::blocks::{
    Blocks, Piece,
    bot::{Effort, Search, Situation, Weights},
};

/// A search that takes a fifth of a second.
const EFFORT: Effort = Effort { width: 200, ..Effort::FULL };

#[derive(Default)]
pub struct Coach {
    /// The situation that was asked about, and the search of it so far.
    thinking: Option<(Situation, Search)>,
}

impl Coach {
    pub fn ask(&mut self, game: &Blocks) {
        self.thinking = Situation::of(&game.players()[0]).map(|situation| {
            let search = Search::new(&situation, EFFORT, &Weights::TUNED);
            (situation, search)
        });
    }

    /// Searches for a tick, and gives the answer once there is one. It gives up if the stack has changed.
    pub fn think(&mut self, game: &Blocks) -> Option<Piece> {
        self.thinking.take_if(|(asked, _)| asked.board != *game.players()[0].board());
        let (_, search) = self.thinking.take_if(|(_, search)| search.advance(Search::BOARDS_A_TICK))?;
        search.best().map(|best| best.piece)
    }
}
