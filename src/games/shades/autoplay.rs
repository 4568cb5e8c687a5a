//! The bot at the controls, for demos and the benchmark.

use super::{
    controls::{self, Cursor},
    layout::grid::Grid,
};
use crate::{
    games::Play,
    rules::shades::{Action, Bot, Event, Shades},
};

/// The bot is slowed to a pace that is good to watch.
const REACTION_TICKS: u32 = 36;
const TICKS_PER_MOVE: u32 = 6;

#[derive(Default)]
pub struct Autoplay {
    bot: Bot,
    ticks_on_this_grid: u32,
}

impl Autoplay {
    /// Lets the bot look until it spots the odd tile, then walks the cursor there and picks it.
    pub fn drive(&mut self, cursor: &mut Cursor, play: &mut Play<Shades>) {
        self.ticks_on_this_grid += 1;
        if self.ticks_on_this_grid < REACTION_TICKS || !self.ticks_on_this_grid.is_multiple_of(TICKS_PER_MOVE) {
            return;
        }
        let Some(tile) = self.bot.spotted() else { return self.bot.glance(play.rules()) };
        let grid = Grid::of(play.rules());
        let (from, to) = (grid.place(grid.nearest(cursor.aim())), grid.place(tile));
        if from == to {
            controls::act(Action::Pick(tile), play);
        } else {
            cursor.step(((to.x - from.x).signum(), (to.y - from.y).signum()), play);
        }
    }

    /// Starts afresh whenever the odd tile is somewhere new.
    pub fn notice(&mut self, event: &Event) {
        if matches!(event, Event::Found { .. } | Event::Moved) {
            *self = Self::default();
        }
    }
}
