//! A keyboard that plays by itself, with a colour for each instrument.

use super::deck::HeldNote;
use crate::raster::{Canvas, Color, Rect, palette::*};

const KEYS: Rect = Rect::new(220, 262, 400, 36);
/// The MIDI numbers of A1 and E7, between which there are forty white keys.
const PITCHES: std::ops::RangeInclusive<i32> = 33..=100;
const WHITE_KEY: Rect = Rect { w: 9, ..KEYS };
const BLACK_KEY: Rect = Rect { x: KEYS.x - 4, w: 7, h: 22, ..KEYS };
const INKS: [Color; 7] = [RED, ORANGE, GREEN, BLUE, VIOLET, CYAN, GOLD];

fn is_black(pitch: i32) -> bool {
    matches!(pitch % 12, 1 | 3 | 6 | 8 | 10)
}

pub fn draw(held: &[HeldNote], canvas: &mut Canvas) {
    canvas.fill_rounded(KEYS.inset(-2), VOID);
    for (wanted, shape, face, edge) in [(false, WHITE_KEY, WHITE, MIST), (true, BLACK_KEY, INDIGO, IRIS)] {
        let mut left = 0;
        for pitch in PITCHES {
            if is_black(pitch) == wanted {
                let key = shape.offset(left, 0);
                let ink = held.iter().rfind(|note| note.pitch == pitch).map(|note| INKS[note.player % INKS.len()]);
                // A key that is down shows less of its front edge.
                let top = Rect { h: key.h - if ink.is_some() { 1 } else { 3 }, ..key };
                canvas.fill(key, edge);
                canvas.fill(top, ink.unwrap_or(face));
            }
            left += if is_black(pitch) { 0 } else { WHITE_KEY.w + 1 };
        }
    }
    canvas.fill(Rect { h: 2, ..KEYS }, CRIMSON);
}
