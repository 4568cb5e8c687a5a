//! What winit calls.

use std::{
    sync::atomic::Ordering::Relaxed,
    time::{Duration, Instant, SystemTime},
};

use winit::{
    application::ApplicationHandler,
    dpi::LogicalSize,
    event::WindowEvent,
    event_loop::{ActiveEventLoop, ControlFlow},
    window::WindowId,
};

use super::{App, chores::CHORES_EVERY};
use crate::{
    arcade::options::{WINDOW_HEIGHT, WINDOW_WIDTH},
    input::InputEvent,
    platform::{audio::Audio, clipboard::Clipboard, files, game_window::GameWindow, keyboard, pacer::Pacer, terminal},
    text::window as text,
};

const HIDDEN_TICK_EVERY: Duration = Duration::from_millis(200);
/// The window is shown sooner if sound and the first deals do not start until it is.
const FIRST_TICK_AFTER: Duration = Duration::from_millis(25);

impl ApplicationHandler for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.game_window.is_some() {
            return;
        }
        let [width, height] = [WINDOW_WIDTH, WINDOW_HEIGHT].map(|side| f64::from(self.arcade.settings().get(&side)));
        match GameWindow::open(
            event_loop,
            LogicalSize::new(width, height),
            self.presentation(),
            self.preferences.presenter,
            |cause| self.arcade.store().log(text::LogGpuPassedOver { cause }.text()),
        ) {
            Ok(game_window) => {
                game_window.window.set_cursor_visible(!self.preferences.kiosk);
                game_window.window.request_redraw();
                self.game_window = Some(game_window);
                self.pacer = Pacer::new(Instant::now() + FIRST_TICK_AFTER);
                self.last_tick = SystemTime::now();
            }
            Err(failure) => {
                self.failure = Some(failure);
                event_loop.exit();
            }
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(game_window) = &mut self.game_window else { return };
        let gestures = self.pointing.translate(&event, game_window.placement());
        let is_mouse = !gestures.is_empty() && !matches!(event, WindowEvent::Touch(_));
        if is_mouse && self.mouse_used.replace(Instant::now()).is_none() {
            game_window.window.set_cursor_visible(true);
        }
        self.events.extend(gestures.into_iter().map(InputEvent::Pointer));
        let on_desktop = !self.preferences.kiosk;
        match event {
            WindowEvent::RedrawRequested => self.redraw(),
            // Alt+F4 is two keys that a player may have.
            WindowEvent::CloseRequested if on_desktop => event_loop.exit(),
            WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::Resized(size) => {
                game_window.resized(size);
                game_window.window.request_redraw();
                self.window.has_changed = true;
            }
            WindowEvent::Moved(_) => self.window.has_changed = true,
            WindowEvent::Occluded(is_occluded) => self.window.is_occluded = is_occluded,
            WindowEvent::Focused(true) => {
                (self.window.is_focused, self.window.doubts_layout) = (true, true);
                self.set_hidden(false);
            }
            // A window may hear that it has no focus before it ever had any.
            WindowEvent::Focused(false) => {
                self.events.extend(std::mem::take(&mut self.window.is_focused).then_some(InputEvent::FocusLost))
            }
            WindowEvent::ModifiersChanged(modifiers) => {
                self.modifiers = keyboard::modifiers(modifiers.state());
                self.events.push(InputEvent::Modifiers(self.modifiers));
                self.window.doubts_layout |= self.window.can_follow_layout;
            }
            // Synthetic keys are those that were already down when focus came, such as Alt+Tab's.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                match keyboard::shortcut(&event, self.modifiers) {
                    Some(shortcut) if on_desktop => self.run_shortcut(shortcut),
                    _ => self.events.extend(keyboard::translate(&event, self.modifiers)),
                }
            }
            WindowEvent::DroppedFile(path) if on_desktop => {
                files::open_dropped(&path, &mut self.arcade);
                self.ask_for_redraw(Instant::now());
            }
            _ => {}
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let now = Instant::now();
        if self.game_window.is_none() {
            return;
        }
        match self.next_chores {
            // The first tick's cues need somewhere to go; pads can wait for the first frame.
            None if now >= self.pacer.deadline() => {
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
            _ => {}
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
        (self.game_window, self.clipboard) = (None, Clipboard::default());
    }
}
