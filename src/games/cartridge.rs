//! A game with its type erased, so that all five fit one catalogue.

use std::marker::PhantomData;

use serde::Deserialize;
use serde_json::{Value, value::RawValue};

use super::{Deal, Game, Info, Mode, Scene, Session, Tape, Trial, dealt, session::Running, tape::Recorder};
use crate::{
    rules::Invalid,
    ui::{Setting, Settings},
};

/// Called once a tick until it gives the game.
pub type Dealing = Box<dyn FnMut() -> Option<Box<dyn Session>>>;

/// See [`Game`] for the methods of the same names. A game's memory is JSON here.
pub trait Cartridge: Sync {
    fn info(&self) -> &'static Info;
    fn choose_seed(&self, offered: &Deal, memory: &Value) -> u64;
    fn deal(&self, deal: &Deal, memory: &Value) -> Dealing;
    /// Opens a save.
    fn restore(
        &self,
        mode: &'static Mode,
        state: &RawValue,
        tape: Option<&Tape>,
        memory: &Value,
    ) -> Result<Box<dyn Session>, Invalid>;
    /// Opens a replay, at its end.
    fn load(&self, mode: &'static Mode, tape: &Tape) -> Result<Box<dyn Session>, Invalid>;
    fn import(&self, file: &[u8], settings: &Settings, memory: &Value) -> Option<Result<Box<dyn Session>, String>>;
    fn unlocked(&self, option: &Setting, memory: &Value) -> Option<i32>;
    fn forget_player(&self, memory: &mut Value);
    fn trial(&self) -> Option<Box<dyn Trial>>;
    fn scenes(&self, seed: u64) -> Vec<(&'static str, &'static Mode, Dealing)>;
}

pub const fn cartridge<G: Game>() -> &'static dyn Cartridge {
    &Of::<G>(PhantomData)
}

struct Of<G>(PhantomData<fn() -> G>);

fn read_memory<G: Game>(memory: &Value) -> G::Memory {
    G::Memory::deserialize(memory).unwrap_or_default()
}

pub(super) fn edit_memory<G: Game>(memory: &mut Value, edit: impl FnOnce(&mut G::Memory)) {
    let mut typed = read_memory::<G>(memory);
    edit(&mut typed);
    *memory = serde_json::to_value(typed).expect("a memory is plain data");
}

fn dealing<G: Game>(mut dealer: super::Dealer<G::Rules>, mode: &'static Mode, mut memory: G::Memory) -> Dealing {
    Box::new(move || dealer().map(|rules| Running::<G>::boxed(Recorder::new(rules), mode, std::mem::take(&mut memory))))
}

impl<G: Game> Cartridge for Of<G> {
    fn info(&self) -> &'static Info {
        G::INFO
    }

    fn choose_seed(&self, offered: &Deal, memory: &Value) -> u64 {
        G::choose_seed(offered, &read_memory::<G>(memory))
    }

    fn deal(&self, deal: &Deal, memory: &Value) -> Dealing {
        let memory = read_memory::<G>(memory);
        dealing::<G>(G::deal(deal, &memory), deal.mode, memory)
    }

    fn restore(
        &self,
        mode: &'static Mode,
        state: &RawValue,
        tape: Option<&Tape>,
        memory: &Value,
    ) -> Result<Box<dyn Session>, Invalid> {
        Ok(Running::<G>::boxed(Recorder::restore(state, tape)?, mode, read_memory::<G>(memory)))
    }

    fn load(&self, mode: &'static Mode, tape: &Tape) -> Result<Box<dyn Session>, Invalid> {
        Ok(Running::<G>::boxed(Recorder::load(tape)?, mode, G::Memory::default()))
    }

    fn import(&self, file: &[u8], settings: &Settings, memory: &Value) -> Option<Result<Box<dyn Session>, String>> {
        let imported = G::import(file, settings)?;
        Some(imported.map(|(mode, rules)| Running::<G>::boxed(Recorder::new(rules), mode, read_memory::<G>(memory))))
    }

    fn unlocked(&self, option: &Setting, memory: &Value) -> Option<i32> {
        G::unlocked(option, &read_memory::<G>(memory))
    }

    fn forget_player(&self, memory: &mut Value) {
        edit_memory::<G>(memory, G::forget_player);
    }

    fn trial(&self) -> Option<Box<dyn Trial>> {
        G::trial()
    }

    fn scenes(&self, seed: u64) -> Vec<(&'static str, &'static Mode, Dealing)> {
        let start = |Scene { name, mode, start }| {
            let memory = G::Memory::default();
            let dealer = match start {
                Some(rules) => dealt(rules),
                None => G::deal(&Deal { mode, seed, settings: &Settings::default() }, &memory),
            };
            (name, mode, dealing::<G>(dealer, mode, memory))
        };
        G::scenes().into_iter().map(start).collect()
    }
}
