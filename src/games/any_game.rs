//! A game with its type erased, so that all of them fit one list.

use std::marker::PhantomData;

use serde_json::{Value, value::RawValue};

use super::{
    arcade_form::ArcadeForm,
    dealing::{Deal, Dealer, dealt},
    game::{Game, lineup_of},
    info::Info,
    memory::{AnyMemory, read_memory},
    mode::{Mode, Role},
    own_screen::{Entrance, OwnScreen, Visit},
    recording::{Recorder, Recording},
    review::{Review, Study},
    running::Running,
    session::Session,
    verification::verify,
};
use crate::{
    rules::{Invalid, Outcome},
    settings::Settings,
};

/// Called once a tick until it gives the round.
pub type Dealing = Dealer<Box<dyn Session>>;

/// The ways to get a [`Session`] of one game. Each `memory` is the game's own, as it is stored.
pub trait AnyGame: Sync {
    fn info(&self) -> &'static Info;

    fn arcade_form(&self) -> &'static ArcadeForm;
    fn read_memory(&self, memory: &Value) -> Box<dyn AnyMemory>;
    fn deal(&self, deal: &Deal, memory: &Value) -> Dealing;
    /// Opens a save.
    fn restore(
        &self,
        mode: &'static Mode,
        state: &RawValue,
        recording: Option<&Recording>,
        memory: &Value,
    ) -> Result<Box<dyn Session>, Invalid>;
    /// Opens a replay, at its end.
    fn load(&self, mode: &'static Mode, recording: &Recording) -> Result<Box<dyn Session>, Invalid>;
    /// Checks that a replay starts as `mode` deals from `seed` and could have been played, and gives its outcome.
    fn verify(&self, mode: &'static Mode, seed: Option<u64>, recording: &Recording)
    -> Result<Option<Outcome>, Invalid>;
    fn has_review(&self, mode: &Mode) -> bool;
    /// Begins to review one seat's moves. None if the mode has no review.
    fn review(
        &self,
        mode: &'static Mode,
        recording: &Recording,
        seat: usize,
    ) -> Option<Result<Box<dyn Review>, Invalid>>;
    /// Opens one lesson of the game's course. None if it has no such lesson.
    fn lesson(&self, id: &str, seed: u64, memory: &Value) -> Option<Box<dyn Session>>;
    /// How its menu leads to a screen of its own, if it has one.
    fn entrance(&self) -> Option<Entrance>;
    fn menu_screen(&self, visit: Visit<Value>) -> Option<Box<dyn OwnScreen>>;
    /// Opens a player's own puzzle. None if this game takes none.
    fn import(&self, file: &[u8], settings: &Settings, memory: &Value) -> Option<Result<Dealing, String>>;
    /// The benchmark's scenes, each with its name and mode.
    fn scenes(&self, seed: u64) -> Vec<(&'static str, &'static Mode, Dealing)>;
}

pub const fn erased<G: Game>() -> &'static dyn AnyGame {
    &Erased::<G>(PhantomData)
}

struct Erased<G>(PhantomData<fn() -> G>);

fn dealing<G: Game>(mut dealer: Dealer<G::Rules>, mode: &'static Mode, mut memory: G::Memory) -> Dealing {
    Box::new(move || dealer().map(|rules| Running::<G>::boxed(Recorder::new(rules), mode, std::mem::take(&mut memory))))
}

impl<G: Game> AnyGame for Erased<G> {
    fn info(&self) -> &'static Info {
        G::INFO
    }

    fn arcade_form(&self) -> &'static ArcadeForm {
        G::ARCADE.map_or(&ArcadeForm::PLAIN, |arcade| &arcade.form)
    }

    fn read_memory(&self, memory: &Value) -> Box<dyn AnyMemory> {
        Box::new(read_memory::<G::Memory>(memory))
    }

    fn deal(&self, deal: &Deal, memory: &Value) -> Dealing {
        let memory = read_memory::<G::Memory>(memory);
        dealing::<G>(G::deal(deal, &memory), deal.mode, memory)
    }

    fn restore(
        &self,
        mode: &'static Mode,
        state: &RawValue,
        recording: Option<&Recording>,
        memory: &Value,
    ) -> Result<Box<dyn Session>, Invalid> {
        let mut recorder = Recorder::restore(state, recording)?;
        mode.admit(&lineup_of::<G>(recorder.rules(), mode))?;
        G::UNDO_HISTORY.iter().for_each(|history| recorder.recover(history));
        Ok(Running::<G>::boxed(recorder, mode, read_memory::<G::Memory>(memory)))
    }

    fn load(&self, mode: &'static Mode, recording: &Recording) -> Result<Box<dyn Session>, Invalid> {
        Ok(Running::<G>::boxed(Recorder::load(recording, &G::NOTATION)?, mode, G::Memory::default()))
    }

    fn verify(
        &self,
        mode: &'static Mode,
        seed: Option<u64>,
        recording: &Recording,
    ) -> Result<Option<Outcome>, Invalid> {
        verify::<G>(mode, seed, recording)
    }

    fn has_review(&self, mode: &Mode) -> bool {
        G::REVIEW.is_some() && mode.role != Role::Tutorial
    }

    fn review(
        &self,
        mode: &'static Mode,
        recording: &Recording,
        seat: usize,
    ) -> Option<Result<Box<dyn Review>, Invalid>> {
        Some(Study::<G>::open(G::REVIEW.filter(|_| self.has_review(mode))?, mode, recording, seat))
    }

    fn lesson(&self, id: &str, seed: u64, memory: &Value) -> Option<Box<dyn Session>> {
        let teaching = G::TEACHING?;
        Some(Running::<G>::boxed(
            Recorder::new((teaching.open)(id, seed)?),
            teaching.mode,
            read_memory::<G::Memory>(memory),
        ))
    }

    fn entrance(&self) -> Option<Entrance> {
        G::MENU_SCREEN.map(|screen| screen.entrance)
    }

    fn menu_screen(&self, Visit { memory, before, settings }: Visit<Value>) -> Option<Box<dyn OwnScreen>> {
        let (memory, before) = (read_memory::<G::Memory>(memory), before.map(read_memory::<G::Memory>));
        G::MENU_SCREEN.map(|screen| (screen.open)(Visit { memory: &memory, before: before.as_ref(), settings }))
    }

    fn import(&self, file: &[u8], settings: &Settings, memory: &Value) -> Option<Result<Dealing, String>> {
        let (own_puzzles, mode) = G::OWN_PUZZLES.zip(G::INFO.mode_with(Role::Own))?;
        Some(
            (own_puzzles.read)(file, settings)
                .map(|dealer| dealing::<G>(dealer, mode, read_memory::<G::Memory>(memory))),
        )
    }

    fn scenes(&self, seed: u64) -> Vec<(&'static str, &'static Mode, Dealing)> {
        let scenes = G::SCENES.iter().map(|scene| {
            let (mode, memory) = (scene.mode, G::Memory::default());
            let dealer = match scene.start {
                Some(start) => dealt(start()),
                None => G::deal(&Deal::new(mode, seed, &Settings::default()), &memory),
            };
            (scene.name, mode, dealing::<G>(dealer, mode, memory))
        });
        scenes.collect()
    }
}
