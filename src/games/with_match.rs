//! A game whose matches, or other modes, have rules and a screen of their own.

use serde_json::{Value, value::RawValue};

use super::{
    any_game::{AnyGame, Dealing, erased},
    arcade_form::ArcadeForm,
    dealing::Deal,
    game::Game,
    info::Info,
    memory::AnyMemory,
    mode::Mode,
    own_screen::{Entrance, OwnScreen, Visit},
    recording::Recording,
    review::Review,
    session::Session,
};
use crate::{
    rules::{Invalid, Outcome},
    settings::Settings,
};

/// One game to the console: `Match` plays its modes for several seats, and `Solo` the rest.
pub const fn with_match<Solo: Game, Match: Game<Memory = Solo::Memory>>() -> &'static dyn AnyGame {
    &const { Pair { usual: erased::<Solo>(), other: erased::<Match>(), is_others: |mode| mode.players > 1 } }
}

/// Two games that the console takes for one. Every save and replay names its mode, so neither state needs to know
/// of the other. Each writes the whole of its memory back, so they must have the same kind, or one of them none.
pub struct Pair {
    pub usual: &'static dyn AnyGame,
    pub other: &'static dyn AnyGame,
    pub is_others: fn(&Mode) -> bool,
}

impl Pair {
    fn playing(&self, mode: &Mode) -> &'static dyn AnyGame {
        if (self.is_others)(mode) { self.other } else { self.usual }
    }
}

impl AnyGame for Pair {
    fn info(&self) -> &'static Info {
        self.usual.info()
    }

    fn arcade_form(&self) -> &'static ArcadeForm {
        self.usual.arcade_form()
    }

    fn read_memory(&self, memory: &Value) -> Box<dyn AnyMemory> {
        self.usual.read_memory(memory)
    }

    fn deal(&self, deal: &Deal, memory: &Value) -> Dealing {
        self.playing(deal.mode).deal(deal, memory)
    }

    fn restore(
        &self,
        mode: &'static Mode,
        state: &RawValue,
        recording: Option<&Recording>,
        memory: &Value,
    ) -> Result<Box<dyn Session>, Invalid> {
        self.playing(mode).restore(mode, state, recording, memory)
    }

    fn load(&self, mode: &'static Mode, recording: &Recording) -> Result<Box<dyn Session>, Invalid> {
        self.playing(mode).load(mode, recording)
    }

    fn verify(
        &self,
        mode: &'static Mode,
        seed: Option<u64>,
        recording: &Recording,
    ) -> Result<Option<Outcome>, Invalid> {
        self.playing(mode).verify(mode, seed, recording)
    }

    fn has_review(&self, mode: &Mode) -> bool {
        self.playing(mode).has_review(mode)
    }

    fn review(
        &self,
        mode: &'static Mode,
        recording: &Recording,
        seat: usize,
    ) -> Option<Result<Box<dyn Review>, Invalid>> {
        self.playing(mode).review(mode, recording, seat)
    }

    fn lesson(&self, id: &str, seed: u64, memory: &Value) -> Option<Box<dyn Session>> {
        [self.usual, self.other].into_iter().find_map(|game| game.lesson(id, seed, memory))
    }

    fn entrance(&self) -> Option<Entrance> {
        self.usual.entrance()
    }

    fn menu_screen(&self, visit: Visit<Value>) -> Option<Box<dyn OwnScreen>> {
        self.usual.menu_screen(visit)
    }

    fn import(&self, file: &[u8], settings: &Settings, memory: &Value) -> Option<Result<Dealing, String>> {
        self.usual.import(file, settings, memory)
    }

    fn scenes(&self, seed: u64) -> Vec<(&'static str, &'static Mode, Dealing)> {
        [self.usual, self.other].into_iter().flat_map(|game| game.scenes(seed)).collect()
    }
}
