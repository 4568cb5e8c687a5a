//! A seat's latest inputs, as chips. Each move starts a new line, and the newest is at the bottom.

use crate::{
    games::{Press, Reading},
    raster::{Canvas, Ramp, Rect},
    text::console as text,
    ui::{
        Chip, Glow,
        theme::{self, LABEL},
    },
};

/// How long a chip stays lit.
const LIT_TICKS: u32 = 10;
/// Enough presses to fill any panel, with the repeats of held keys among them.
const LOOK_BACK: usize = 160;
const MARGIN: i32 = 5;
const GAP: i32 = 2;
const LINE_PITCH: i32 = Chip::HEIGHT + GAP;
const TITLE_HEIGHT: i32 = 13;

pub fn draw(canvas: &mut Canvas, panel: Rect, reading: Reading, seat: usize, accent: Ramp) {
    let (presses, mut area) = (reading.presses(seat), panel.inset(MARGIN));
    let has_title = area.h >= TITLE_HEIGHT + 2 * LINE_PITCH;
    if has_title || !presses.is_empty() {
        theme::panel(canvas, panel, accent);
    }
    if has_title {
        canvas.text(&text::REPLAY_INPUTS, area.origin().offset(area.w / 2, 1), LABEL.centered());
        area = Rect { y: area.y + TITLE_HEIGHT, h: area.h - TITLE_HEIGHT, ..area };
    }
    let Some(newest) = presses.last() else { return };
    let lines = lines(&presses[presses.len().saturating_sub(LOOK_BACK)..], area.w);
    let shown = &lines[lines.len().saturating_sub(((area.h + GAP) / LINE_PITCH) as usize)..];
    for (row, line) in (0..).zip(shown) {
        let mut at = area.origin().offset(0, row * LINE_PITCH);
        for &press in line {
            let glow = match press {
                _ if std::ptr::eq(press, newest) && reading.ticks_since(press) < LIT_TICKS => Glow::Lit,
                _ if press.move_number == newest.move_number => Glow::Plain,
                _ => Glow::Faded,
            };
            press.chip.draw(canvas, at, glow, accent);
            at.x += press.chip.width() + GAP;
        }
    }
}

/// Wraps `presses` to a `width`. Of a held key's repeats, only the last is kept.
fn lines(presses: &[Press], width: i32) -> Vec<Vec<&Press>> {
    let mut lines: Vec<Vec<&Press>> = Vec::new();
    for of_move in presses.chunk_by(|one, next| one.move_number == next.move_number) {
        let runs = of_move.chunk_by(|one, next| one.chip.is_held() && one.chip == next.chip);
        let mut room = 0;
        for press in runs.filter_map(<[Press]>::last) {
            match lines.last_mut().filter(|_| press.chip.width() <= room) {
                Some(line) => line.push(press),
                None => {
                    lines.push(vec![press]);
                    room = width;
                }
            }
            room -= press.chip.width() + GAP;
        }
    }
    lines
}
