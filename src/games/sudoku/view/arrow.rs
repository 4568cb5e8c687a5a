//! The arrow from a digit to one that it forces.

use super::diagram::Inks;
use crate::{
    games::sudoku::layout::paper as layout,
    raster::{Canvas, Point},
};

pub struct Arrow {
    pub from: Point,
    pub to: Point,
    /// Counted from 0. Each has its own ink.
    pub branch: usize,
}

impl Arrow {
    pub fn draw(&self, inks: &Inks, canvas: &mut Canvas) {
        let (tip, barbs) = layout::arrow_head(self.from, self.to);
        for end in barbs.into_iter().chain([self.from]) {
            canvas.line(tip, end, 2, inks.arrows[self.branch % inks.arrows.len()]);
        }
    }
}
