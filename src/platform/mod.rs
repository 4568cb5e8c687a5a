//! The outside world: the window, the sound card, gamepads and the clock.

mod app;
pub mod audio;
mod awake;
mod clipboard;
#[cfg(target_os = "linux")]
pub mod compose;
mod desktop;
mod files;
mod game_window;
pub mod gamepads;
mod keyboard;
mod pacer;
mod placement;
mod pointer;
mod preferences;
pub mod presenter;
mod terminal;
#[cfg(test)]
mod tests;
mod window_size;

use winit::event_loop::EventLoop;

use crate::{arcade::Arcade, bot_process::BotProcess};
pub use preferences::Preferences;

/// The connection to the desktop.
pub struct Display(EventLoop<()>);

impl Display {
    /// Fails with the cause, and what to do about it.
    pub fn connect() -> Result<Self, String> {
        let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
        if cfg!(target_os = "linux") && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set) {
            return Err("there is no display: neither DISPLAY nor WAYLAND_DISPLAY is set. \
                        Run it from a desktop, or under a compositor such as cage."
                .into());
        }
        // winit panics, rather than fails, when one of the libraries that it loads is missing.
        match crate::arcade::catch_panic(EventLoop::new) {
            Ok(Ok(event_loop)) => Ok(Self(event_loop)),
            Ok(Err(error)) => {
                let error = error.to_string();
                // The cause comes after winit's own source file and line.
                let cause = error
                    .split_once(".rs:")
                    .and_then(|(_, rest)| rest.split_once(": "))
                    .map_or(&*error, |(_, cause)| cause);
                Err(format!("the display ({}) cannot be opened: {cause}", Self::name()))
            }
            Err(panic) => {
                Err(format!("the display cannot be opened: {panic} (docs/installing.md lists what it needs)"))
            }
        }
    }

    pub fn name() -> String {
        let named = |kind, variable| {
            std::env::var(variable).ok().filter(|name| !name.is_empty()).map(|name| format!("{kind} {name}"))
        };
        // Elsewhere these variables are another program's, such as Wine's or an X server's that is not used.
        let server = || named("Wayland", "WAYLAND_DISPLAY").or_else(|| named("X11", "DISPLAY"));
        cfg!(target_os = "linux").then(server).flatten().unwrap_or_else(|| std::env::consts::OS.into())
    }

    /// Plays until the window closes, the player quits or a signal says stop; then saves.
    pub fn run(self, arcade: Arcade, preferences: Preferences, bot: Option<BotProcess>) -> Result<(), String> {
        let mut app = app::App::new(arcade, preferences, bot);
        let ran = self.0.run_app(&mut app).map_err(|error| format!("the display was lost: {error}"));
        app.finish().and(ran)
    }
}
