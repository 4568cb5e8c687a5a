//! The event loop: events in, a tick, a frame out.

mod chores;
mod events;

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::{Duration, Instant, SystemTime},
};

use super::{
    audio::Audio, awake::Awake, clipboard::Clipboard, files, game_window::GameWindow, gamepads::Gamepads,
    keyboard::Shortcut, pacer::Pacer, pointer::Pointing, preferences::Preferences, terminal,
};
use crate::{
    arcade::{Arcade, PlatformRequest, Presentation, options::FULLSCREEN},
    bot_process::BotProcess,
    input::{CLOSES_AT, InputEvent, Modifiers, PadEvent},
    raster::Frame,
    text::window as text,
};

/// A gap this long was a suspend or a stop, and the player is not ready.
const LONG_GAP: Duration = Duration::from_secs(3);

pub struct App {
    arcade: Arcade,
    preferences: Preferences,
    frame: Frame,
    game_window: Option<GameWindow>,
    audio: Option<Audio>,
    gamepads: Option<Gamepads>,
    bot: Option<BotProcess>,
    needs_pads: bool,
    awake: Option<Awake>,
    clipboard: Clipboard,
    pointing: Pointing,
    modifiers: Modifiers,
    events: Vec<InputEvent>,
    pacer: Pacer,
    /// When the redraw that has not come yet was asked for.
    redraw_asked: Option<Instant>,
    window: WindowState,
    last_tick: SystemTime,
    next_chores: Option<Instant>,
    pad_used: Option<Instant>,
    mouse_used: Option<Instant>,
    stop: Arc<AtomicBool>,
    failure: Option<String>,
}

#[derive(Default)]
struct WindowState {
    is_focused: bool,
    /// Since the last chores, focus has come back or modifiers have been pressed, as they are to switch layouts.
    doubts_layout: bool,
    can_follow_layout: bool,
    is_on_unmanaged_desktop: bool,
    is_occluded: bool,
    is_hidden: bool,
    /// It was moved or resized since the last chores.
    has_changed: bool,
}

impl App {
    pub fn new(arcade: Arcade, preferences: Preferences, bot: Option<BotProcess>) -> Self {
        Self {
            arcade,
            preferences,
            frame: Frame::default(),
            game_window: None,
            audio: None,
            gamepads: None,
            bot,
            needs_pads: true,
            awake: None,
            clipboard: Clipboard::default(),
            pointing: Pointing::default(),
            modifiers: Modifiers::default(),
            events: Vec::new(),
            pacer: Pacer::new(Instant::now()),
            redraw_asked: None,
            window: WindowState { has_changed: true, doubts_layout: true, ..WindowState::default() },
            last_tick: SystemTime::now(),
            next_chores: None,
            pad_used: None,
            mouse_used: None,
            stop: terminal::stop_flag(),
            failure: None,
        }
    }

    /// Saves everything. Fails if the window never opened.
    pub fn finish(mut self) -> Result<(), String> {
        self.arcade.shut_down().iter().for_each(|problem| terminal::warn(problem));
        self.audio.into_iter().for_each(Audio::stop);
        self.failure.map_or(Ok(()), Err)
    }

    fn presentation(&self) -> Presentation {
        let set = self.arcade.presentation();
        let quarter_turns = self.preferences.quarter_turns.unwrap_or(set.quarter_turns);
        Presentation { fullscreen: set.fullscreen || self.preferences.fullscreen, quarter_turns, ..set }
    }

    fn open_gamepads(&mut self) {
        match Gamepads::open() {
            Ok(gamepads) => {
                self.events.extend(
                    gamepads
                        .connected()
                        .into_iter()
                        .map(|(id, model)| InputEvent::Device(id, PadEvent::Connected(model))),
                );
                self.gamepads = Some(gamepads);
            }
            Err(cause) => self.arcade.report(text::NoGamepads { cause }.text()),
        }
    }

    fn tick(&mut self, now: Instant) {
        if let Some(gamepads) = &mut self.gamepads {
            gamepads.poll(&mut self.events);
        }
        if self.events.iter().any(|event| matches!(event, InputEvent::Device(_, event) if is_by_hand(event))) {
            self.pad_used = Some(now);
        }
        if std::mem::replace(&mut self.last_tick, SystemTime::now()).elapsed().is_ok_and(|gap| gap > LONG_GAP) {
            self.events.insert(0, InputEvent::FocusLost);
        }
        self.events.extend(self.bot.as_mut().and_then(BotProcess::poll).map(InputEvent::Program));
        self.arcade.set_focused(self.window.is_focused || self.window.is_on_unmanaged_desktop);
        let was_set_fullscreen = self.arcade.settings().is_on(&FULLSCREEN);
        let output = self.arcade.tick(&std::mem::take(&mut self.events));
        // Once the player has chosen, --fullscreen no longer does.
        self.preferences.fullscreen &= was_set_fullscreen == self.arcade.settings().is_on(&FULLSCREEN);
        if let Some(cause) = self.audio.as_mut().and_then(|audio| audio.play(output.cues)) {
            self.arcade.report(text::NoSound { cause }.text());
        }
        if let Some(gamepads) = &mut self.gamepads {
            output.rumbles.into_iter().for_each(|(device, strength)| gamepads.rumble(device, strength));
        }
        output.problems.iter().for_each(|problem| terminal::warn(problem));
        output.requests.into_iter().for_each(|request| self.do_request(request));
        let presentation = self.presentation();
        if self.game_window.as_mut().is_some_and(|game_window| game_window.set_presentation(presentation))
            || output.changed
        {
            self.ask_for_redraw(now);
        }
    }

    fn ask_for_redraw(&mut self, now: Instant) {
        if let Some(game_window) = self.game_window.as_ref().filter(|_| !self.window.is_hidden) {
            self.redraw_asked.get_or_insert(now);
            game_window.window.request_redraw();
        }
    }

    fn redraw(&mut self) {
        // A redraw that we did not ask for means that the desktop has lost the picture.
        let exposed = self.redraw_asked.take().is_none() || self.window.has_changed;
        self.arcade.draw(&mut self.frame.canvas());
        if let Some(Err(cause)) = self.game_window.as_mut().map(|game_window| game_window.present(&self.frame, exposed))
        {
            self.arcade.report(text::PictureLost { cause }.text());
        }
    }

    fn do_request(&mut self, request: PlatformRequest) {
        let done = match request {
            PlatformRequest::Quit => return self.stop.store(true, Relaxed),
            PlatformRequest::Program(order) => return self.bot.as_mut().map_or((), |bot| bot.obey(order)),
            PlatformRequest::Copy(text) => self.clipboard.copy(text),
            PlatformRequest::Paste => self.clipboard.paste().map(|text| self.events.push(InputEvent::Paste(text))),
        };
        if let Err(problem) = done {
            self.arcade.report(problem);
        }
    }

    fn run_shortcut(&mut self, shortcut: Shortcut) {
        match shortcut {
            Shortcut::Fullscreen => {
                // While the window still has a size of its own to remember.
                self.do_chores(Instant::now());
                self.arcade.set(&FULLSCREEN, (!self.presentation().fullscreen).into());
                self.preferences.fullscreen = false;
            }
            Shortcut::Screenshot => files::save_screenshot(&self.frame, &mut self.arcade),
            Shortcut::Paste => self.do_request(PlatformRequest::Paste),
        }
    }
}

/// An axis that is left alone may tremble for ever, and must not keep the screen awake.
fn is_by_hand(event: &PadEvent) -> bool {
    match *event {
        PadEvent::Button { .. } => true,
        PadEvent::Axis { travel, meaning, .. } => meaning.is_some() && travel > CLOSES_AT,
        PadEvent::Connected(_) | PadEvent::Removed => false,
    }
}
