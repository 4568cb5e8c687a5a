//! The line along the bottom that shows how far a replay has got, with a notch for each move.

use crate::{
    games::Reading,
    raster::{Canvas, Ramp, Rect, palette::*},
    ui::STAGE,
};

const LINE: Rect = Rect::new(0, STAGE.h - 4, STAGE.w, 4);
/// A finger needs more room than the line is drawn in.
pub const REACH: Rect = Rect::new(0, STAGE.h - 20, STAGE.w, 20);
/// More notches than this would run together.
const MOST_NOTCHES: usize = 160;

/// The tick at `x` on the screen, in a replay of this `length`.
pub fn tick_at(x: i32, length: u32) -> u32 {
    (u64::from(length) * x.clamp(0, LINE.w - 1) as u64 / (LINE.w - 1) as u64) as u32
}

pub fn draw(canvas: &mut Canvas, reading: Reading, length: u32, accent: Ramp) {
    let x_of = |tick: u32| (u64::from(tick) * LINE.w as u64 / u64::from(length.max(1))) as i32;
    let reached = x_of(reading.head.tick);
    canvas.fill(LINE, DUSK);
    canvas.fill(Rect { w: reached, ..LINE }, accent.base);
    if reading.move_count() <= MOST_NOTCHES {
        for end in reading.transcript.ends() {
            canvas.fill(Rect { x: x_of(end.after.tick) - 1, w: 1, ..LINE }, VOID);
        }
    }
    canvas.fill(Rect { x: (reached - 3).max(0), w: 3, ..LINE }, WHITE);
}
