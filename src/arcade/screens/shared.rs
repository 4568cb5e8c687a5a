//! The small things that many screens do alike.

use crate::{
    arcade::world::World,
    input::{Signal, menu},
    raster::{Canvas, palette::GOLD},
    text::console as text,
    ui::{BAR, Feedback, Hint, theme::LABEL},
};

pub const MOVE_HINT: Hint = Hint::new(menu::DIRECTIONS, text::MOVE);
pub const UP_DOWN_HINT: Hint = Hint::new(&[menu::UP, menu::DOWN], text::MOVE);
pub const CHANGE_HINT: Hint = Hint::new(&[menu::LEFT, menu::RIGHT], text::CHANGE);
pub const SELECT_HINT: Hint = Hint::new(&[menu::CONFIRM], text::SELECT);
pub const BACK_HINT: Hint = Hint::new(&[menu::BACK], text::BACK);

/// Whether `signal` is Back, which then sounds.
pub fn is_back(signal: &Signal, feedback: &mut Feedback) -> bool {
    let back = signal.pressed() == Some(menu::BACK);
    if back {
        feedback.beep("back");
    }
    back
}

/// The index one `step` on from `index`, among `count` that wrap round.
pub fn cycle(index: usize, step: i32, count: usize) -> usize {
    (index as i32 + step).rem_euclid(count.max(1) as i32) as usize
}

/// On a cabinet, the credits in hand, in the middle of the bar.
pub fn draw_credit_line(world: &World, canvas: &mut Canvas) {
    if let Some(line) = world.credit_line() {
        canvas.label(&line, BAR.offset(0, 1), LABEL.color(GOLD).centered());
    }
}
