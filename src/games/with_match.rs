//! A game whose matches have rules and a screen of their own.

use std::marker::PhantomData;

use serde_json::{Value, value::RawValue};

use super::{
    any_game::{AnyGame, Dealing, erased},
    dealing::Deal,
    game::Game,
    info::Info,
    memory::AnyMemory,
    mode::Mode,
    recording::Recording,
    session::Session,
};
use crate::{
    rules::{Invalid, Outcome},
    settings::Settings,
};

/// One game to the console: `Match` plays its modes for several seats, and `Solo` the rest.
/// Every save and replay names its mode, so neither state needs to know of the other.
/// They have the same kind of memory, since each writes the whole of it back.
pub const fn with_match<Solo: Game, Match: Game<Memory = Solo::Memory>>() -> &'static dyn AnyGame {
    &WithMatch::<Solo, Match>(PhantomData)
}

struct WithMatch<Solo, Match>(PhantomData<fn() -> (Solo, Match)>);

impl<Solo: Game, Match: Game> WithMatch<Solo, Match> {
    fn playing(mode: &Mode) -> &'static dyn AnyGame {
        if mode.players > 1 { erased::<Match>() } else { erased::<Solo>() }
    }
}

impl<Solo: Game, Match: Game> AnyGame for WithMatch<Solo, Match> {
    fn info(&self) -> &'static Info {
        Solo::INFO
    }

    fn read_memory(&self, memory: &Value) -> Box<dyn AnyMemory> {
        erased::<Solo>().read_memory(memory)
    }

    fn deal(&self, deal: &Deal, memory: &Value) -> Dealing {
        Self::playing(deal.mode).deal(deal, memory)
    }

    fn restore(
        &self,
        mode: &'static Mode,
        state: &RawValue,
        recording: Option<&Recording>,
        memory: &Value,
    ) -> Result<Box<dyn Session>, Invalid> {
        Self::playing(mode).restore(mode, state, recording, memory)
    }

    fn load(&self, mode: &'static Mode, recording: &Recording) -> Result<Box<dyn Session>, Invalid> {
        Self::playing(mode).load(mode, recording)
    }

    fn verify(
        &self,
        mode: &'static Mode,
        seed: Option<u64>,
        recording: &Recording,
    ) -> Result<Option<Outcome>, Invalid> {
        Self::playing(mode).verify(mode, seed, recording)
    }

    fn import(&self, file: &[u8], settings: &Settings, memory: &Value) -> Option<Result<Box<dyn Session>, String>> {
        erased::<Solo>().import(file, settings, memory)
    }

    fn scenes(&self, seed: u64) -> Vec<(&'static str, &'static Mode, Dealing)> {
        [erased::<Solo>(), erased::<Match>()].into_iter().flat_map(|game| game.scenes(seed)).collect()
    }
}
