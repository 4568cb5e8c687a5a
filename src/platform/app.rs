//! The event loop: events in, a tick, a frame out.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::{Duration, Instant, SystemTime},
};

use winit::{
    application::ApplicationHandler,
    dpi::LogicalSize,
    event::WindowEvent,
    event_loop::{ActiveEventLoop, ControlFlow},
    keyboard::ModifiersState,
    window::WindowId,
};

use super::{
    Preferences,
    audio::Audio,
    awake::Awake,
    desk::{self, Clipboard},
    gamepads::Gamepads,
    keyboard::{self, Shortcut},
    pacer::Pacer,
    pointer::Pointing,
    screen::Screen,
    terminal,
};
use crate::{
    arcade::{
        Arcade, Errand, Presentation,
        options::{FULLSCREEN, WINDOW_HEIGHT, WINDOW_WIDTH},
    },
    input::{InputEvent, PadEvent},
    raster::Frame,
};

/// How often slow things are looked at: the date, the window's state, idle devices.
const CHORES_EVERY: Duration = Duration::from_millis(500);
const HIDDEN_TICK_EVERY: Duration = Duration::from_millis(200);
/// A gap this long was a suspend or a stop, and the player is not ready.
const LONG_GAP: Duration = Duration::from_secs(3);
const AWAKE_AFTER_PAD: Duration = Duration::from_secs(300);
const CURSOR_SHOWS_FOR: Duration = Duration::from_secs(5);

pub struct App {
    arcade: Arcade,
    preferences: Preferences,
    frame: Frame,
    screen: Option<Screen>,
    audio: Option<Audio>,
    gamepads: Option<Gamepads>,
    needs_pads: bool,
    awake: Option<Awake>,
    clipboard: Clipboard,
    pointing: Pointing,
    modifiers: ModifiersState,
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
    is_occluded: bool,
    is_hidden: bool,
    /// It was moved or resized since the last chores.
    has_changed: bool,
}

impl App {
    pub fn new(arcade: Arcade, preferences: Preferences) -> Self {
        Self {
            arcade,
            preferences,
            frame: Frame::default(),
            screen: None,
            audio: None,
            gamepads: None,
            needs_pads: true,
            awake: None,
            clipboard: Clipboard::default(),
            pointing: Pointing::default(),
            modifiers: ModifiersState::default(),
            events: Vec::new(),
            pacer: Pacer::new(Instant::now()),
            redraw_asked: None,
            window: WindowState { has_changed: true, ..WindowState::default() },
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
            Err(cause) => self.arcade.report(format!("Playing without gamepads: {cause}")),
        }
    }

    fn tick(&mut self, now: Instant) {
        if let Some(gamepads) = &mut self.gamepads {
            gamepads.poll(&mut self.events);
        }
        if self
            .events
            .iter()
            .any(|event| matches!(event, InputEvent::Device(_, PadEvent::Button { .. } | PadEvent::Axis { .. })))
        {
            self.pad_used = Some(now);
        }
        if std::mem::replace(&mut self.last_tick, SystemTime::now()).elapsed().is_ok_and(|gap| gap > LONG_GAP) {
            self.events.insert(0, InputEvent::FocusLost);
        }
        let was_set_fullscreen = self.arcade.settings().is_on(&FULLSCREEN);
        let output = self.arcade.tick(&std::mem::take(&mut self.events));
        // Once the player has chosen, --fullscreen no longer does.
        self.preferences.fullscreen &= was_set_fullscreen == self.arcade.settings().is_on(&FULLSCREEN);
        if let Some(cause) = self.audio.as_mut().and_then(|audio| audio.play(output.cues)) {
            self.arcade.report(format!("Playing without sound: {cause}"));
        }
        if let Some(gamepads) = self.gamepads.as_mut().filter(|_| output.rumble > 0 && self.pad_used.is_some()) {
            gamepads.rumble(output.rumble);
        }
        output.problems.iter().for_each(|problem| terminal::warn(problem));
        output.errands.into_iter().for_each(|errand| self.run_errand(errand));
        let presentation = self.presentation();
        if self.screen.as_mut().is_some_and(|screen| screen.set_presentation(presentation)) || output.changed {
            self.ask_for_redraw(now);
        }
    }

    fn ask_for_redraw(&mut self, now: Instant) {
        if let Some(screen) = self.screen.as_ref().filter(|_| !self.window.is_hidden) {
            self.redraw_asked.get_or_insert(now);
            screen.window.request_redraw();
        }
    }

    fn redraw(&mut self) {
        // A redraw that we did not ask for means that the desktop has lost the picture.
        let exposed = self.redraw_asked.take().is_none() || self.window.has_changed;
        self.arcade.draw(&mut self.frame.canvas());
        if let Some(Err(cause)) = self.screen.as_mut().map(|screen| screen.present(&self.frame, exposed)) {
            self.arcade.report(format!("The picture was lost, and is being reopened: {cause}"));
        }
    }

    fn run_errand(&mut self, errand: Errand) {
        let done = match errand {
            Errand::Quit => return self.stop.store(true, Relaxed),
            Errand::Copy(text) => self.clipboard.copy(text),
            Errand::Paste => self.clipboard.paste().map(|text| self.events.push(InputEvent::Paste(text))),
        };
        if let Err(problem) = done {
            self.arcade.report(problem);
        }
    }

    fn run_shortcut(&mut self, shortcut: Shortcut) {
        match shortcut {
            Shortcut::Fullscreen => {
                self.arcade.set(&FULLSCREEN, (!self.presentation().fullscreen).into());
                self.preferences.fullscreen = false;
            }
            Shortcut::Screenshot => desk::save_screenshot(&self.frame, &mut self.arcade),
            Shortcut::Paste => self.run_errand(Errand::Paste),
        }
    }

    fn do_chores(&mut self, now: Instant) {
        self.arcade.set_date(jiff::ZonedDateTime::now().date());
        let must_stay_awake = self.preferences.kiosk || self.pad_used.is_some_and(|used| now - used < AWAKE_AFTER_PAD);
        self.awake = must_stay_awake.then(|| self.awake.take().unwrap_or_else(Awake::hold));
        let hides_cursor = self.presentation().fullscreen;
        let Some(screen) = &mut self.screen else { return };
        if self.mouse_used.take_if(|used| now - *used > CURSOR_SHOWS_FOR && hides_cursor).is_some() {
            screen.window.set_cursor_visible(false);
        }
        if std::mem::take(&mut self.window.has_changed) {
            self.pacer.match_display(screen.refresh_millihertz());
            if let Some(size) = screen.size_to_remember() {
                self.arcade.set(&WINDOW_WIDTH, size.width);
                self.arcade.set(&WINDOW_HEIGHT, size.height);
            }
        }
        // Wayland does not say that a window is hidden: it only holds its redraws back.
        let is_held_back = self.redraw_asked.is_some_and(|asked| now - asked > CHORES_EVERY);
        let is_minimised = !self.window.is_focused && (is_held_back || screen.window.is_minimized() == Some(true));
        let is_reopened = screen.reopen();
        self.set_hidden(!self.preferences.kiosk && (self.window.is_occluded || is_minimised));
        if is_reopened {
            self.ask_for_redraw(now);
        }
    }

    fn set_hidden(&mut self, is_hidden: bool) {
        if std::mem::replace(&mut self.window.is_hidden, is_hidden) != is_hidden {
            self.audio.iter().for_each(|audio| audio.set_wanted(!is_hidden));
            self.events.extend(is_hidden.then_some(InputEvent::FocusLost));
            self.window.has_changed = true;
            self.ask_for_redraw(Instant::now());
        }
    }
}

impl ApplicationHandler for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.screen.is_some() {
            return;
        }
        let [width, height] = [WINDOW_WIDTH, WINDOW_HEIGHT].map(|side| f64::from(self.arcade.settings().get(&side)));
        match Screen::open(event_loop, LogicalSize::new(width, height), self.presentation(), self.preferences.presenter)
        {
            Ok(screen) => {
                screen.window.set_cursor_visible(!self.preferences.kiosk);
                screen.window.request_redraw();
                self.screen = Some(screen);
                self.pacer = Pacer::new(Instant::now());
                self.last_tick = SystemTime::now();
            }
            Err(failure) => {
                self.failure = Some(failure);
                event_loop.exit();
            }
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(screen) = &mut self.screen else { return };
        let gestures = self.pointing.translate(&event, screen.placement());
        let is_mouse = !gestures.is_empty() && !matches!(event, WindowEvent::Touch(_));
        if is_mouse && self.mouse_used.replace(Instant::now()).is_none() {
            screen.window.set_cursor_visible(true);
        }
        self.events.extend(gestures.into_iter().map(InputEvent::Pointer));
        let on_desktop = !self.preferences.kiosk;
        match event {
            WindowEvent::RedrawRequested => self.redraw(),
            // Alt+F4 is two keys that a player may have.
            WindowEvent::CloseRequested if on_desktop => event_loop.exit(),
            WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::Resized(size) => {
                screen.resized(size);
                screen.window.request_redraw();
                self.window.has_changed = true;
            }
            WindowEvent::Moved(_) => self.window.has_changed = true,
            WindowEvent::Occluded(is_occluded) => self.window.is_occluded = is_occluded,
            WindowEvent::Focused(true) => {
                self.window.is_focused = true;
                self.set_hidden(false);
            }
            // A window may hear that it has no focus before it ever had any.
            WindowEvent::Focused(false) => {
                self.events.extend(std::mem::take(&mut self.window.is_focused).then_some(InputEvent::FocusLost))
            }
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            // Synthetic keys are those that were already down when focus came, such as Alt+Tab's.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                match keyboard::shortcut(&event, self.modifiers) {
                    Some(shortcut) if on_desktop => self.run_shortcut(shortcut),
                    _ => self.events.extend(keyboard::translate(&event, self.modifiers)),
                }
            }
            WindowEvent::DroppedFile(path) if on_desktop => {
                desk::open_dropped(&path, &mut self.arcade);
                self.ask_for_redraw(Instant::now());
            }
            _ => {}
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let now = Instant::now();
        if self.screen.is_none() {
            return;
        }
        match self.next_chores {
            // The first tick's cues need somewhere to go; pads can wait for the first frame.
            None => {
                self.audio = (!self.preferences.mute).then(Audio::start);
                self.next_chores = Some(now + Duration::from_millis(50));
            }
            Some(due) if now >= due => {
                if std::mem::take(&mut self.needs_pads) {
                    self.open_gamepads();
                }
                self.do_chores(now);
                self.next_chores = Some(now + CHORES_EVERY);
            }
            Some(_) => {}
        }
        for _ in 0..self.pacer.take_due(now) {
            self.tick(now);
        }
        if self.window.is_hidden && self.pacer.deadline() < now + HIDDEN_TICK_EVERY / 2 {
            self.pacer.rest_until(now + HIDDEN_TICK_EVERY);
        }
        if self.stop.load(Relaxed) {
            event_loop.exit();
        }
        event_loop.set_control_flow(ControlFlow::WaitUntil(self.pacer.deadline()));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.do_chores(Instant::now());
        // On macOS the loop may never return.
        self.arcade.shut_down().iter().for_each(|problem| terminal::warn(problem));
        (self.screen, self.clipboard) = (None, Clipboard::default());
    }
}
