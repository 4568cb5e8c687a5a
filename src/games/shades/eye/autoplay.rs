//! A simulated observer at the controls, for the benchmark.

use crate::{
    games::{
        Play,
        shades::{autoplay::is_due, controls::Cursor},
    },
    rules::{
        Rng,
        shades::eye::{Eye, Observer},
    },
};

#[derive(Default)]
pub struct Autoplay {
    ticks_on_this_board: u32,
}

impl Autoplay {
    pub fn drive(&mut self, cursor: &mut Cursor, play: &mut Play<Eye>) {
        self.ticks_on_this_board += 1;
        if !is_due(self.ticks_on_this_board) {
            return;
        }
        // Its luck is the same for as long as a board is up, so it does not change its mind on the way.
        let mut luck = Rng::new(play.rules().answered() as u64, "shades.eye.observer");
        if cursor.go_and_pick(Observer::TYPICAL.look(play.rules(), &mut luck), play) {
            *self = Self::default();
        }
    }
}
