//! Where things are, for drawing and for hit-testing.

use crate::{
    raster::{Point, Rect},
    rules::shades::side_of,
    ui::STAGE,
};

pub const FRAME: Rect = Rect::new(149, 1, 342, 342);
pub const FRAME_WIDTH: i32 = 9;
pub const BOARD: Rect = FRAME.inset(FRAME_WIDTH);
pub const LEFT_WALL: Rect = Rect { w: FRAME.x, ..STAGE };
pub const RIGHT_WALL: Rect = Rect { x: FRAME.right(), w: STAGE.w - FRAME.right(), ..STAGE };

pub const SCORE_PLACARD: Rect = Rect::new(12, 44, 126, 92);
pub const STAGE_PLACARD: Rect = Rect::new(12, 144, 126, 108);
pub const CLOCK_PLACARD: Rect = Rect { x: 502, ..SCORE_PLACARD };
pub const PAIR_PLACARD: Rect = Rect { x: 502, ..STAGE_PLACARD };

/// The middle of the large figure on a placard.
pub const fn figure_of(placard: Rect) -> Point {
    Point::new(placard.center().x, placard.y + 40)
}

/// Equal square tiles with equal gaps, in the middle of a board.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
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
        let margin = (board.w - side * pitch + gap) / 2;
        Self { side, gap, pitch, origin: board.origin().offset(margin, margin) }
    }

    pub fn of_stage(number: usize) -> Self {
        Self::new(BOARD, side_of(number))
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::shades::STAGES;

    #[test]
    fn every_tile_has_room_for_the_cursor_on_the_board_and_is_hit_to_the_pixel() {
        for grid in (1..=STAGES).map(Grid::of_stage) {
            assert!(grid.gap >= 2);
            for tile in grid.tiles() {
                let (rect, ring) = (grid.rect(tile), grid.rect(tile).inset(-grid.gap));
                assert_eq!(ring.intersect(BOARD), ring, "{grid:?}");
                let (first, last) = (rect.origin(), Point::new(rect.right() - 1, rect.bottom() - 1));
                assert_eq!([first, last].map(|point| grid.tile_at(point)), [Some(tile); 2]);
                assert_eq!([first.offset(-1, 0), last.offset(0, 1)].map(|point| grid.tile_at(point)), [None; 2]);
            }
        }
    }
}
