//! What all screens share.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::{
    Setup, library::Library, notices::Notices, options::RUMBLE, records::Person, referee::Seeds, round::Round,
};
use crate::{
    games::{Audience, Context, Session},
    input::{Bindings, Command, Device, KeySet, Pads, Signal, Source},
    rules::Rng,
    ui::{Feedback, Rumble, Settings},
};

/// Something that only the platform can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Errand {
    Quit,
    Copy(String),
    /// Send the clipboard's text back as an input event.
    Paste,
}

pub struct Machine {
    pub library: Library,
    pub feedback: Feedback,
    pub notices: Notices,
    pub errands: Vec<Errand>,
    /// The game that a person is playing, or has just finished.
    pub round: Option<Round>,
    pub seeds: Seeds,
    /// Seeds for demos, kept apart so that watching one changes no deal.
    pub demo_seeds: Rng,
    pub today: Date,
    pub device: Device,
    /// The pad that the last press was on, if it was on one.
    pub pad_in_hand: Option<Source>,
    pub held: Vec<(Command, Source)>,
    pub keys: KeySet,
    pub pads: Pads,
    pub kiosk: bool,
    /// Since the start of this run.
    pub ticks: u64,
    pub pin_locked_until: u64,
    /// The bot takes the player's seat, for benchmarks and tests.
    pub autopilot: bool,
}

impl Machine {
    pub fn new(setup: Setup, device: Device) -> Self {
        Self {
            library: Library::open(setup.store, if setup.kiosk { Person::Guest } else { Person::Owner }),
            feedback: Feedback::new(setup.seed),
            notices: Notices::default(),
            errands: Vec::new(),
            round: None,
            seeds: Seeds::new(setup.seed, setup.seed_is_fixed),
            demo_seeds: Rng::new(setup.seed, "demos"),
            today: setup.today,
            device,
            pad_in_hand: None,
            held: Vec::new(),
            keys: setup.keys,
            pads: Pads::default(),
            kiosk: setup.kiosk,
            ticks: 0,
            pin_locked_until: 0,
            autopilot: false,
        }
    }

    pub fn settings(&self) -> &Settings {
        self.library.settings()
    }

    pub fn bindings(&self) -> &Bindings {
        &self.library.profile().bindings
    }

    /// The command that restarts the present round at one press, if it has one.
    pub fn restart_command(&self) -> Option<&'static Command> {
        self.round.as_ref()?.session.restart_command(self.kiosk)
    }

    pub fn is_restart(&self, signal: &Signal) -> bool {
        self.restart_command().is_some_and(|&restart| signal.pressed() == Some(restart))
    }

    /// The context of the round being played.
    pub fn context(&self, round: &Round, audience: Audience) -> Context<'_> {
        round_context(&self.library, round, audience, self.device, self.kiosk)
    }

    /// The context of a demo or a replay.
    pub fn spectator(&self) -> Context<'_> {
        spectator(&self.library, self.device, self.kiosk)
    }

    /// Lends the round being played everything that it needs to move on.
    pub fn with_session<T>(&mut self, run: impl FnOnce(&mut dyn Session, Context, &mut Feedback) -> T) -> Option<T> {
        let round = self.round.as_mut()?;
        let context = round_context(&self.library, round, Audience::Player, self.device, self.kiosk);
        Some(run(round.session.as_mut(), context, &mut self.feedback))
    }

    /// The same for a demo or a replay.
    pub fn as_spectator<T>(&mut self, run: impl FnOnce(Context, &mut Feedback) -> T) -> T {
        let result = run(spectator(&self.library, self.device, self.kiosk), &mut self.feedback);
        self.feedback.cancel_rumble();
        result
    }

    /// Runs `work` and drops the sounds that it makes.
    pub fn in_silence(&mut self, work: impl FnOnce(&mut Self)) {
        let (earlier, _) = self.feedback.take();
        work(self);
        self.feedback.take();
        earlier.into_iter().for_each(|sound| self.feedback.play(sound));
    }

    /// The strongest of the `rumbles` that each pad is due, by the platform's number for it.
    pub fn aim(&self, rumbles: Vec<Rumble>) -> BTreeMap<usize, u8> {
        let mut strongest = BTreeMap::new();
        for Rumble { source, strength } in rumbles.into_iter().filter(|_| self.settings().is_on(&RUMBLE)) {
            if let Some(Source::Pad(seat)) = source.or(self.pad_in_hand)
                && let Some(device) = self.pads.device(seat)
            {
                let due = strongest.entry(device).or_default();
                *due = strength.max(*due);
            }
        }
        strongest
    }

    /// Tells the player something, and notes it in the log.
    pub fn report(&mut self, message: String) {
        self.library.store.log(message.clone());
        self.notices.report(message);
    }
}

fn spectator(library: &Library, device: Device, kiosk: bool) -> Context<'_> {
    let (settings, bindings) = (library.settings(), &library.profile().bindings);
    Context { kiosk, ..Context::new(settings, bindings, device, Audience::Spectator) }
}

fn round_context<'a>(
    library: &'a Library,
    round: &Round,
    audience: Audience,
    device: Device,
    kiosk: bool,
) -> Context<'a> {
    let tally = library.records(round.game.info()).tallies.get(&round.session.tally_group());
    Context { audience, best: round.best, tally, ..spectator(library, device, kiosk) }
}
