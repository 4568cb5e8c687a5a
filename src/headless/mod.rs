//! The console with no window, driven by scripts.

mod script;

use std::{
    io::{Read, Write},
    path::Path,
};

use serde::Serialize;
use serde_json::value::RawValue;

pub use script::ScriptError;
use script::Step;
#[cfg(any(test, fuzzing))]
pub(crate) use script::parse as parse_step;

use crate::{
    arcade::{Arcade, CreditState, PlatformRequest, SeatState, SeedSource, Setup},
    bot_process::BotProcess,
    input::{InputEvent, KeySet, Pointer, Switch},
    lines::Lines,
    raster::Frame,
    rules::TICKS_PER_SECOND,
    store::{Folders, Store, user_files},
    synth::Mixer,
};

pub(crate) const SAMPLE_RATE: u32 = 48_000;

/// The whole arcade without a window, fed by the language of `pentacade script`.
///
/// ```
/// let mut console = pentacade::Console::new(7);
/// let printed = console.run("wait 60\nstate")?;
/// assert!(printed.starts_with(r#"{"screen":"lobby""#));
/// assert_eq!(console.frame().len(), 640 * 360);
/// # Ok::<(), pentacade::ScriptError>(())
/// ```
pub struct Console {
    arcade: Arcade,
    frame: Frame,
    /// Present once sound has been asked for.
    mixer: Option<Mixer>,
    samples: Vec<[f32; 2]>,
    clipboard: String,
    bot: Option<BotProcess>,
    problems: Vec<String>,
    has_quit: bool,
}

/// What `state` prints.
#[derive(Serialize)]
struct State<'a> {
    screen: &'static str,
    game: Option<&'static str>,
    mode: Option<&'static str>,
    score: u64,
    credits: u32,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    seats: Vec<SeatState<'a>>,
    rules: Option<Box<RawValue>>,
    player: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    day: Option<jiff::civil::Date>,
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<serde_json::Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    credit: Option<CreditState>,
}

impl Console {
    /// A console at its lobby that stores nothing, on 1 January 2026. The first
    /// deal of each game uses `seed`.
    pub fn new(seed: u64) -> Self {
        Self::with_store(seed, Store::default())
    }

    /// The same, with settings, saves and scores kept in `folder`.
    pub fn with_data_dir(seed: u64, folder: &Path) -> Self {
        Self::with_store(seed, Store::open(Folders::under(folder)))
    }

    fn with_store(seed: u64, store: Store) -> Self {
        let today = jiff::civil::date(2026, 1, 1);
        Self::from_setup(Setup {
            seed,
            seed_source: SeedSource::Program,
            today,
            store,
            keys: KeySet::Desktop,
            kiosk: false,
            exits_to_launcher: false,
            language: Default::default(),
        })
    }

    pub(crate) fn from_setup(setup: Setup) -> Self {
        Self {
            arcade: Arcade::new(setup),
            frame: Frame::default(),
            mixer: None,
            samples: Vec::new(),
            clipboard: String::new(),
            bot: None,
            problems: Vec::new(),
            has_quit: false,
        }
    }

    /// Synthesises sound from the first tick, for [`take_samples`](Self::take_samples).
    #[must_use]
    pub fn with_sound(mut self) -> Self {
        self.mixer = Some(Mixer::new(SAMPLE_RATE));
        self
    }

    /// Runs a script, and returns what it printed.
    ///
    /// # Errors
    ///
    /// At the first line that cannot be read or done. Those before it have run.
    pub fn run(&mut self, script: &str) -> Result<String, ScriptError> {
        let mut printed = Vec::new();
        self.run_from(script.as_bytes(), &mut printed, |_| Ok(()))?;
        Ok(String::from_utf8_lossy(&printed).into_owned())
    }

    /// The screen now: 640×360 pixels, row by row, each `0x00RRGGBB`.
    pub fn frame(&mut self) -> &[u32] {
        self.arcade.draw(&mut self.frame.canvas());
        self.frame.pixels()
    }

    /// The left and right samples since the last call, at 48 kHz.
    pub fn take_samples(&mut self) -> Vec<[f32; 2]> {
        std::mem::take(&mut self.samples)
    }

    /// Runs each line as it arrives. `drain` is called after every tick and line.
    pub(crate) fn run_from(
        &mut self,
        script: impl Read,
        out: &mut impl Write,
        mut drain: impl FnMut(&mut Self) -> std::io::Result<()>,
    ) -> Result<(), ScriptError> {
        for line in Lines::new(script) {
            let line = line?;
            let at_line = |reason| ScriptError::at(line.number, reason);
            let Some(step) = script::parse(&line.text).map_err(at_line)? else { continue };
            for events in self.prepare(step, out).map_err(|error| error.on_line(line.number))? {
                self.tick(&events);
                drain(self)?;
                self.check_for_crash().map_err(at_line)?;
                if self.has_quit {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    pub(crate) fn seat_bot(&mut self, bot: Option<BotProcess>) {
        if bot.is_some() {
            self.arcade.expect_program();
        }
        self.bot = bot;
    }

    pub(crate) fn arcade_mut(&mut self) -> &mut Arcade {
        &mut self.arcade
    }

    pub(crate) fn take_problems(&mut self) -> Vec<String> {
        std::mem::take(&mut self.problems)
    }

    /// Saves as closing the window does.
    pub(crate) fn shut_down(&mut self) {
        self.problems.extend(self.arcade.shut_down());
    }

    /// Does the part of `step` that takes no time, and gives the input of each tick that it takes.
    fn prepare(
        &mut self,
        step: Step,
        out: &mut impl Write,
    ) -> Result<Box<dyn Iterator<Item = Vec<InputEvent>>>, ScriptError> {
        let switches = |switch: Option<Switch>| switch.map_or(vec![Switch::Down, Switch::Up], |switch| vec![switch]);
        let ticks: Vec<Vec<InputEvent>> = match step {
            Step::Wait(ticks) => return Ok(Box::new((0..ticks).map(|_| Vec::new()))),
            Step::Key(key, switch) => {
                let text = key.character();
                switches(switch).into_iter().map(|switch| vec![InputEvent::Key { key, switch, text }]).collect()
            }
            Step::Pad(seat, button, switch) => {
                switches(switch).into_iter().map(|switch| vec![InputEvent::Pad { seat, button, switch }]).collect()
            }
            Step::Type(text) => text.chars().map(|character| vec![InputEvent::Text(character)]).collect(),
            Step::Click(at) => {
                let [moved, down, up] =
                    [Pointer::Moved(at), Pointer::Down(at), Pointer::Up(at)].map(InputEvent::Pointer);
                vec![vec![moved, down], vec![up]]
            }
            Step::Touch(pointer) => vec![vec![InputEvent::Pointer(pointer)]],
            Step::Play(game, mode) => {
                self.arcade.play(game, mode);
                self.arcade.note_launch();
                Vec::new()
            }
            Step::PlayWith(game, mode, lineup) => {
                self.arcade.play_with(game, mode, &lineup);
                self.arcade.note_launch();
                Vec::new()
            }
            Step::Player(name) => {
                self.arcade.choose_player_named(&name).map(|()| Vec::new()).map_err(ScriptError::because)?
            }
            Step::Resume(game) => {
                self.arcade.resume(game, None).map_err(ScriptError::because)?;
                self.arcade.note_launch();
                Vec::new()
            }
            Step::Shot(path) => self.shot(&path).map(|()| Vec::new()).map_err(ScriptError::because)?,
            Step::State => self.print_state(out).map(|()| Vec::new())?,
        };
        Ok(Box::new(ticks.into_iter()))
    }

    fn tick(&mut self, events: &[InputEvent]) {
        let news = self.bot.as_mut().and_then(BotProcess::wait).map(InputEvent::Program);
        let output = self.arcade.tick(&[news.as_slice(), events].concat());
        self.problems.extend(output.problems);
        if let Some(mixer) = &mut self.mixer {
            output.cues.into_iter().for_each(|cue| mixer.cue(cue));
            let start = self.samples.len();
            self.samples.resize(start + (SAMPLE_RATE / TICKS_PER_SECOND) as usize, [0.0; 2]);
            mixer.render(&mut self.samples[start..]);
        }
        for request in output.requests {
            match request {
                PlatformRequest::Quit => self.has_quit = true,
                PlatformRequest::Program(order) => self.bot.as_mut().map_or((), |bot| bot.obey(order)),
                PlatformRequest::Copy(text) => self.clipboard = text,
                PlatformRequest::Paste => self.tick(&[InputEvent::Paste(self.clipboard.clone())]),
            }
        }
    }

    /// The console recovers from a game's panic, but a script should not pass over one.
    fn check_for_crash(&mut self) -> Result<(), String> {
        self.arcade.take_crash().map_or(Ok(()), |message| Err(format!("the game broke down: {message}")))
    }

    fn shot(&mut self, path: &Path) -> Result<(), String> {
        self.frame();
        self.check_for_crash()?;
        let write =
            || -> Result<(), Box<dyn std::error::Error>> { Ok(self.frame.write_png(user_files::create(path)?)?) };
        write().map_err(|error| format!("cannot write {}: {error}", path.display()))
    }

    fn print_state(&self, out: &mut impl Write) -> std::io::Result<()> {
        // Whoever reads this line may look at the data folder next.
        self.arcade.store().flush();
        let session = self.arcade.session();
        let state = State {
            screen: self.arcade.screen_name(),
            game: session.map(|session| session.info().id),
            mode: session.map(|session| session.mode().id),
            score: session.map_or(0, |session| session.rules().score()),
            credits: self.arcade.credits(),
            seats: self.arcade.seat_states(),
            rules: session.map(|session| session.rules().to_json()),
            player: self.arcade.player_name(),
            day: self.arcade.day_of_round(),
            board: self.arcade.day_on_show(),
            credit: self.arcade.credit_state(),
        };
        writeln!(out, "{}", serde_json::to_string(&state)?)?;
        out.flush()
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.shut_down();
        }
    }
}
