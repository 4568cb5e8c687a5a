//! Where each tile is on a board, and which tile is at a point.

use super::stage::BOARD;
use crate::{
    raster::{Point, Rect},
    rules::shades::{Shades, side_of},
};

const RACE_WIDENING: i32 = 2;

/// Equal square tiles with equal gaps, in the middle of a board. They are numbered row by row.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    /// The tiles in a row.
    pub side: i32,
    pub gap: i32,
    /// A tile and a gap.
    pitch: i32,
    /// The first tile's top left corner.
    origin: Point,
}

impl Grid {
    pub fn new(board: Rect, side: usize) -> Self {
        let side = side as i32;
        let pitch = (board.w - board.w / 80) / side;
        let gap = match pitch {
            ..10 => 1,
            10..20 => 2,
            20..40 => 3,
            _ => 4,
        };
        Self::spaced(board, side, pitch, gap)
    }

    /// With wider gaps, in which several cursors can be told apart.
    pub fn for_race(board: Rect, side: usize) -> Self {
        let plain = Self::new(board.inset(RACE_WIDENING), side);
        Self::spaced(board, plain.side, plain.pitch, plain.gap + RACE_WIDENING)
    }

    fn spaced(board: Rect, side: i32, pitch: i32, gap: i32) -> Self {
        let margin = (board.w - side * pitch + gap) / 2;
        Self { side, gap, pitch, origin: board.origin().offset(margin, margin) }
    }

    /// The grid in the frame, for the stage with this number.
    pub fn of_stage(number: usize) -> Self {
        Self::new(BOARD, side_of(number))
    }

    /// The grid in the frame, for the stage being played.
    pub fn of(rules: &Shades) -> Self {
        Self::of_stage(rules.stage_number())
    }

    pub fn tiles(self) -> std::ops::Range<usize> {
        0..self.side.pow(2) as usize
    }

    /// A tile's column and row.
    pub fn place(self, tile: usize) -> Point {
        Point::new(tile as i32 % self.side, tile as i32 / self.side)
    }

    pub fn rect(self, tile: usize) -> Rect {
        let (place, size) = (self.place(tile), self.pitch - self.gap);
        Rect::new(self.origin.x + place.x * self.pitch, self.origin.y + place.y * self.pitch, size, size)
    }

    /// The tile some columns and rows away, wrapping at the edges.
    pub fn beside(self, tile: usize, (dx, dy): (i32, i32)) -> usize {
        let place = self.place(tile).offset(dx, dy);
        (place.y.rem_euclid(self.side) * self.side + place.x.rem_euclid(self.side)) as usize
    }

    pub fn nearest(self, point: Point) -> usize {
        let cell = |distance: i32| (distance / self.pitch).clamp(0, self.side - 1);
        (cell(point.y.saturating_sub(self.origin.y)) * self.side + cell(point.x.saturating_sub(self.origin.x))) as usize
    }

    /// The tile that covers `point`. There is none in a gap.
    pub fn tile_at(self, point: Point) -> Option<usize> {
        Some(self.nearest(point)).filter(|&tile| self.rect(tile).contains(point))
    }
}
