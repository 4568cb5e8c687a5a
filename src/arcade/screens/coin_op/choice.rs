//! A row of buttons with a countdown, which comes up amid a game's presses.

use crate::{
    arcade::input::PressGuard,
    input::{Signal, menu},
    raster::{Canvas, Ramp, Rect},
    rules::TICKS_PER_SECOND,
    text::Message,
    ui::{
        Feedback, Picker, row_of,
        theme::{self, Look},
    },
};

const GUARD: u32 = 45;
const BUTTON_HEIGHT: i32 = 28;
const BUTTON_WIDTH: i32 = 116;
const MARGIN: i32 = 14;
/// The countdown is heard from here down.
const HURRY: u32 = 10 * TICKS_PER_SECOND;

pub struct TimedChoice {
    pub picker: Picker,
    /// The buttons are along the bottom of this.
    window: Rect,
    guard: PressGuard,
    left: u32,
}

impl TimedChoice {
    pub fn new(window: Rect, seconds: u32) -> Self {
        Self { picker: Picker::default(), window, guard: PressGuard::lasting(GUARD), left: seconds * TICKS_PER_SECOND }
    }

    pub fn seconds_left(&self) -> u32 {
        self.left.div_ceil(TICKS_PER_SECOND)
    }

    pub fn wind(&mut self, seconds: u32) {
        self.left = seconds * TICKS_PER_SECOND;
    }

    fn places(&self, count: usize) -> Vec<Rect> {
        let row =
            Rect { y: self.window.bottom() - MARGIN - BUTTON_HEIGHT, h: BUTTON_HEIGHT, ..self.window.inset(MARGIN) };
        row_of(count, row, BUTTON_WIDTH, 10)
    }

    /// Which of `count` buttons `signal` chooses. Start is the first, and Back the last.
    pub fn handle(&mut self, signal: &Signal, count: usize, feedback: &mut Feedback) -> Option<usize> {
        // Start is no part of any game, so it is never a press too many.
        if signal.pressed() == Some(menu::PAUSE) {
            return Some(0);
        }
        if self.guard.stops(signal) {
            return None;
        }
        let chosen = self.picker.handle(signal, &self.places(count), feedback);
        chosen.or((signal.pressed() == Some(menu::BACK)).then_some(count - 1))
    }

    /// Says whether the time is up.
    pub fn tick(&mut self, is_heard: bool, feedback: &mut Feedback) -> bool {
        self.guard.tick();
        if is_heard && self.left <= HURRY && self.left.is_multiple_of(TICKS_PER_SECOND) {
            feedback.beep("count");
        }
        self.left = self.left.saturating_sub(1);
        self.left == 0
    }

    pub fn draw(&self, labels: &[Message], accent: Ramp, canvas: &mut Canvas) {
        for (index, (place, label)) in self.places(labels.len()).into_iter().zip(labels).enumerate() {
            theme::button(canvas, place, label, Look::focused_if(index == self.picker.focus), accent);
        }
    }
}
