//! A coin-operated cabinet, with passers-by and long quiet spells.

use jiff::ToSpan;

use super::{
    credit_length::Customer,
    random_input::RandomInput,
    receipts::Receipts,
    rota::{Rota, choose_any_options},
};
use crate::{
    arcade::{
        cabinet::Cabinet,
        game_list::{GAMES, GameRef, has_cabinet},
        navigation::{Reply, RoundRequest},
        options::operator::PRICE,
        run::{Arcade, Setup},
        screens::coin_op::ContinueScreen,
    },
    games::{Mode, RUN},
    input::{Button, InputEvent, Key, KeySet, Source, Switch},
    raster::Frame,
    rules::TICKS_PER_SECOND,
};

const MINUTE: u32 = 60 * TICKS_PER_SECOND;
const COINS_A_CREDIT: u32 = 2;
/// Coins are put in by count, and passers-by have no key to the cabinet.
const SPARED: &[Key] = &[Key::Digit5, Key::Digit6, Key::Digit9, Key::F2];
const DAY: u64 = 24 * 60 * MINUTE as u64;
/// Nobody comes in the last part of each day.
const NIGHT: u64 = DAY / 3;
/// Longer than any game that is left alone can last, with one continue that has been paid for.
const LONGEST_WAIT: u32 = 15 * MINUTE;
/// A regular continues at most this often.
const MOST_CONTINUES: u32 = 2;
/// A frame is drawn every so many ticks: less often in attract mode, which shows the same things all month.
const DRAW_EVERY: u64 = 61;
const DRAW_ATTRACT_EVERY: u64 = 601;

pub struct Soak {
    arcade: Arcade,
    input: RandomInput,
    rota: Rota,
    frame: Frame,
    coins: u32,
    visits: u32,
    days: u64,
    pub receipts: Receipts,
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
            visits: 0,
            days: 0,
            receipts: Receipts::default(),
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
            "coins {} credits spent {} left {} plays {plays} from the board {} continues {} challenges {} modes {}",
            accounts.coins,
            accounts.credits_spent,
            accounts.credits,
            self.receipts.board_plays,
            accounts.continues,
            accounts.challenges,
            self.receipts.played.len()
        )
    }

    /// One passer-by, who either finds the way out or walks off, and then a quiet spell. At night, only the spell.
    pub fn visit(&mut self) -> Result<(), String> {
        if self.cabinet().now() % DAY < DAY - NIGHT {
            self.serve()?;
        }
        let mut waited = 0;
        while self.arcade.screen_name() != "attract" {
            waited += 1;
            if waited > LONGEST_WAIT {
                return Err(format!("left alone, it stayed on `{}`", self.arcade.screen_name()));
            }
            self.rest(1)?;
        }
        let minutes = self.input.rng.between(1, 9) as u32;
        self.rest(minutes * MINUTE)?;
        self.audit()
    }

    /// In turn: someone who comes for the next mode, someone for the board of dailies, and a regular.
    fn serve(&mut self) -> Result<(), String> {
        let ticks = self.input.rng.between(1, 3) as u32 * MINUTE;
        self.visits += 1;
        match self.visits % 3 {
            1 => {
                let (game, mode) = self.rota.next(&mut self.input.rng);
                self.play(game, mode, ticks)?;
            }
            2 => {
                // The first press wakes the cabinet.
                [Button::Lb, Button::Lb, Button::South].into_iter().try_for_each(|button| self.tap(0, button))?;
                self.fiddle(ticks)?;
            }
            _ => {
                let games = Vec::from_iter(GAMES.iter().copied().filter(has_cabinet));
                self.play_as_regular(games[self.visits as usize / 3 % games.len()])?;
            }
        }
        if self.input.rng.chance(1, 2) { self.leave() } else { Ok(()) }
    }

    /// Someone who can play has a run, answers a challenge in it, and pays to continue.
    pub fn play_as_regular(&mut self, game: GameRef) -> Result<(), String> {
        self.play(game, &RUN, 0)?;
        let customer = if self.input.rng.chance(1, 4) { Customer::Good } else { Customer::Poor };
        let (challenge_at, mut continues) = (self.input.rng.between(5, 30) as u32 * TICKS_PER_SECOND, 0);
        for tick in 0.. {
            let world = &self.arcade.world;
            if world.credit().is_none() && self.arcade.screen_name() != "dealing" {
                break;
            }
            self.arcade.autopilot = world.is_in_challenge();
            self.arcade.stand_in = Some(customer.manner());
            match self.arcade.screen_name() {
                ContinueScreen::NAME if continues < MOST_CONTINUES => {
                    continues += 1 + u32::from(self.input.rng.chance(1, 2));
                    self.buy_credit()?;
                    // Whichever of the two has the machine by now.
                    let holder =
                        u8::from(self.arcade.world.credit().is_some_and(|credit| credit.owner == Some(Source::Pad(1))));
                    self.tap(holder, Button::Start)?;
                }
                "play" if tick == challenge_at => {
                    self.tap(0, Button::Left)?;
                    self.buy_credit()?;
                    self.tap(1, Button::Start)?;
                    self.tap(0, Button::Start)?;
                }
                _ => self.tick(&[])?,
            }
            self.arcade.world.cabinet.iter_mut().for_each(|cabinet| cabinet.idle.restart());
        }
        (self.arcade.autopilot, self.arcade.stand_in) = (false, None);
        Ok(())
    }

    /// Pays for `mode`, chooses it as its menu does, and plays.
    pub fn play(&mut self, game: GameRef, mode: &'static Mode, ticks: u32) -> Result<(), String> {
        (0..mode.players).try_for_each(|_| self.buy_credit())?;
        choose_any_options(&mut self.arcade, mode, &mut self.input.rng);
        self.receipts.forget_screens();
        self.arcade.obey(Reply::Home.then(Reply::Round(RoundRequest::Start(game, mode))));
        self.tick(&[])?;
        self.fiddle(ticks)
    }

    pub fn leave(&mut self) -> Result<(), String> {
        self.arcade.find_watched_way_out(&mut |arcade| self.receipts.watch(arcade))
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

    /// Whatever was held is let go.
    fn rest(&mut self, ticks: u32) -> Result<(), String> {
        for _ in 0..ticks {
            let releases = self.input.next(false, KeySet::Cabinet);
            self.tick(&releases)?;
        }
        Ok(())
    }

    fn tap(&mut self, seat: u8, button: Button) -> Result<(), String> {
        self.tick(&[Switch::Down, Switch::Up].map(|switch| InputEvent::Pad { seat, button, switch }))
    }

    fn buy_credit(&mut self) -> Result<(), String> {
        (0..COINS_A_CREDIT).try_for_each(|_| self.insert_coin())
    }

    fn insert_coin(&mut self) -> Result<(), String> {
        self.coins += 1;
        self.tick(&[Switch::Down, Switch::Up].map(|switch| InputEvent::Key { key: Key::Digit5, switch, text: None }))
    }

    fn tick(&mut self, events: &[InputEvent]) -> Result<(), String> {
        // One at a time, so that no game can start and end unseen.
        for events in events.chunks(1).chain(events.is_empty().then_some(events)) {
            self.arcade.checked_tick(events)?;
            self.receipts.watch(&self.arcade);
            let now = self.cabinet().now();
            if now.is_multiple_of(if self.arcade.screen_name() == "attract" { DRAW_ATTRACT_EVERY } else { DRAW_EVERY })
            {
                self.arcade.draw(&mut self.frame.canvas());
            }
            if now / DAY > self.days {
                self.days += 1;
                self.arcade.set_date(self.arcade.world.today.saturating_add(1.day()));
            }
        }
        Ok(())
    }

    pub fn audit(&self) -> Result<(), String> {
        // Simulated time outruns any disk; a real cabinet's queue would be empty by now.
        self.arcade.store().flush();
        let accounts = self.cabinet().accounts();
        let (receipts, due) = (&self.receipts, self.receipts.credits());
        let expected = (self.coins, self.coins % COINS_A_CREDIT, due, (self.coins / COINS_A_CREDIT).checked_sub(due));
        if (accounts.coins, accounts.loose_coins, accounts.credits_spent, Some(accounts.credits)) == expected
            && (accounts.continues, accounts.challenges) == (receipts.continues, receipts.challenges)
        {
            return Ok(());
        }
        Err(format!(
            "{} coins went in, for games of {} credits, {} continues and {} challenges, but the accounts say {accounts:?}",
            self.coins, receipts.games, receipts.continues, receipts.challenges
        ))
    }
}
