//! Outlines, lines and discs.

use super::{Canvas, Color, Point, Rect};

impl Canvas<'_> {
    /// The outermost pixels of `area`.
    pub fn outline(&mut self, area: Rect, color: Color) {
        self.fill(Rect { h: 1, ..area }, color);
        self.fill(Rect { y: area.bottom() - 1, h: 1, ..area }, color);
        self.fill(Rect { w: 1, ..area }, color);
        self.fill(Rect { x: area.right() - 1, w: 1, ..area }, color);
    }

    /// `area` without its four corner pixels.
    pub fn fill_rounded(&mut self, area: Rect, color: Color) {
        self.fill(Rect { x: area.x + 1, w: area.w - 2, ..area }, color);
        for x in [area.x, area.right() - 1] {
            self.fill(Rect::new(x, area.y + 1, 1, area.h - 2), color);
        }
    }

    /// A line `width` pixels thick, with both ends included.
    pub fn line(&mut self, from: Point, to: Point, width: i32, color: Color) {
        for point in from.line_to(to) {
            if width == 1 {
                self.plot(point, color);
            } else {
                self.fill(Rect::around(point, width, width), color);
            }
        }
    }

    pub fn disc(&mut self, center: Point, radius: i32, color: Color) {
        for dy in -radius..=radius {
            let reach = (radius * radius + radius - dy * dy).isqrt().min(radius);
            self.fill(Rect::new(center.x - reach, center.y + dy, 2 * reach + 1, 1), color);
        }
    }
}

impl Point {
    /// Every pixel of the straight line to `end`, in order.
    pub fn line_to(self, end: Self) -> impl Iterator<Item = Self> {
        let (dx, dy) = (end.x - self.x, end.y - self.y);
        let steps = dx.abs().max(dy.abs());
        let along = move |distance: i32, step: i32| (2 * distance * step + steps).div_euclid(2 * steps.max(1));
        (0..=steps).map(move |step| self.offset(along(dx, step), along(dy, step)))
    }
}
