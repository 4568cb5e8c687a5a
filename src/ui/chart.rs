//! Small charts for results.

use super::theme::{self, CAPTION};
use crate::raster::{Canvas, Point, Ramp, Rect, palette::*};

/// A run of values from left to right.
pub struct Series<'a> {
    pub values: &'a [u64],
    pub ramp: Ramp,
}

/// A plot in a well, from 0 up to a top value that is named at its left.
pub struct Plot {
    inside: Rect,
    top: u64,
}

impl Plot {
    /// Draws the well, its grid and its scale.
    pub fn new(canvas: &mut Canvas, area: Rect, top: u64, top_label: &str) -> Self {
        Self::with_floor(canvas, area, top, top_label, "0")
    }

    /// The same, with another name for the bottom of the scale.
    pub fn with_floor(canvas: &mut Canvas, area: Rect, top: u64, top_label: &str, floor_label: &str) -> Self {
        theme::well(canvas, area);
        let margin = CAPTION.width(top_label) + 9;
        let inside = Rect::new(area.x + margin, area.y + 8, area.w - margin - 7, area.h - 16);
        for line in 0..=2 {
            let y = inside.y + inside.h * line / 2;
            canvas.fill(Rect { y, h: 1, ..inside }, if line == 2 { DUSK } else { INDIGO });
        }
        canvas.text(top_label, Point::new(inside.x - 4, inside.y - 3), CAPTION.right());
        canvas.text(floor_label, Point::new(inside.x - 4, inside.bottom() - 4), CAPTION.right());
        Self { inside, top: top.max(1) }
    }

    /// Where value number `index` of `count` lies on a line.
    pub fn point(&self, index: usize, count: usize, value: u64) -> Point {
        let x = scale(index as u64, count.max(2) as u64 - 1, self.inside.w - 1);
        Point::new(self.inside.x + x, self.inside.bottom() - scale(value, self.top, self.inside.h))
    }

    pub fn line(&self, canvas: &mut Canvas, Series { values, ramp }: &Series) {
        let point = |index: usize| self.point(index, values.len(), values[index]);
        for index in 0..values.len() {
            canvas.line(point(index.saturating_sub(1)), point(index), 2, ramp.base);
        }
        if let Some(last) = values.len().checked_sub(1) {
            canvas.disc(point(last), 2, ramp.light);
        }
    }

    /// Draws upright bar number `index` of `count`, and returns where it stands.
    pub fn column(&self, canvas: &mut Canvas, index: usize, count: usize, value: u64, ramp: Ramp) -> Rect {
        let pitch = (self.inside.w / count.max(1) as i32).clamp(1, 24);
        let height = scale(value, self.top, self.inside.h).max(1);
        let width = (pitch - 1 - pitch / 8).max(1);
        let body = Rect::new(self.inside.x + 1 + index as i32 * pitch, self.inside.bottom() - height, width, height);
        canvas.fill(body, ramp.base);
        canvas.fill(Rect { x: body.right() - width / 4, w: width / 4, ..body }, ramp.dark);
        canvas.fill(Rect { h: 1, ..body }, ramp.light);
        body
    }
}

fn scale(value: u64, top: u64, pixels: i32) -> i32 {
    (u128::from(value.min(top)) * pixels.max(0) as u128 / u128::from(top)) as i32
}
