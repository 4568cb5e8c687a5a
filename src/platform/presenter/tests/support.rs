//! Frames to scale, and windows to scale them into.

use crate::{
    arcade::{Presentation, Scaling},
    platform::{placement::Placement, presenter::scaler::Scaler},
    raster::{Color, Frame, Point, Rect, SCREEN},
};

/// Screens that people have, and some awkward windows.
pub const SIZES: [(i32, i32); 14] = [
    (320, 240),
    (480, 320),
    (639, 359),
    (641, 361),
    (720, 576),
    (800, 600),
    (1001, 777),
    (1024, 768),
    (1080, 1920),
    (1280, 720),
    (1366, 768),
    (1440, 900),
    (1600, 900),
    (1880, 1058),
];

pub fn fitted(quarter_turns: u8) -> Presentation {
    Presentation { scaling: Scaling::Fit, quarter_turns, ..Presentation::default() }
}

pub fn points(area: Rect) -> impl Iterator<Item = Point> {
    (area.y..area.bottom()).flat_map(move |y| (area.x..area.right()).map(move |x| Point::new(x, y)))
}

pub fn frame_of(colour_at: impl Fn(Point) -> Color) -> Frame {
    let mut frame = Frame::default();
    let mut canvas = frame.canvas();
    points(SCREEN).for_each(|at| canvas.plot(at, colour_at(at)));
    frame
}

/// No two neighbours are alike.
pub fn noise() -> Frame {
    frame_of(|at| Color(((at.y * SCREEN.w + at.x + 1) as u32).wrapping_mul(0x9E37_79B1) >> 8))
}

pub struct Window {
    scaler: Scaler,
    pub pixels: Vec<u32>,
}

impl Window {
    pub fn black(placement: Placement) -> Self {
        Self { scaler: Scaler::new(placement), pixels: vec![0; (placement.window.w * placement.window.h) as usize] }
    }

    pub fn showing(frame: &Frame, placement: Placement) -> Self {
        let mut window = Self::black(placement);
        window.paint(&placement.turn(frame), placement.turned);
        window
    }

    pub fn paint(&mut self, turned: &[u32], area: Rect) {
        self.scaler.paint(turned, area, &mut self.pixels);
    }

    pub fn at(&self, at: Point) -> Color {
        Color(self.pixels[(at.y * self.scaler.placement.window.w + at.x) as usize])
    }
}
