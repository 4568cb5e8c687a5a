//! The jukebox as the lobby shows it, on a table.

use crate::{
    arcade::world::World,
    raster::{Canvas, Color, Point, Rect, Sheet, ease, palette::*, sheet},
};

/// Dim, and then lit.
static SMALL: Sheet = sheet!("console/jukebox-small.png");
static QUAVER: Sheet = sheet!("console/quaver.png");

pub const PLACE: Rect = Rect::new(570, 276, 64, 68);
/// Where each note starts within it, how far it drifts sideways, and its colour.
const NOTES: [(Point, i32, Color); 2] = [(Point::new(2, 34), -14, GOLD), (Point::new(56, 30), 5, PINK)];
const NOTE_TICKS: u32 = 110;
const NOTE_RISE: i32 = 30;

pub fn draw(is_lit: bool, canvas: &mut Canvas) {
    canvas.sprite(SMALL.cell(PLACE.w, PLACE.h, is_lit.into(), 0), PLACE.origin());
}

/// They rise from it while it is lit.
pub fn draw_notes(age: u32, world: &World, canvas: &mut Canvas) {
    if world.is_calm() {
        return;
    }
    for (index, (start, drift, color)) in (0..).zip(NOTES) {
        let along = ease::progress((age % NOTE_TICKS + index * NOTE_TICKS / 2) % NOTE_TICKS, NOTE_TICKS);
        let at = start
            .offset(PLACE.x + ease::mix(0, drift, ease::ease_out(along)), PLACE.y - ease::mix(0, NOTE_RISE, along));
        canvas.silhouette(QUAVER.whole(), at, color, ease::mix(0, 255, ease::hop(along)) as u8);
    }
}
