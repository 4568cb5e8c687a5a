//! What the duels share: the order in which two seats are heard, and the bots that sit in them.

use super::context::Play;
use crate::rules::{Lineup, Rules, Strength};

/// It plays a person's seat in demos, benchmarks and tests.
const STAND_IN: Strength = Strength::Master;

/// The rules of a match in which two seats move at once.
pub(crate) trait TwoSeats: Rules {
    type Bot;

    fn ticks(&self) -> u32;
    fn lineup(&self) -> Lineup;
    fn new_bot(&self, seat: usize, strength: Strength) -> Self::Bot;
    /// Gives the bot in `seat` a tick.
    fn ask(&self, bot: &mut Self::Bot, seat: usize) -> Option<Self::Action>;
}

/// Each seat's bot is made when it is first needed.
pub(crate) struct SeatedBots<R: TwoSeats>([Option<R::Bot>; 2]);

impl<R: TwoSeats> Default for SeatedBots<R> {
    fn default() -> Self {
        Self([None, None])
    }
}

impl<R: TwoSeats> SeatedBots<R> {
    /// Plays the bots' seats, and calls `person` for each of the others.
    pub fn play_beside(&mut self, play: &mut Play<R>, mut person: impl FnMut(usize, &mut Play<R>)) {
        for seat in seats_in_turn(play.rules().ticks()) {
            match play.rules().lineup()[seat].bot {
                Some(_) => self.drive(seat, play),
                None => person(seat, play),
            }
        }
    }

    pub fn play_both(&mut self, play: &mut Play<R>) {
        seats_in_turn(play.rules().ticks()).into_iter().for_each(|seat| self.drive(seat, play));
    }

    fn drive(&mut self, seat: usize, play: &mut Play<R>) {
        let duel = play.rules();
        let bot = self.0[seat].get_or_insert_with(|| duel.new_bot(seat, duel.lineup()[seat].bot.unwrap_or(STAND_IN)));
        if let Some(action) = duel.ask(bot, seat) {
            // A refusal costs it nothing, and it looks afresh on the next tick.
            play.act(action).ok();
        }
    }
}

/// The seats take turns at being heard first, so that neither wins every dead heat.
fn seats_in_turn(tick: u32) -> [usize; 2] {
    if tick.is_multiple_of(2) { [0, 1] } else { [1, 0] }
}
