//! What the controls need of a game.

use crate::{
    games::Play,
    rules::blocks::{Action, Blocks},
};

/// A game that takes actions: the real one, or the practice field beside the settings.
pub trait Playable {
    fn game(&self) -> &Blocks;
    /// Says whether the rules allowed it.
    fn attempt(&mut self, action: Action) -> bool;
}

impl Playable for Play<'_, Blocks> {
    fn game(&self) -> &Blocks {
        self.rules()
    }

    fn attempt(&mut self, action: Action) -> bool {
        self.act(action).is_ok()
    }
}
