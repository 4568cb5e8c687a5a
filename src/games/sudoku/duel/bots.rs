//! The bots in their seats.

use crate::{
    games::{Play, SeatedBots},
    rules::sudoku::duel::{Action, Bot, Duel},
};

pub type Bots = SeatedBots<Bot>;

pub fn drive(bots: &mut Bots, seat: usize, play: &mut Play<Duel>) {
    let duel = play.rules();
    if let Some(deed) = bots.at(seat, duel.lineup(), |strength| Bot::new(duel, seat, strength)).step(duel) {
        // A refusal costs it nothing, and it looks at the grid afresh.
        play.act(Action { seat, deed }).ok();
    }
}
