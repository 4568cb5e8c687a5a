//! A place to start from: a stack, a held piece, and the pieces to come.

use serde::{Deserialize, Serialize};

pub(crate) use super::bag::MOST_QUEUED;
use super::{Kind, Player, scoring::Chain, stack::Stack};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Position {
    pub stack: Stack,
    pub hold: Option<Kind>,
    /// The piece in play, then those after it. A game takes the first [`MOST_QUEUED`], and deals bags after them.
    pub queue: Vec<Kind>,
    pub chain: Chain,
}

impl Position {
    /// Where a player is now, as far as they can see.
    pub fn of(player: &Player) -> Self {
        let queue = player.piece().map(|piece| piece.kind).into_iter().chain(player.previews().iter().copied());
        Self { stack: player.field.stack.clone(), hold: player.hold(), queue: queue.collect(), chain: player.chain() }
    }
}
