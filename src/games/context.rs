//! What the console lends to a game during a call.

use std::ops::Deref;

use super::{Action, Event, Game, Mode, Refusal, Tally, common::REDUCED_MOTION, tape::Recorder};
use crate::{
    input::{Bindings, Device},
    rules::Rules,
    ui::{Feedback, Settings},
};

/// An order for a new game.
#[derive(Clone, Copy)]
pub struct Deal<'a> {
    pub mode: &'static Mode,
    pub seed: u64,
    pub settings: &'a Settings,
}

/// Called once a tick until it gives the game. Each call does a counted amount
/// of work, about two milliseconds' worth at most.
pub type Dealer<R> = Box<dyn FnMut() -> Option<R>>;

/// A dealer with nothing left to do.
pub fn dealt<R: 'static>(rules: R) -> Dealer<R> {
    let mut rules = Some(rules);
    Box::new(move || rules.take())
}

/// Who the picture is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Player,
    /// The player, behind the pause menu: whatever could be studied must be hidden.
    Paused,
    /// Someone watching a demo or a replay.
    Spectator,
}

/// What the console knows that a game may show.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub settings: &'a Settings,
    pub bindings: &'a Bindings,
    pub device: Device,
    pub audience: Audience,
    /// The top of this mode's table when the game began: points, or ticks.
    pub best: Option<u64>,
    /// The statistics of this game's group. On the result, they include it.
    pub tally: Option<&'a Tally>,
    /// On a cabinet there is no clipboard, and there are no files.
    pub kiosk: bool,
}

impl<'a> Context<'a> {
    /// On a desktop, with no scores or statistics to show.
    pub fn new(settings: &'a Settings, bindings: &'a Bindings, device: Device, audience: Audience) -> Self {
        Self { settings, bindings, device, audience, best: None, tally: None, kiosk: false }
    }

    pub fn is_calm(&self) -> bool {
        self.settings.is_on(&REDUCED_MOTION)
    }
}

/// Everything that drawing may read.
pub struct View<'a, G: Game> {
    pub rules: &'a G::Rules,
    /// As it was when the game began.
    pub memory: &'a G::Memory,
    pub mode: &'static Mode,
    pub context: Context<'a>,
}

impl<'a, G: Game> Deref for View<'a, G> {
    type Target = Context<'a>;

    fn deref(&self) -> &Self::Target {
        &self.context
    }
}

/// Something that only the console can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// Read the clipboard; its text arrives later as a signal.
    Paste,
}

/// The only way for controls and bots to change the rules state, so that every
/// action reaches the replay.
pub struct Play<'a, G: Game> {
    pub context: Context<'a>,
    pub feedback: &'a mut Feedback,
    pub(super) recorder: &'a mut Recorder<G::Rules>,
    pub(super) events: &'a mut Vec<Event<G>>,
    pub(super) request: &'a mut Option<Request>,
}

impl<G: Game> Play<'_, G> {
    pub fn rules(&self) -> &G::Rules {
        self.recorder.rules()
    }

    /// Applies and records an action. Its events reach [`Game::cue`] later in this tick.
    /// Once the game is over, actions are dropped.
    pub fn act(&mut self, action: Action<G>) -> Result<(), Refusal<G>> {
        if self.rules().outcome().is_none() {
            self.events.extend(self.recorder.act(action)?);
        }
        Ok(())
    }

    pub fn request(&mut self, request: Request) {
        *self.request = Some(request);
    }
}
