//! The tiles, and the marks that keep to the gaps between them.

use crate::{
    games::shades::{
        assets::POINTERS,
        layout::{
            grid::Grid,
            stage::{POINTER_SIDE, pointers},
        },
    },
    raster::{Canvas, Color, Rect, ease, palette::*},
    rules::shades::{SURROUND, Shade, Stage},
};

pub const fn paint(Shade([red, green, blue]): Shade) -> Color {
    Color::rgb(red, green, blue)
}

/// Covers `board` with a stage's tiles on their surround.
pub fn draw(canvas: &mut Canvas, board: Rect, grid: Grid, stage: &Stage) {
    canvas.fill(board, paint(SURROUND));
    for tile in grid.tiles() {
        canvas.fill(grid.rect(tile), paint(if tile == stage.tile { stage.odd } else { stage.base }));
    }
}

/// The same with every tile face down, before the colours are shown.
pub fn draw_blank(canvas: &mut Canvas, board: Rect, grid: Grid) {
    const BACK: Shade = Shade([0x6A; 3]);
    draw(canvas, board, grid, &Stage { base: BACK, odd: BACK, tile: 0 });
}

/// Fills the gap all round a tile, with a dark lining if there is room.
pub fn draw_ring(canvas: &mut Canvas, grid: Grid, tile: usize, color: Color) {
    for distance in 1..=grid.gap {
        let is_lining = distance == 1 && grid.gap > 2;
        canvas.outline(grid.rect(tile).inset(-distance), if is_lining { VOID } else { color });
    }
}

/// A ring that is broken into dashes, so that it differs from the cursor in more than colour.
pub fn draw_dashed_ring(canvas: &mut Canvas, grid: Grid, tile: usize) {
    draw_ring(canvas, grid, tile, RED);
    draw_dashes(canvas, grid, tile, WHITE);
}

/// Breaks up whatever ring a tile has.
pub fn draw_dashes(canvas: &mut Canvas, grid: Grid, tile: usize, color: Color) {
    let (outside, dash) = (grid.rect(tile).inset(-grid.gap), grid.gap + 1);
    for along in (dash..outside.w - dash).step_by(2 * dash as usize) {
        for across in [0, outside.w - grid.gap] {
            canvas.fill(Rect::new(outside.x + along, outside.y + across, dash, grid.gap), color);
            canvas.fill(Rect::new(outside.x + across, outside.y + along, grid.gap, dash), color);
        }
    }
}

/// Lights the gaps along a tile's row and column, from the board's edges a `fraction` of the way in.
pub fn draw_crosshairs(canvas: &mut Canvas, board: Rect, grid: Grid, tile: usize, fraction: f32) {
    let (gap, ring) = (grid.gap, grid.rect(tile).inset(-grid.gap));
    let part = |distance: i32| ease::mix(0, distance, fraction);
    let (left, right) = (part(ring.x - board.x), part(board.right() - ring.right()));
    let (above, below) = (part(ring.y - board.y), part(board.bottom() - ring.bottom()));
    for across in [0, ring.w - gap] {
        canvas.fill(Rect::new(board.x, ring.y + across, left, gap), WHITE);
        canvas.fill(Rect::new(board.right() - right, ring.y + across, right, gap), WHITE);
        canvas.fill(Rect::new(ring.x + across, board.y, gap, above), WHITE);
        canvas.fill(Rect::new(ring.x + across, board.bottom() - below, gap, below), WHITE);
    }
}

/// Four arrowheads on the frame, in line with a tile: a small ring is easily lost among 961 tiles.
pub fn draw_pointers(canvas: &mut Canvas, board: Rect, grid: Grid, tile: usize) {
    for (index, center) in (0..).zip(pointers(board, grid.rect(tile).center())) {
        canvas.sprite_centered(POINTERS.cell(POINTER_SIDE, POINTER_SIDE, index, 0), center);
    }
}

/// A stage's two colours edge to edge, where the eye tells them apart best.
pub fn draw_swatch(canvas: &mut Canvas, area: Rect, stage: &Stage) {
    canvas.fill_rounded(area, VOID);
    canvas.fill(area.inset(1), paint(SURROUND));
    let inside = area.inset(4);
    canvas.fill(inside, paint(stage.odd));
    canvas.fill(Rect { w: inside.w / 2, ..inside }, paint(stage.base));
    // Two notches mark the join, which on the last stages can hardly be seen.
    for y in [area.y + 1, inside.bottom()] {
        canvas.fill(Rect::new(inside.center().x - 1, y, 2, 3), SILVER);
    }
}
