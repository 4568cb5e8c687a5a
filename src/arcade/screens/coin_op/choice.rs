//! A row of buttons with a countdown, which comes up amid a game's presses.

use crate::{
    arcade::{input::PressGuard, screens::shared::SELECT_HINT},
    input::{Signal, menu},
    raster::{
        Canvas, Ramp, Rect,
        palette::{MIST, WHITE},
    },
    rules::TICKS_PER_SECOND,
    text::Message,
    ui::{
        Feedback, Hint, Picker, row_of,
        theme::{self, Look, TITLE},
    },
};

const GUARD: u32 = 45;
const BUTTON_HEIGHT: i32 = 28;
const BUTTON_WIDTH: i32 = 116;
const MARGIN: i32 = 14;
/// The countdown is heard from here down.
const HURRY: u32 = 10 * TICKS_PER_SECOND;

pub struct TimedChoice {
    picker: Picker,
    /// The buttons are along the bottom of this.
    window: Rect,
    guard: PressGuard,
    left: u32,
    /// The seconds that the countdown showed when it was stopped.
    stopped_at: Option<u32>,
}

impl TimedChoice {
    pub fn new(window: Rect, seconds: u32) -> Self {
        let (picker, guard) = (Picker::default(), PressGuard::lasting(GUARD));
        Self { picker, window, guard, left: seconds * TICKS_PER_SECOND, stopped_at: None }
    }

    pub fn seconds_left(&self) -> u32 {
        self.left.div_ceil(TICKS_PER_SECOND)
    }

    /// Stops the number that is shown, until the time is up after so many `seconds` from now.
    pub fn stop_for(&mut self, seconds: u32) {
        self.stopped_at.get_or_insert(self.seconds_left());
        self.left = seconds * TICKS_PER_SECOND;
    }

    /// Counts on from where it was stopped, and says whether it had been.
    pub fn count_on(&mut self) -> bool {
        self.stopped_at.take().map(|seconds| self.left = seconds * TICKS_PER_SECOND).is_some()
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
        if is_heard && self.stopped_at.is_none() && self.left <= HURRY && self.left.is_multiple_of(TICKS_PER_SECOND) {
            feedback.beep("count");
        }
        self.left = self.left.saturating_sub(1);
        self.left == 0
    }

    /// The bar of a question with two answers.
    pub fn hints([yes, no]: [Message; 2]) -> Vec<Hint> {
        vec![SELECT_HINT, Hint::new(&[menu::PAUSE], yes), Hint::new(&[menu::BACK], no)]
    }

    pub fn draw_countdown(&self, place: Rect, canvas: &mut Canvas) {
        let (seconds, ink) = self.stopped_at.map_or((self.seconds_left(), WHITE), |seconds| (seconds, MIST));
        canvas.label(&seconds.to_string(), place, TITLE.scale(3).color(ink));
    }

    pub fn draw(&self, labels: &[Message], accent: Ramp, canvas: &mut Canvas) {
        for (index, (place, label)) in self.places(labels.len()).into_iter().zip(labels).enumerate() {
            theme::button(canvas, place, label, Look::focused_if(index == self.picker.focus), accent);
        }
    }
}
