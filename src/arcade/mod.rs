//! The console: a pure function of its seed, the date, its stored data and the
//! input of each tick.

pub mod catalogue;
mod demo;
mod launch;
mod library;
mod machine;
mod notices;
pub mod options;
mod records;
mod referee;
mod round;
mod screens;
mod stack;

use jiff::civil::Date;

pub use machine::Errand;
use machine::Machine;
pub use round::Replay;
use screens::{Go, Lobby};
use stack::Stack;

use crate::{
    games::{Session, common::REDUCED_MOTION},
    input::{Edge, InputEvent, KeySet, Mapper, Pointer, Signal, Source},
    raster::Canvas,
    rules::Rng,
    store::Store,
    synth::{Cue, Music, tune},
    ui::{Feedback, HintBar, Setting, Settings},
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
    pub rumble: u8,
    pub errands: Vec<Errand>,
    /// For stderr. The player has been told on the screen.
    pub problems: Vec<String>,
    /// Whether the picture may differ from the last tick's.
    pub changed: bool,
}

pub struct Arcade {
    machine: Machine,
    mapper: Mapper,
    stack: Stack,
    /// The tune and the volumes that the mixer was last sent.
    sent: Option<(*const Music, f32, f32)>,
}

impl Arcade {
    pub fn new(setup: Setup) -> Self {
        let mapper = Mapper::new(setup.keys);
        let machine = Machine {
            library: library::Library::open(setup.store),
            feedback: Feedback::new(setup.seed),
            notices: notices::Notices::default(),
            errands: Vec::new(),
            round: None,
            seeds: referee::Seeds::new(setup.seed, setup.seed_is_fixed),
            demo_seeds: Rng::new(setup.seed, "demos"),
            today: setup.today,
            device: mapper.device(),
            held: Vec::new(),
            kiosk: setup.kiosk,
            autopilot: false,
        };
        Self { machine, mapper, stack: Stack::new(Box::new(Lobby::new())), sent: None }
    }

    /// Takes a tick's input, in order, and moves on by a sixtieth of a second.
    pub fn tick(&mut self, events: &[InputEvent]) -> Output {
        self.machine.feedback.calm = self.machine.settings().is_on(&REDUCED_MOTION);
        for event in events {
            self.feed(event);
        }
        let repeats = self.mapper.tick();
        for signal in &repeats {
            self.send(signal);
        }
        self.machine.held = self.mapper.held();
        let go = self.stack.top_mut().tick(&mut self.machine);
        self.follow(go);
        for notice in self.machine.library.store.take_notices() {
            self.machine.report(notice);
        }
        let animated = self.stack.tick() | self.machine.notices.tick();
        let changed =
            animated || !events.is_empty() || !repeats.is_empty() || !self.stack.top().is_still(&self.machine);
        let (sounds, rumble) = self.machine.feedback.take();
        Output {
            cues: self.changed_music().into_iter().chain(sounds.into_iter().map(Cue::Play)).collect(),
            rumble: if self.machine.settings().is_on(&options::RUMBLE) { rumble } else { 0 },
            errands: std::mem::take(&mut self.machine.errands),
            problems: self.machine.notices.take_problems(),
            changed,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.stack.draw(&self.machine, canvas);
        self.hint_bar().draw(canvas);
        self.machine.notices.draw(canvas);
    }

    pub fn screen_name(&self) -> &'static str {
        self.stack.top().name()
    }

    /// The game that a person is playing, or has just finished.
    pub fn session(&self) -> Option<&dyn Session> {
        self.machine.round.as_ref().map(|round| round.session.as_ref())
    }

    pub fn settings(&self) -> &Settings {
        self.machine.settings()
    }

    pub fn set(&mut self, setting: &Setting, value: i32) {
        self.machine.library.set(setting, value);
    }

    pub fn set_date(&mut self, today: Date) {
        self.machine.today = today;
    }

    pub fn store(&self) -> &Store {
        &self.machine.library.store
    }

    /// Saves the game being played and waits for the disk. Gives any last problems.
    pub fn shut_down(&mut self) -> Vec<String> {
        self.machine.save();
        self.store().flush();
        [self.machine.notices.take_problems(), self.store().take_notices()].concat()
    }

    fn feed(&mut self, event: &InputEvent) {
        let commands = self.stack.top().commands(&self.machine);
        let signals = self.mapper.map(event, &commands, self.machine.bindings());
        (self.machine.device, self.machine.held) = (self.mapper.device(), self.mapper.held());
        for signal in &signals {
            self.send(signal);
        }
        if matches!(event, InputEvent::FocusLost | InputEvent::PadLost { .. }) {
            let go = self.stack.top_mut().interrupt(&mut self.machine);
            self.follow(go);
        }
    }

    fn send(&mut self, signal: &Signal) {
        if let &Signal::Pointer(Pointer::Down(point)) = signal {
            if self.machine.notices.covers(point) {
                return self.machine.notices.dismiss();
            }
            if let Some(command) = self.hint_bar().command_at(point) {
                for edge in [Edge::Pressed, Edge::Released] {
                    self.send(&Signal::Command { command, edge, source: Source::Pointer });
                }
                return;
            }
        }
        let go = self.stack.top_mut().handle(signal, &mut self.machine);
        self.follow(go);
    }

    fn follow(&mut self, go: Go) {
        if !matches!(go, Go::Stay) {
            self.mapper.forget_meanings();
            self.machine.held.clear();
            self.stack.follow(go, &mut self.machine);
        }
    }

    fn hint_bar(&self) -> HintBar {
        HintBar::new(&self.stack.top().hints(&self.machine), self.machine.device, self.machine.bindings())
    }

    /// The cues that bring the mixer's tune and volumes up to date.
    fn changed_music(&mut self) -> Vec<Cue> {
        let tune = self.stack.game(&self.machine).map_or(&LOBBY_TUNE, |game| game.tune);
        let volume = |setting| self.settings().get(setting) as f32 / 100.0;
        let (music, effects) = (volume(&options::MUSIC), volume(&options::EFFECTS));
        // The ear hears the square as an even scale.
        let (music, effects) = (music * music, effects * effects);
        let wanted = Some((std::ptr::from_ref(tune), music, effects));
        if std::mem::replace(&mut self.sent, wanted) == wanted {
            return Vec::new();
        }
        vec![Cue::Volume { music, effects }, Cue::Music((music > 0.0).then(|| &**tune))]
    }
}
