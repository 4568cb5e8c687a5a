//! The console: a pure function of its seed, the date, its stored data and the
//! input of each tick.

mod cabinet;
pub mod catalogue;
mod crash;
mod demo;
pub mod film;
mod launch;
mod library;
mod machine;
mod notices;
pub mod options;
mod records;
mod referee;
mod round;
mod route;
mod screens;
mod stack;
pub mod trials;

use std::collections::BTreeMap;

use jiff::civil::Date;

use cabinet::Watch;
#[cfg(feature = "platform")]
pub use crash::guard;
pub use machine::Errand;
use machine::Machine;
pub use round::Replay;
#[cfg(any(test, fuzzing))]
pub use round::Save;
use screens::{Go, Layer, Lobby, Presence, WizardTrigger};
use stack::Stack;

use crate::{
    games::{Session, common::REDUCED_MOTION},
    input::{InputEvent, KeySet, Mapper},
    raster::Canvas,
    store::Store,
    synth::{Cue, Music, tune},
    ui::{Setting, Settings},
};

static LOBBY_TUNE: Music = tune!("console/tune.txt");

/// What a run starts from.
pub struct Setup {
    pub seed: u64,
    /// The seed was asked for, so each game's first deal takes exactly it.
    pub seed_is_fixed: bool,
    pub today: Date,
    pub store: Store,
    pub keys: KeySet,
    pub kiosk: bool,
}

/// What a tick asks of the platform.
#[derive(Default)]
pub struct Output {
    pub cues: Vec<Cue>,
    /// How hard to shake each pad, by the platform's number for it.
    #[cfg_attr(not(feature = "platform"), allow(dead_code))]
    pub rumbles: BTreeMap<usize, u8>,
    pub errands: Vec<Errand>,
    /// For stderr. The player has been told on the screen.
    pub problems: Vec<String>,
    /// Whether the picture may differ from the last tick's.
    pub changed: bool,
}

/// How the frame should be put on the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Presentation {
    pub fullscreen: bool,
    pub scanlines: bool,
    /// Clockwise.
    pub quarter_turns: u8,
    /// The percentage of the screen kept clear at each edge.
    pub margin: u8,
}

pub struct Arcade {
    machine: Machine,
    mapper: Mapper,
    stack: Stack,
    /// Only a kiosk has one.
    watch: Option<Watch>,
    wizard_trigger: WizardTrigger,
    /// The tune and the volumes that the mixer was last sent.
    sent: Option<(*const Music, f32, f32)>,
    crash: Option<String>,
}

impl Arcade {
    pub fn new(setup: Setup) -> Self {
        let (mapper, watch) = (Mapper::new(setup.keys), setup.kiosk.then(Watch::default));
        let machine = Machine::new(setup, mapper.device());
        let stack = Stack::new(Box::new(Lobby::new(&machine)));
        Self { machine, mapper, stack, watch, wizard_trigger: WizardTrigger::default(), sent: None, crash: None }
    }

    /// Takes a tick's input, in order, and moves on by a sixtieth of a second.
    pub fn tick(&mut self, events: &[InputEvent]) -> Output {
        let changed = crash::guard(|| self.step(events)).unwrap_or_else(|message| {
            self.recover(message);
            true
        });
        let (sounds, rumbles) = self.machine.feedback.take();
        Output {
            cues: self.changed_music().into_iter().chain(sounds.into_iter().map(Cue::Play)).collect(),
            rumbles: self.machine.aim(rumbles),
            errands: std::mem::take(&mut self.machine.errands),
            problems: self.machine.notices.take_problems(),
            changed,
        }
    }

    /// Says whether the picture may have changed.
    fn step(&mut self, events: &[InputEvent]) -> bool {
        self.machine.ticks += 1;
        self.machine.feedback.calm = self.settings().is_on(&REDUCED_MOTION);
        self.route(events);
        let repeats = self.mapper.tick();
        repeats.iter().for_each(|signal| self.send(signal));
        let go = self.stack.top_mut().tick(&mut self.machine);
        self.follow(go);
        self.keep_watch();
        for notice in self.machine.library.store.take_notices() {
            self.machine.report(notice);
        }
        let animated =
            self.stack.tick() | self.machine.notices.tick() | self.watch.as_ref().is_some_and(Watch::is_counting_down);
        animated || !events.is_empty() || !repeats.is_empty() || !self.stack.top().is_still(&self.machine)
    }

    /// Drawing changes nothing, unless a game panics in it.
    pub fn draw(&mut self, canvas: &mut Canvas) {
        if let Err(message) = crash::guard(|| self.paint(canvas)) {
            self.recover(message);
            self.paint(canvas);
        }
    }

    fn paint(&self, canvas: &mut Canvas) {
        self.stack.draw(&self.machine, canvas);
        if self.stack.top().layer() != Layer::Bare {
            self.hint_bar().draw(canvas);
            self.stack.top().draw_in_bar(&self.machine, canvas);
        }
        if let Some(watch) = &self.watch {
            watch.draw(canvas);
        }
        self.machine.notices.draw(canvas);
    }

    pub fn screen_name(&self) -> &'static str {
        self.stack.top().name()
    }

    /// The game that a person is playing, or has just finished.
    pub fn session(&self) -> Option<&dyn Session> {
        self.machine.round.as_ref().map(|round| round.session.as_ref())
    }

    pub fn credits(&self) -> u32 {
        if self.machine.kiosk { self.machine.library.books().credits } else { 0 }
    }

    /// The message of the last panic that was recovered from, once.
    pub fn take_crash(&mut self) -> Option<String> {
        self.crash.take()
    }

    pub fn settings(&self) -> &Settings {
        self.machine.settings()
    }

    pub fn store(&self) -> &Store {
        &self.machine.library.store
    }

    /// Saves the game being played and waits for the disk. Gives any last problems.
    pub fn shut_down(&mut self) -> Vec<String> {
        self.machine.put_away();
        if let Some(watch) = &mut self.watch {
            watch.book_uptime(&mut self.machine);
        }
        self.store().flush();
        [self.machine.notices.take_problems(), self.store().take_notices()].concat()
    }

    fn follow(&mut self, go: Go) {
        if matches!(go, Go::Stay) {
            return;
        }
        self.mapper.forget_meanings();
        self.machine.held.clear();
        self.stack.follow(go, &mut self.machine);
        if let Some(watch) = &mut self.watch {
            watch.restart();
        }
    }

    /// Pauses any game being played.
    fn interrupt(&mut self) {
        let go = self.stack.top_mut().interrupt(&mut self.machine);
        self.follow(go);
    }

    /// Saves any round and closes everything but the lobby.
    fn go_home(&mut self) {
        self.follow(Go::Home);
    }

    /// The cues that bring the mixer's tune and volumes up to date.
    fn changed_music(&mut self) -> Vec<Cue> {
        let tune = self.stack.game(&self.machine).map_or(&LOBBY_TUNE, |game| game.tune);
        // The ear hears the square as an even scale.
        let gain = |setting: &Setting| (self.settings().get(setting) as f32 / 100.0).powi(2);
        let is_hushed = self.stack.presence(&self.machine) == Presence::Nobody
            && !self.settings().is_on(&cabinet::options::ATTRACT_SOUND);
        let master = match self.machine.kiosk {
            true if is_hushed => 0.0,
            true => gain(&cabinet::options::VOLUME),
            false => 1.0,
        };
        let (music, effects) = (master * gain(&options::MUSIC), master * gain(&options::EFFECTS));
        let wanted = Some((std::ptr::from_ref(tune), music, effects));
        if std::mem::replace(&mut self.sent, wanted) == wanted {
            return Vec::new();
        }
        vec![Cue::Volume { music, effects }, Cue::Music((music > 0.0).then(|| &**tune))]
    }
}

/// What only a real window has a use for.
#[cfg_attr(not(feature = "platform"), allow(dead_code))]
impl Arcade {
    pub fn presentation(&self) -> Presentation {
        let (settings, kiosk) = (self.settings(), self.machine.kiosk);
        let of_cabinet = |setting| if kiosk { settings.get(setting) as u8 } else { 0 };
        let needs_exact_colours = self.stack.game(&self.machine).is_some_and(|game| game.exact_colours);
        Presentation {
            fullscreen: kiosk || settings.is_on(&options::FULLSCREEN),
            scanlines: settings.is_on(&options::SCANLINES) && !needs_exact_colours,
            quarter_turns: of_cabinet(&cabinet::options::ROTATION),
            margin: of_cabinet(&cabinet::options::MARGIN),
        }
    }

    pub fn set(&mut self, setting: &Setting, value: i32) {
        self.machine.library.set(setting, value);
    }

    pub fn set_date(&mut self, today: Date) {
        self.machine.today = today;
    }

    /// Tells the player that something went wrong, and logs it.
    pub fn report(&mut self, message: String) {
        self.machine.report(message);
    }

    pub fn inform(&mut self, message: &str) {
        self.machine.notices.inform(message);
    }
}
