//! How long a cabinet has been left alone.

use crate::{
    arcade::options::operator::{ABANDON_AFTER, ATTRACT_AFTER},
    input::{InputEvent, Pointer, Switch},
    raster::{Canvas, Rect, palette::*},
    rules::TICKS_PER_SECOND,
    settings::{Setting, Settings},
    text::cabinet as text,
    ui::{Feedback, STAGE, theme},
};

const COUNTDOWN: u32 = 20 * TICKS_PER_SECOND;

/// Who is at a cabinet, which decides how long it waits for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    /// Attract mode.
    Nobody,
    Lobby,
    Menu,
    Playing,
    Operator,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeOut {
    /// Nobody is choosing anything, so attract mode starts.
    Attract,
    /// Someone has walked away from a round, or from the operator's menu.
    Abandoned,
}

#[derive(Default)]
pub struct IdleTimer {
    ticks: u32,
    /// Ticks left to a round that was left alone.
    countdown: Option<u32>,
}

impl IdleTimer {
    pub fn restart(&mut self) {
        self.ticks = 0;
    }

    pub fn tick(&mut self, presence: Presence, settings: &Settings, feedback: &mut Feedback) -> Option<TimeOut> {
        self.ticks = self.ticks.saturating_add(1);
        let ticks = |setting: &Setting| settings.get(setting) as u32 * TICKS_PER_SECOND;
        let (limit, time_out) = match presence {
            Presence::Nobody => (u32::MAX, TimeOut::Attract),
            Presence::Lobby => (ticks(&ATTRACT_AFTER), TimeOut::Attract),
            Presence::Menu => (2 * ticks(&ATTRACT_AFTER), TimeOut::Attract),
            Presence::Playing | Presence::Operator => (ticks(&ABANDON_AFTER) + COUNTDOWN, TimeOut::Abandoned),
        };
        let left = limit.saturating_sub(self.ticks);
        self.countdown = Some(left).filter(|&left| time_out == TimeOut::Abandoned && (1..=COUNTDOWN).contains(&left));
        if self.countdown.is_some_and(|left| left % TICKS_PER_SECOND == 0) {
            feedback.beep("count");
        }
        if left > 0 {
            return None;
        }
        self.restart();
        Some(time_out)
    }

    pub fn is_counting_down(&self) -> bool {
        self.countdown.is_some()
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let Some(left) = self.countdown else { return };
        let window = Rect::around(STAGE.center(), 250, 100);
        canvas.dim(STAGE);
        theme::titled_dialog(canvas, window, &text::STILL_THERE, REDS);
        canvas.label(&left.div_ceil(TICKS_PER_SECOND).to_string(), window.offset(0, -6), theme::TITLE.scale(3));
        canvas.label(&text::TOUCH_TO_GO_ON, window.offset(0, 29), theme::BODY.centered());
    }
}

/// A press or a touch. A key that is stuck down is not one.
pub fn is_sign_of_life(event: &InputEvent) -> bool {
    match event {
        InputEvent::Key { switch, .. } | InputEvent::Pad { switch, .. } | InputEvent::Contact { switch, .. } => {
            *switch == Switch::Down
        }
        InputEvent::Pointer(pointer) => !matches!(pointer, Pointer::Up(_)),
        InputEvent::Text(_) => true,
        _ => false,
    }
}
