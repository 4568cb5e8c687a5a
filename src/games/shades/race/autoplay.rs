//! The bots at the controls: in their own seats, or in every seat of a demo.

use super::controls::make;
use crate::{
    games::Play,
    rules::{
        Strength,
        shades::race::{Bot, Race},
    },
};

/// Plays a person's seat in a demo.
const UNDERSTUDY: Strength = Strength::Skilled;

/// One for each seat, made afresh for each board.
pub struct Bots(Vec<Bot>);

impl Bots {
    pub fn new(race: &Race) -> Self {
        let seats = race.lineup().iter().enumerate();
        Self(seats.map(|(seat, entrant)| Bot::new(seat, entrant.bot.unwrap_or(UNDERSTUDY), race)).collect())
    }

    pub fn play(&mut self, seat: usize, play: &mut Play<Race>) {
        for chosen in self.0[seat].tick(play.rules()) {
            make(seat, chosen, play);
        }
    }
}
