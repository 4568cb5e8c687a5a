//! Three, two, one, over a game or on the join screen.

use crate::{
    raster::{Canvas, Point, Ramp, Rect, ease},
    ui::theme,
};

pub const BEAT: u32 = 30;
pub const TICKS: u32 = 3 * BEAT;

/// With so many ticks `left`.
pub fn draw(left: u32, center: Point, accent: Ramp, canvas: &mut Canvas) {
    let (number, age) = (left.div_ceil(BEAT), (TICKS - left) % BEAT);
    let side = ease::mix(44, 60, ease::overshoot(ease::progress(age, 10)));
    let plate = Rect::around(center, side, side);
    theme::dialog(canvas, plate, accent);
    canvas.label(&number.max(1).to_string(), plate, theme::TITLE.scale(3).color(accent.light));
}
