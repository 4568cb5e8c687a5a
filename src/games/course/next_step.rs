//! What a learner can do with a position, as four buttons.

use super::layout;
use crate::{
    input::{Signal, menu},
    raster::{Canvas, Ramp, Rect},
    text::{Message, course as text},
    ui::{
        Feedback, Hint, Picker,
        theme::{self, Look},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    TryAgain,
    ShowMe,
    Another,
    Lessons,
    /// Back was pressed.
    Dismiss,
}

const BUTTONS: [(NextStep, Message); 4] = [
    (NextStep::TryAgain, text::TRY_AGAIN),
    (NextStep::ShowMe, text::SHOW_ME),
    (NextStep::Another, text::ANOTHER),
    (NextStep::Lessons, text::LESSONS),
];

/// They go in the panel of a [note](super::draw_note).
#[derive(Default)]
pub struct NextSteps(Picker);

impl NextSteps {
    pub const HINTS: [Hint; 3] = [
        Hint::new(menu::DIRECTIONS, text::BAR_CHOOSE),
        Hint::new(&[menu::CONFIRM], text::BAR_DO_IT),
        Hint::new(&[menu::BACK], text::BAR_BACK),
    ];

    pub fn handle(&mut self, signal: &Signal, panel: Rect, feedback: &mut Feedback) -> Option<NextStep> {
        if signal.pressed() == Some(menu::BACK) {
            feedback.beep("back");
            return Some(NextStep::Dismiss);
        }
        let chosen = self.0.handle(signal, &layout::buttons(panel), feedback)?;
        feedback.beep("confirm");
        Some(BUTTONS[chosen].0)
    }

    pub fn draw(&self, canvas: &mut Canvas, panel: Rect, accent: Ramp) {
        for (index, (area, (_, label))) in layout::buttons(panel).into_iter().zip(BUTTONS).enumerate() {
            theme::button(canvas, area, &label, Look::focused_if(index == self.0.focus), accent);
        }
    }
}
