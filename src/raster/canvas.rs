//! A clipped, movable window onto the frame.

use super::{
    color::Color,
    geometry::{Point, Rect},
    rows,
    screen::{SCREEN, WIDTH},
};

/// Where drawing goes. Nothing lands outside its clip, whatever is asked.
pub struct Canvas<'a> {
    pixels: &'a mut [u32],
    /// Where this canvas's (0, 0) lies on the frame.
    origin: Point,
    /// In this canvas's own coordinates.
    clip: Rect,
    /// What lies wholly within this is not drawn, since something will cover it.
    hidden: Rect,
    is_high_contrast: bool,
}

impl<'a> Canvas<'a> {
    pub(super) fn new(pixels: &'a mut [u32]) -> Self {
        Self { pixels, origin: Point::default(), clip: SCREEN, hidden: Rect::default(), is_high_contrast: false }
    }

    /// The same coordinates, with drawing kept inside `area`.
    pub fn clipped(&mut self, area: Rect) -> Canvas<'_> {
        Canvas { clip: self.clip.intersect(area), ..self.shifted(0, 0) }
    }

    /// The same clip, with everything drawn `dx` and `dy` further on.
    pub fn shifted(&mut self, dx: i32, dy: i32) -> Canvas<'_> {
        let [clip, hidden] = [self.clip, self.hidden].map(|area| area.offset(-dx, -dy));
        Canvas {
            pixels: self.pixels,
            origin: self.origin.offset(dx, dy),
            clip,
            hidden,
            is_high_contrast: self.is_high_contrast,
        }
    }

    /// A canvas of `area` alone, with (0, 0) at its top left corner.
    pub fn within(&mut self, area: Rect) -> Canvas<'_> {
        let clip = self.clip.intersect(area).offset(-area.x, -area.y);
        Canvas { clip, ..self.shifted(area.x, area.y) }
    }

    /// The same canvas, for drawing under something solid that will cover `area`.
    pub fn beneath(&mut self, area: Rect) -> Canvas<'_> {
        Canvas { hidden: area, ..self.shifted(0, 0) }
    }

    /// Draws a background, piece by piece, everywhere but in the places that something solid will have `covered`.
    pub(crate) fn around(&mut self, covered: &[Rect], draw: &dyn Fn(&mut Canvas)) {
        match covered {
            [] => draw(self),
            [first, rest @ ..] => self.clip.without(*first).for_each(|piece| self.clipped(piece).around(rest, draw)),
        }
    }

    /// The same canvas, on which text, rims and scenery are drawn for weak eyes if `is_on`.
    pub fn in_high_contrast(&mut self, is_on: bool) -> Canvas<'_> {
        Canvas { is_high_contrast: is_on, ..self.shifted(0, 0) }
    }

    pub fn is_high_contrast(&self) -> bool {
        self.is_high_contrast
    }

    /// What has been drawn at a point that will be seen.
    pub(super) fn color_at(&self, at: Point) -> Option<Color> {
        (self.clip.contains(at) && !self.hidden.contains(at)).then(|| Color(self.pixels[self.index(at.x, at.y)]))
    }

    /// Its origin, its clip and the whole frame.
    #[cfg(test)]
    pub(super) fn parts(&self) -> (Point, Rect, &[u32]) {
        (self.origin, self.clip, self.pixels)
    }

    /// The part of `area` that can be drawn on.
    #[inline(always)]
    pub(super) fn visible(&self, area: Rect) -> Rect {
        self.clip.intersect(area)
    }

    /// Whether all of `area` can be drawn on.
    #[inline(always)]
    pub(super) fn holds(&self, area: Rect) -> bool {
        self.clip.encloses(area)
    }

    /// Whether anything drawn in `area` would be seen.
    #[inline(always)]
    pub(super) fn shows(&self, area: Rect) -> bool {
        let area = self.visible(area);
        !area.is_empty() && !self.hidden.encloses(area)
    }

    /// Calls `paint` with each visible row of `area`, and where that row starts.
    #[inline(always)]
    pub(super) fn for_rows(&mut self, area: Rect, paint: impl FnMut(Point, &mut [u32])) {
        if self.shows(area) {
            self.for_visible_rows(self.visible(area), paint);
        }
    }

    /// The same for an area that is not empty, and lies within the clip.
    #[inline(always)]
    pub(super) fn for_visible_rows(&mut self, area: Rect, mut paint: impl FnMut(Point, &mut [u32])) {
        let (mut start, pixels) = (self.index(area.x, area.y), &mut *self.pixels);
        for y in area.y..area.bottom() {
            paint(Point::new(area.x, y), &mut pixels[start..start + area.w as usize]);
            start += WIDTH as usize;
        }
    }

    #[inline]
    fn index(&self, x: i32, y: i32) -> usize {
        ((y + self.origin.y) * WIDTH + x + self.origin.x) as usize
    }

    #[inline(always)]
    pub fn plot(&mut self, at: Point, color: Color) {
        if self.clip.contains(at) {
            self.pixels[self.index(at.x, at.y)] = color.0;
        }
    }

    pub fn fill(&mut self, area: Rect, color: Color) {
        self.for_rows(area, |_, row| row.fill(color.0));
    }

    /// Lays `color` over `area`; an `alpha` of 255 hides what was there.
    pub fn blend(&mut self, area: Rect, color: Color, alpha: u8) {
        if alpha == 0 {
            return;
        }
        self.for_rows(area, |_, row| rows::tint(row, color, alpha));
    }

    /// Halves the brightness of `area`.
    pub fn halve(&mut self, area: Rect) {
        self.for_rows(area, |_, row| row.iter_mut().for_each(|pixel| *pixel = (*pixel >> 1) & 0x7F_7F7F));
    }

    /// Darkens `area` to a half, towards indigo, so that it steps back and can still be made out.
    pub fn shade(&mut self, area: Rect) {
        self.for_rows(area, |_, row| {
            row.iter_mut().for_each(|pixel| *pixel = ((*pixel >> 1) & 0x7F_7F7F).wrapping_add(0x03_030A));
        });
    }

    /// Darkens `area` to a quarter, towards indigo. Several times cheaper than
    /// [`blend`](Self::blend), so it suits the whole screen.
    pub fn dim(&mut self, area: Rect) {
        self.for_rows(area, |_, row| {
            for pixel in row {
                *pixel = ((*pixel >> 2) & 0x3F_3F3F).wrapping_add(0x08_0714);
            }
        });
    }
}
