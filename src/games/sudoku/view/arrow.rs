//! The arrow from a digit to one that it forces.

use crate::{
    games::sudoku::layout::paper as layout,
    raster::{Canvas, Color, Point},
};

pub struct Arrow {
    pub from: Point,
    pub to: Point,
    pub ink: Color,
}

impl Arrow {
    pub fn draw(&self, canvas: &mut Canvas) {
        let (tip, barbs) = layout::arrow_head(self.from, self.to);
        for end in barbs.into_iter().chain([self.from]) {
            canvas.line(tip, end, 2, self.ink);
        }
    }
}
