//! The cursors of a race. Each seat has a colour, and a shape for those who cannot tell the colours apart.

use super::tiles;
use crate::{
    games::{
        SEAT_COLOURS,
        shades::{
            assets::BADGES,
            layout::{
                grid::Grid,
                race::{self as layout, BADGE_SIDE},
            },
        },
    },
    raster::{Canvas, Point, Rect},
};

/// A ring for each seat's tile. Seats that are on one tile have a part of its ring each.
pub fn draw_rings(canvas: &mut Canvas, grid: Grid, cursors: &[usize]) {
    for &tile in cursors.iter().rev() {
        draw_shared_ring(canvas, grid, tile, &Vec::from_iter((0..cursors.len()).filter(|&seat| cursors[seat] == tile)));
    }
}

pub fn draw_shared_ring(canvas: &mut Canvas, grid: Grid, tile: usize, seats: &[usize]) {
    let ring = grid.rect(tile).inset(-grid.gap);
    for (quarter, &seat) in layout::quarters(ring).into_iter().zip(seats.iter().cycle()) {
        let canvas = &mut canvas.clipped(quarter);
        tiles::draw_ring(canvas, grid, tile, SEAT_COLOURS[seat].base);
        canvas.outline(ring, SEAT_COLOURS[seat].light);
    }
}

/// Each seat's shape on the frame round `board`, in line with its cursor.
pub fn draw_badges(canvas: &mut Canvas, board: Rect, grid: Grid, cursors: &[usize]) {
    for (seat, &tile) in cursors.iter().enumerate() {
        let place_among = |line: fn(Point) -> i32| {
            let in_line = |seats: &[usize]| {
                seats.iter().filter(|&&other| line(grid.place(other)) == line(grid.place(tile))).count()
            };
            (in_line(&cursors[..seat]), in_line(cursors))
        };
        let (in_column, in_row) = (place_among(|place| place.x), place_among(|place| place.y));
        for center in layout::badges(board, grid.rect(tile).center(), in_column, in_row) {
            draw_badge(canvas, seat, center);
        }
    }
}

pub fn draw_badge(canvas: &mut Canvas, seat: usize, center: Point) {
    canvas.sprite_centered(BADGES.cell(BADGE_SIDE, BADGE_SIDE, seat as i32, 0), center);
}
