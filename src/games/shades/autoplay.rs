//! The bot at the controls, for demos and the benchmark.

use super::controls::Cursor;
use crate::{
    games::Play,
    rules::shades::{Bot, Event, Shades},
};

/// The bot is slowed to a pace that is good to watch.
const REACTION_TICKS: u32 = 36;
const TICKS_PER_MOVE: u32 = 6;

/// Whether a bot moves on this tick of a grid.
pub fn is_due(ticks: u32) -> bool {
    ticks >= REACTION_TICKS && ticks.is_multiple_of(TICKS_PER_MOVE)
}

#[derive(Default)]
pub struct Autoplay {
    bot: Bot,
    ticks_on_this_grid: u32,
}

impl Autoplay {
    /// Lets the bot look until it spots the odd tile, then walks the cursor there and picks it.
    pub fn drive(&mut self, cursor: &mut Cursor, play: &mut Play<Shades>) {
        self.ticks_on_this_grid += 1;
        if !is_due(self.ticks_on_this_grid) {
            return;
        }
        let Some(tile) = self.bot.spotted() else { return self.bot.glance(play.rules()) };
        cursor.go_and_pick(tile, play);
    }

    /// Starts afresh whenever the odd tile is somewhere new.
    pub fn notice(&mut self, event: &Event) {
        if matches!(event, Event::Found { .. } | Event::Moved) {
            *self = Self::default();
        }
    }
}
