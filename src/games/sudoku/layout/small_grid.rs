//! A grid of thin lines, for the miniature and the result.

use crate::{
    raster::{Point, Rect},
    rules::sudoku::Cell,
};

#[derive(Clone, Copy)]
pub struct SmallGrid {
    pub origin: Point,
    /// From one line to the next.
    pub pitch: i32,
}

impl SmallGrid {
    pub const fn whole(self) -> Rect {
        Rect::new(self.origin.x, self.origin.y, 9 * self.pitch + 1, 9 * self.pitch + 1)
    }

    /// The line down and the line across that have this number, from 0 to 9.
    pub const fn lines(self, index: i32) -> [Rect; 2] {
        let (whole, along) = (self.whole(), index * self.pitch);
        [Rect { x: whole.x + along, w: 1, ..whole }, Rect { y: whole.y + along, h: 1, ..whole }]
    }

    /// Without its lines.
    pub const fn cell(self, cell: Cell) -> Rect {
        let first = Rect::new(self.origin.x + 1, self.origin.y + 1, self.pitch - 1, self.pitch - 1);
        first.offset(cell.column() as i32 * self.pitch, cell.row() as i32 * self.pitch)
    }
}
