//! The demo on the lobby's cabinet.

use super::tiles;
use crate::{
    games::shades::{
        assets::MINIATURE_WALL,
        controls::Cursor,
        layout::{
            grid::Grid,
            miniature::{BOARD, CLOCK, STAGE_NUMBER},
        },
    },
    raster::{Canvas, Point, Rect, ease, palette::*},
    rules::shades::{STAGE_TICKS, Shades},
    ui::theme::{self, CAPTION},
};

pub fn draw(cursor: &Cursor, rules: &Shades, canvas: &mut Canvas) {
    canvas.sprite(MINIATURE_WALL.whole(), Point::default());
    let grid = Grid::new(BOARD, rules.side());
    tiles::draw(canvas, BOARD, grid, rules.stage());
    // The cursor aims at the full-sized grid, whose tiles have the same numbers.
    let aimed = Grid::of(rules).nearest(cursor.aim());
    canvas.outline(grid.rect(aimed).inset(-1), WHITE);
    canvas.label(&rules.stage_number().to_string(), STAGE_NUMBER, CAPTION.color(CREAM).centered().shadow(VOID));
    if let Some(ticks) = rules.ticks_left() {
        let height = ease::mix(2, CLOCK.h, ease::progress(ticks, STAGE_TICKS));
        canvas.fill_rounded(CLOCK, VOID);
        theme::meter(canvas, Rect { y: CLOCK.bottom() - height, h: height, ..CLOCK }, 1.0, GOLDS);
    }
}
