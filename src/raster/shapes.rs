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
            match width {
                1 => self.plot(point, color),
                2 => self.dab(point, color),
                _ => self.fill(Rect::around(point, width, width), color),
            }
        }
    }

    /// Two pixels by two, at the place where a line that thick has them.
    #[inline(always)]
    pub fn dab(&mut self, center: Point, color: Color) {
        let area = Rect::around(center, 2, 2);
        if self.holds(area) {
            self.for_visible_rows(area, |_, row| row.copy_from_slice(&[color.0; 2]));
        } else {
            self.fill(area, color);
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
        // How far past its pixel the true line is on each axis, in parts of which `whole` make a pixel.
        let (whole, mut pixel, mut parts) = (2 * steps, self, [steps; 2]);
        let advance = move |part: &mut i32, distance: i32| {
            *part += 2 * distance;
            let carry = i32::from(*part >= whole) - i32::from(*part < 0);
            *part -= carry * whole;
            carry
        };
        (0..steps + 1).map(move |_| {
            let next = pixel.offset(advance(&mut parts[0], dx), advance(&mut parts[1], dy));
            std::mem::replace(&mut pixel, next)
        })
    }
}
