//! A coin-operated cabinet, with passers-by and long quiet spells.

use std::collections::BTreeSet;

use super::{
    random_input::RandomInput,
    rota::{Rota, choose_any_options},
};
use crate::{
    arcade::{
        cabinet::Cabinet,
        game_list::GameRef,
        navigation::{Reply, RoundRequest},
        options::operator::PRICE,
        run::{Arcade, Setup},
    },
    games::Mode,
    input::{Button, InputEvent, Key, KeySet, Switch},
    raster::Frame,
    rules::TICKS_PER_SECOND,
};

const MINUTE: u32 = 60 * TICKS_PER_SECOND;
const COINS_A_CREDIT: u32 = 2;
/// Coins are put in by count, and passers-by have no key to the cabinet.
const SPARED: &[Key] = &[Key::Digit5, Key::Digit6, Key::Digit9, Key::F2];
/// One passer-by in this many makes for the board of dailies. The others come for the next mode in turn.
const BOARD_EVERY: u32 = 2;
const DRAW_EVERY: u64 = 61;

pub struct Soak {
    arcade: Arcade,
    input: RandomInput,
    rota: Rota,
    frame: Frame,
    coins: u32,
    /// Credits that the games seen to start should have cost.
    credits_due: u32,
    last_round: Option<u64>,
    visits: u32,
    /// Games that were started from the board of dailies.
    board_plays: u32,
    /// Each game and mode of which a round has begun.
    pub played: BTreeSet<(&'static str, &'static str)>,
}

impl Soak {
    /// `setup` must have empty accounts.
    pub fn new(setup: Setup) -> Self {
        let input = RandomInput::new(setup.seed, SPARED);
        let mut arcade = Arcade::new(Setup { kiosk: true, keys: KeySet::Cabinet, ..setup });
        arcade.set(&PRICE, COINS_A_CREDIT as i32);
        Self {
            arcade,
            input,
            rota: Rota::default(),
            frame: Frame::default(),
            coins: 0,
            credits_due: 0,
            last_round: None,
            visits: 0,
            board_plays: 0,
            played: BTreeSet::new(),
        }
    }

    fn cabinet(&self) -> &Cabinet {
        self.arcade.world.cabinet.as_ref().expect("a kiosk has one")
    }

    pub fn minutes(&self) -> u64 {
        self.cabinet().now() / u64::from(MINUTE)
    }

    pub fn summary(&self) -> String {
        let accounts = self.cabinet().accounts();
        let plays: u32 = accounts.plays.values().map(|plays| plays.count).sum();
        format!(
            "coins {} credits spent {} left {} plays {plays} from the board {} modes {}",
            accounts.coins,
            accounts.credits_spent,
            accounts.credits,
            self.board_plays,
            self.played.len()
        )
    }

    /// One passer-by, who either finds the way out or walks off; then a quiet spell.
    pub fn visit(&mut self) -> Result<(), String> {
        let ticks = self.input.rng.between(1, 3) as u32 * MINUTE;
        self.visits += 1;
        if self.visits.is_multiple_of(BOARD_EVERY) {
            // The first press wakes the cabinet.
            for button in [Button::Lb, Button::Lb, Button::South] {
                self.tick(&[Switch::Down, Switch::Up].map(|switch| InputEvent::Pad { seat: 0, button, switch }))?;
            }
            self.fiddle(ticks)?;
        } else {
            let (game, mode) = self.rota.next(&mut self.input.rng);
            self.play(game, mode, ticks)?;
        }
        if self.input.rng.chance(1, 2) {
            self.leave()?;
        }
        // Long enough for a game to end by itself, and its result to time out.
        for _ in 0..5 * MINUTE {
            let releases = self.input.next(false, KeySet::Cabinet);
            self.tick(&releases)?;
        }
        if self.arcade.screen_name() != "attract" {
            return Err(format!("left alone, it stayed on `{}`", self.arcade.screen_name()));
        }
        self.audit()
    }

    /// Pays for `mode`, chooses it as its menu does, and plays.
    pub fn play(&mut self, game: GameRef, mode: &'static Mode, ticks: u32) -> Result<(), String> {
        for _ in 0..COINS_A_CREDIT * mode.players {
            self.insert_coin()?;
        }
        choose_any_options(&mut self.arcade, mode, &mut self.input.rng);
        self.arcade.obey(Reply::Home.then(Reply::Round(RoundRequest::Start(game, mode))));
        self.tick(&[])?;
        self.fiddle(ticks)
    }

    pub fn leave(&mut self) -> Result<(), String> {
        self.arcade.find_way_out()
    }

    fn fiddle(&mut self, ticks: u32) -> Result<(), String> {
        for _ in 0..ticks {
            let events = self.input.next(true, KeySet::Cabinet);
            self.tick(&events)?;
            if self.input.rng.chance(1, 500) {
                self.insert_coin()?;
            }
        }
        Ok(())
    }

    fn insert_coin(&mut self) -> Result<(), String> {
        self.coins += 1;
        self.tick(&[Switch::Down, Switch::Up].map(|switch| InputEvent::Key { key: Key::Digit5, switch, text: None }))
    }

    fn tick(&mut self, events: &[InputEvent]) -> Result<(), String> {
        // One at a time, so that no game can start and end unseen.
        for events in events.chunks(1).chain(events.is_empty().then_some(events)) {
            self.arcade.checked_tick(events)?;
            // A match that nobody joins must cost nothing, and so must a result that is opened again.
            let begun = self.arcade.world.round().filter(|round| round.has_begun() && !round.is_over());
            if let Some(round) = begun.filter(|round| self.last_round != Some(round.header.id)) {
                self.last_round = Some(round.header.id);
                self.board_plays += u32::from(self.arcade.world.is_at_board);
                self.played.insert((round.session.info().id, round.session.mode().id));
                let people = round.session.lineup().count_people();
                self.credits_due += self.arcade.world.pricing().price_for(round.session.mode(), people);
            }
            if self.cabinet().now().is_multiple_of(DRAW_EVERY) {
                self.arcade.draw(&mut self.frame.canvas());
            }
        }
        Ok(())
    }

    pub fn audit(&self) -> Result<(), String> {
        // Simulated time outruns any disk; a real cabinet's queue would be empty by now.
        self.arcade.store().flush();
        let accounts = self.cabinet().accounts();
        let expected = (
            self.coins,
            self.coins % COINS_A_CREDIT,
            self.credits_due,
            (self.coins / COINS_A_CREDIT).checked_sub(self.credits_due),
        );
        if (accounts.coins, accounts.loose_coins, accounts.credits_spent, Some(accounts.credits)) == expected {
            return Ok(());
        }
        Err(format!(
            "{} coins went in and games cost {} credits, but the accounts say {accounts:?}",
            self.coins, self.credits_due
        ))
    }
}
