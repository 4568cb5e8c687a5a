//! A coin-operated cabinet, with passers-by and long quiet spells.

use super::hands::Hands;
use crate::{
    arcade::{Arcade, Setup, cabinet::options::PRICE},
    input::{InputEvent, Key, KeySet, Switch},
    raster::Frame,
    rules::TICKS_PER_SECOND,
};

const MINUTE: u32 = 60 * TICKS_PER_SECOND;
const COINS_A_CREDIT: u32 = 2;
/// Coins are put in by count, and passers-by have no key to the cabinet.
const SPARED: &[Key] = &[Key::Digit5, Key::Digit6, Key::Digit9, Key::F2];
const DRAW_EVERY: u64 = 61;

pub struct Soak {
    arcade: Arcade,
    hands: Hands,
    frame: Frame,
    coins: u32,
    /// Credits that the games seen to start should have cost.
    credits_due: u32,
    last_round: Option<u64>,
}

impl Soak {
    /// `setup` must have empty books.
    pub fn new(setup: Setup) -> Self {
        let hands = Hands::new(setup.seed, SPARED);
        let mut arcade = Arcade::new(Setup { kiosk: true, keys: KeySet::Cabinet, ..setup });
        arcade.machine.library.set(&PRICE, COINS_A_CREDIT as i32);
        Self { arcade, hands, frame: Frame::default(), coins: 0, credits_due: 0, last_round: None }
    }

    pub fn minutes(&self) -> u64 {
        self.arcade.machine.ticks / u64::from(MINUTE)
    }

    pub fn summary(&self) -> String {
        let books = self.arcade.machine.library.books();
        let plays: u32 = books.plays.values().map(|plays| plays.count).sum();
        format!("coins {} credits spent {} left {} plays {plays}", books.coins, books.credits_spent, books.credits)
    }

    /// One passer-by, who either finds the way out or walks off; then a quiet spell.
    pub fn visit(&mut self) -> Result<(), String> {
        for _ in 0..self.hands.rng.between(1, 3) * MINUTE as i32 {
            let mut events = self.hands.next(true, KeySet::Cabinet);
            if self.hands.rng.chance(1, 500) {
                self.coins += 1;
                events.extend([Switch::Down, Switch::Up].map(|switch| InputEvent::Key {
                    key: Key::Digit5,
                    switch,
                    text: None,
                }));
            }
            self.tick(&events)?;
        }
        if self.hands.rng.chance(1, 2) {
            self.arcade.find_way_out()?;
        }
        // Long enough for a game to end by itself, and its result to time out.
        for _ in 0..5 * MINUTE {
            let releases = self.hands.next(false, KeySet::Cabinet);
            self.tick(&releases)?;
        }
        if self.arcade.screen_name() != "attract" {
            return Err(format!("left alone, it stayed on `{}`", self.arcade.screen_name()));
        }
        self.audit()
    }

    fn tick(&mut self, events: &[InputEvent]) -> Result<(), String> {
        // One at a time, so that no game can start and end unseen.
        for events in events.chunks(1).chain(events.is_empty().then_some(events)) {
            self.arcade.checked_tick(events)?;
            if let Some(round) =
                self.arcade.machine.round.as_ref().filter(|round| self.last_round != Some(round.ticket.id))
            {
                self.last_round = Some(round.ticket.id);
                self.credits_due += self.arcade.machine.price_of(round.session.mode());
            }
            if self.arcade.machine.ticks.is_multiple_of(DRAW_EVERY) {
                self.arcade.draw(&mut self.frame.canvas());
            }
        }
        Ok(())
    }

    fn audit(&self) -> Result<(), String> {
        // Simulated time outruns any disk; a real cabinet's queue would be empty by now.
        self.arcade.store().flush();
        let books = self.arcade.machine.library.books();
        let expected = (
            self.coins,
            self.coins % COINS_A_CREDIT,
            self.credits_due,
            (self.coins / COINS_A_CREDIT).checked_sub(self.credits_due),
        );
        if (books.coins, books.loose_coins, books.credits_spent, Some(books.credits)) == expected {
            return Ok(());
        }
        Err(format!(
            "{} coins went in and games cost {} credits, but the books say {books:?}",
            self.coins, self.credits_due
        ))
    }
}
