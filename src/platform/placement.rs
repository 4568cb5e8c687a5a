//! Where the frame goes in the window: turned, scaled by a whole number, centred.

use std::borrow::Cow;

use crate::{
    arcade::Presentation,
    raster::{Color, Frame, HEIGHT, Point, Rect, WIDTH, copy_pixels},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub window: Rect,
    /// The size of the frame once it is turned.
    pub turned: Rect,
    scale: i32,
    quarter_turns: u8,
    scanlines: bool,
    has_margin: bool,
}

impl Placement {
    pub fn new(width: i32, height: i32, presentation: Presentation) -> Self {
        let Presentation { quarter_turns, margin, scanlines, .. } = presentation;
        let turned =
            if quarter_turns % 2 == 0 { Rect::new(0, 0, WIDTH, HEIGHT) } else { Rect::new(0, 0, HEIGHT, WIDTH) };
        let usable = |side: i32| side * (100 - 2 * i32::from(margin)) / 100;
        let scale = (usable(width) / turned.w).min(usable(height) / turned.h).max(1);
        Self {
            window: Rect::new(0, 0, width, height),
            turned,
            scale,
            quarter_turns,
            scanlines: scanlines && scale > 1,
            has_margin: margin > 0,
        }
    }

    /// Whether a GPU's plain whole-number scaling gives exactly this. In an odd
    /// width, that of `pixels` loses the last column.
    pub fn is_plain(self) -> bool {
        let fits = self.window.w >= self.turned.w && self.window.h >= self.turned.h;
        fits && !self.scanlines && !self.has_margin && self.window.w % 2 == 0 && self.window.h % 2 == 0
    }

    /// Where an area of the turned frame lands, within the window or not.
    pub fn on_window(self, area: Rect) -> Rect {
        let origin = |window: i32, frame: i32| (window - frame * self.scale) / 2;
        let (x, y) = (origin(self.window.w, self.turned.w), origin(self.window.h, self.turned.h));
        Rect::new(x + area.x * self.scale, y + area.y * self.scale, area.w * self.scale, area.h * self.scale)
    }

    /// The frame's pixel under a window's. In the black bars it is off the frame.
    pub fn to_frame(self, at: Point) -> Point {
        let picture = self.on_window(self.turned);
        self.unturn(Point::new((at.x - picture.x).div_euclid(self.scale), (at.y - picture.y).div_euclid(self.scale)))
    }

    fn unturn(self, Point { x, y }: Point) -> Point {
        match self.quarter_turns {
            0 => Point::new(x, y),
            1 => Point::new(y, HEIGHT - 1 - x),
            2 => Point::new(WIDTH - 1 - x, HEIGHT - 1 - y),
            _ => Point::new(WIDTH - 1 - y, x),
        }
    }

    pub fn turn(self, frame: &Frame) -> Cow<'_, [u32]> {
        if self.quarter_turns == 0 {
            return frame.pixels().into();
        }
        let mut turned = Vec::with_capacity(frame.pixels().len());
        for y in 0..self.turned.h {
            turned.extend(
                (0..self.turned.w)
                    .map(|x| self.unturn(Point::new(x, y)))
                    .map(|at| frame.pixels()[(at.y * WIDTH + at.x) as usize]),
            );
        }
        turned.into()
    }

    /// Scales `area` of the `turned` frame into a buffer of the window's size.
    pub fn compose(self, turned: &[u32], area: Rect, window: &mut [u32]) {
        let mut line = Vec::with_capacity((area.w * self.scale) as usize);
        for y in area.y..area.bottom() {
            let band = self.on_window(Rect { y, h: 1, ..area });
            let shown = band.intersect(self.window);
            if shown.is_empty() {
                continue;
            }
            widen(&turned[(y * self.turned.w + area.x) as usize..][..area.w as usize], self.scale as usize, &mut line);
            let source = &line[(shown.x - band.x) as usize..][..shown.w as usize];
            for row in shown.y..shown.bottom() {
                let target = &mut window[(row * self.window.w + shown.x) as usize..][..source.len()];
                copy_pixels(target, source);
                if self.scanlines && band.bottom() - row <= (self.scale / 3).max(1) {
                    target.iter_mut().for_each(|pixel| *pixel = Color(*pixel).mix(Color(0), 96).0);
                }
            }
        }
    }
}

/// Repeats each pixel. The common scales have loops of their own, which vectorise.
fn widen(row: &[u32], scale: usize, line: &mut Vec<u32>) {
    fn by<const SCALE: usize>(row: &[u32], line: &mut [u32]) {
        line.as_chunks_mut().0.iter_mut().zip(row).for_each(|(run, &pixel)| *run = [pixel; SCALE]);
    }
    line.resize(row.len() * scale, 0);
    match scale {
        1 => line.copy_from_slice(row),
        2 => by::<2>(row, line),
        3 => by::<3>(row, line),
        4 => by::<4>(row, line),
        _ => line.chunks_exact_mut(scale).zip(row).for_each(|(run, &pixel)| run.fill(pixel)),
    }
}
