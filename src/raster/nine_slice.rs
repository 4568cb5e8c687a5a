//! Panels of any size, from one small sprite.

use super::{Canvas, Color, Rect, Sprite, WIDTH, copy_pixels, rows, stretches::Coverage};

/// What can be seen of one row of a panel.
struct Line<'a> {
    head: &'a [u32],
    fill: u32,
    tail: &'a [u32],
}

impl Line<'_> {
    #[inline(always)]
    fn lay(&self, row: &mut [u32], edges: Coverage) {
        let (head, rest) = row.split_at_mut(self.head.len());
        let (body, tail) = rest.split_at_mut(rest.len() - self.tail.len());
        rows::lay(head, self.head, edges);
        match Coverage::of(self.fill) {
            Coverage::Solid => body.fill(self.fill),
            Coverage::Translucent => rows::tint(body, Color(self.fill), !(self.fill >> 24) as u8),
            Coverage::Holes => {}
        }
        rows::lay(tail, self.tail, edges);
    }
}

impl Canvas<'_> {
    /// The sprite's corners, `border` pixels square, stay as they are; its edges stretch; its middle pixel fills the inside.
    pub fn nine_slice(&mut self, sprite: Sprite, border: i32, area: Rect) {
        let (left, top) = (border.min(area.w / 2), border.min(area.h / 2));
        let (right, bottom) = (border.min(area.w - left), border.min(area.h - top));
        self.with_visible(sprite, area, |canvas, pixels| {
            let (width, height, visible) = (sprite.width(), sprite.height(), canvas.visible(area));
            // How many columns the clip takes from each side.
            let (before, after) = (visible.x - area.x, area.right() - visible.right());
            let head = before.min(left) as usize..left.min(before + visible.w) as usize;
            let tail = (width - right.min(after + visible.w)) as usize..(width - after.min(right)) as usize;
            let line = |y: i32| {
                let source = pixels.row(0, y);
                Line { head: &source[head.clone()], fill: source[width as usize / 2], tail: &source[tail.clone()] }
            };
            let lower = Rect { y: area.bottom() - bottom, h: bottom, ..area };
            for (band, first_row) in [(Rect { h: top, ..area }, 0), (lower, height - bottom)] {
                canvas.for_rows(band, |start, row| line(first_row + start.y - band.y).lay(row, pixels.coverage));
            }
            canvas.repeat(&line(height / 2), Rect { y: area.y + top, h: area.h - top - bottom, ..area });
        });
    }

    fn repeat(&mut self, line: &Line, band: Rect) {
        if !self.shows(band) {
            return;
        }
        let edges = Coverage::of_all(line.head).max(Coverage::of_all(line.tail));
        if edges.max(Coverage::of(line.fill)) != Coverage::Solid {
            return self.for_rows(band, |_, row| line.lay(row, edges));
        }
        let whole = &mut [0; WIDTH as usize][..self.visible(band).w as usize];
        line.lay(whole, edges);
        self.for_rows(band, |_, row| copy_pixels(row, whole));
    }
}
