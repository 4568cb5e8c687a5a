//! What is looked at twice a second: the date, the screensaver and the window's state.

use std::time::{Duration, Instant};

use super::App;
use crate::{
    arcade::options::{WINDOW_HEIGHT, WINDOW_WIDTH},
    input::InputEvent,
    platform::{awake::Awake, desktop::Desktop},
};

pub const CHORES_EVERY: Duration = Duration::from_millis(500);
const AWAKE_AFTER_PAD: Duration = Duration::from_secs(300);
const CURSOR_SHOWS_FOR: Duration = Duration::from_secs(5);

impl App {
    pub(super) fn do_chores(&mut self, now: Instant) {
        self.arcade.set_date(jiff::ZonedDateTime::now().date());
        let must_stay_awake = self.preferences.kiosk || self.pad_used.is_some_and(|used| now - used < AWAKE_AFTER_PAD);
        self.awake = must_stay_awake.then(|| self.awake.take().unwrap_or_else(Awake::hold));
        let hides_cursor = self.presentation().fullscreen;
        let Some(game_window) = &mut self.game_window else { return };
        if self.mouse_used.take_if(|used| now - *used > CURSOR_SHOWS_FOR && hides_cursor).is_some() {
            game_window.window.set_cursor_visible(false);
        }
        if std::mem::take(&mut self.window.doubts_layout) {
            let Desktop { layout, follows_switches, is_unmanaged } = Desktop::of(&game_window.window);
            self.events.extend((!layout.is_empty()).then_some(InputEvent::Layout(layout)));
            self.window.can_follow_layout = follows_switches;
            self.window.is_on_unmanaged_desktop = is_unmanaged;
        }
        if std::mem::take(&mut self.window.has_changed) {
            self.pacer.match_display(game_window.refresh_millihertz());
            if let Some(size) = game_window.size_to_remember() {
                self.arcade.set(&WINDOW_WIDTH, size.width);
                self.arcade.set(&WINDOW_HEIGHT, size.height);
            }
        }
        // Wayland does not say that a window is hidden: it only holds its redraws back.
        let is_held_back = self.redraw_asked.is_some_and(|asked| now - asked > CHORES_EVERY);
        let is_minimised = (is_held_back && !self.window.is_focused) || game_window.window.is_minimized() == Some(true);
        let is_reopened = game_window.reopen();
        self.set_hidden(!self.preferences.kiosk && (self.window.is_occluded || is_minimised));
        // At once, since Wayland may be holding redraws back for the frame that was lost.
        if is_reopened {
            self.redraw();
        }
    }

    pub(super) fn set_hidden(&mut self, is_hidden: bool) {
        if std::mem::replace(&mut self.window.is_hidden, is_hidden) != is_hidden {
            self.audio.iter().for_each(|audio| audio.set_wanted(!is_hidden));
            self.events.extend(is_hidden.then_some(InputEvent::FocusLost));
            self.window.has_changed = true;
            self.ask_for_redraw(Instant::now());
        }
    }
}
