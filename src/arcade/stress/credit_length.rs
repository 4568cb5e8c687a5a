//! How long a credit lasts for a scripted player, on the real console.

use std::fmt;

use crate::{
    arcade::{
        game_list::GameRef,
        navigation::{CabinetRequest, Reply, RoundRequest},
        options::operator::{DIFFICULTY, PRICE},
        round::SeedSource,
        run::{Arcade, Setup},
    },
    games::{Manner, RUN},
    input::{KeySet, menu},
    rules::{Strength, TICKS_PER_SECOND},
    store::Store,
    ui::format,
};

/// A stalling player nudges the stick this often, and makes a real move as often as the next.
const NUDGE_EVERY: u32 = 15 * TICKS_PER_SECOND;
const STALLS_FOR: u32 = 30 * TICKS_PER_SECOND;
/// No credit can last this long.
const LONGEST: u32 = 30 * 60 * TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Customer {
    Poor,
    Good,
    /// Plays as slowly as it can get away with, and pauses for as long as that is free.
    Stalling,
}

impl Customer {
    pub const ALL: [Self; 3] = [Self::Poor, Self::Good, Self::Stalling];

    pub(in crate::arcade) fn manner(self) -> Manner {
        match self {
            Self::Poor => Manner { strength: Strength::Rookie, least_pause: 0 },
            Self::Good => Manner { strength: Strength::Expert, least_pause: 0 },
            Self::Stalling => Manner { strength: Strength::Expert, least_pause: STALLS_FOR },
        }
    }
}

/// The ticks from the start of a run until the cabinet is free again. Nobody continues.
pub fn measure_credit(game: GameRef, customer: Customer, difficulty: i32, seed: u64) -> Result<u32, String> {
    let mut arcade = Arcade::new(Setup {
        seed,
        seed_source: SeedSource::Chance,
        today: jiff::civil::date(2026, 1, 1),
        store: Store::default(),
        keys: KeySet::Cabinet,
        kiosk: true,
        exits_to_launcher: false,
        language: Default::default(),
    });
    arcade.set(&PRICE, 1);
    arcade.set(&DIFFICULTY, difficulty);
    arcade.stand_in = Some(customer.manner());
    arcade.obey(Reply::Cabinet(CabinetRequest::TakeCoin).then(Reply::Round(RoundRequest::Start(game, &RUN))));
    let now = |arcade: &Arcade| arcade.world.cabinet.as_ref().map_or(0, |cabinet| cabinet.now() as u32);
    while arcade.world.credit().is_some() || arcade.screen_name() == "dealing" {
        arcade.checked_tick(&[])?;
        if now(&arcade).is_multiple_of(NUDGE_EVERY) {
            // A stand-in touches no control, and would be taken for someone who has left.
            arcade.world.cabinet.iter_mut().for_each(|cabinet| cabinet.idle.restart());
            let can_pause = arcade.world.credit().is_some_and(|credit| credit.pause_left() > 0);
            if customer == Customer::Stalling && arcade.screen_name() == "play" {
                arcade.hold(if can_pause { menu::PAUSE } else { menu::LEFT }, 1)?;
            }
        }
        if now(&arcade) > LONGEST {
            return Err(format!("with seed {seed}, a credit of {} never ends", game.info().id));
        }
    }
    Ok(now(&arcade))
}

/// The middle and the ends of some lengths, in ticks.
#[derive(Clone, Copy, Debug)]
pub struct Spread {
    pub shortest: u32,
    pub median: u32,
    pub longest: u32,
}

impl Spread {
    pub fn of(mut lengths: Vec<u32>) -> Self {
        lengths.sort_unstable();
        let at = |place: usize| lengths.get(place).copied().unwrap_or(0);
        Self { shortest: at(0), median: at(lengths.len() / 2), longest: at(lengths.len().saturating_sub(1)) }
    }
}

impl fmt::Display for Spread {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let [median, shortest, longest] = [self.median, self.shortest, self.longest].map(format::clock);
        write!(out, "{median} ({shortest}–{longest})")
    }
}
