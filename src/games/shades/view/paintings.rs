//! A painting in its frame: in colour where it has been restored, and grey elsewhere.

use crate::{
    games::shades::{
        assets::{PAINTING_FRAME, PAINTING_STROKES, PAINTINGS},
        layout::paintings::{self as layout, FRAME_CORNER, FRAME_WIDTH, SIZE},
        paintings::Work,
    },
    raster::{Canvas, Color, Rect, palette::*},
    text::shades as text,
    ui::theme::{self, BODY},
};

/// `area` is a whole number of times a painting's size.
pub fn draw(canvas: &mut Canvas, work: Work, area: Rect) {
    draw_wet(canvas, work, area, 0);
}

pub fn draw_framed(canvas: &mut Canvas, work: Work, area: Rect) {
    draw(canvas, work, area);
    draw_frame(canvas, area);
}

pub fn draw_frame(canvas: &mut Canvas, opening: Rect) {
    canvas.nine_slice(PAINTING_FRAME.whole(), FRAME_CORNER, opening.inset(-FRAME_WIDTH));
}

/// The latest stage's strokes `shine`, from 0 to 255.
fn draw_wet(canvas: &mut Canvas, work: Work, area: Rect, shine: u8) {
    let (dry, painted) = (work.a_stage_ago().strokes(), work.strokes());
    let picture = PAINTINGS.cell(SIZE.w, SIZE.h, 0, work.index as i32);
    canvas.sprite_keyed(picture, PAINTING_STROKES.whole(), area.origin(), area.w / SIZE.w, |color, stroke| {
        match u32::from(stroke) {
            stroke if stroke < dry => color,
            stroke if stroke < painted => color.mix(WHITE, shine),
            _ => faded(color),
        }
    });
}

/// Its lightness, with a little less contrast, as if under dust.
fn faded(Color(color): Color) -> Color {
    let lightness = 54 * (color >> 16 & 255) + 183 * (color >> 8 & 255) + 19 * (color & 255);
    Color((28 + ((lightness * 3) >> 10)) * 0x01_0101)
}

/// The painting beside the board, and the plaque under it.
pub fn draw_easel(canvas: &mut Canvas, work: Work, shine: u8) {
    draw_wet(canvas, work, layout::EASEL, shine);
    draw_frame(canvas, layout::EASEL);
    draw_card(canvas, layout::PLAQUE);
    canvas.label(&work.painting().name, layout::PLAQUE_NAME, BODY.color(COCOA).centered());
    if work.is_finished() {
        canvas.label(&text::RESTORED, layout::PLAQUE_NEWS, BODY.color(CRIMSON).centered());
    } else {
        theme::meter(canvas, layout::PLAQUE_METER, work.fraction(), REDS);
    }
}

/// A blank card of the kind that hangs under a painting.
pub fn draw_card(canvas: &mut Canvas, card: Rect) {
    canvas.fill_rounded(card, VOID);
    canvas.fill(card.inset(1), TAN);
    canvas.fill(Rect { w: card.w - 3, h: card.h - 3, ..card.inset(1) }, PAPER);
}
