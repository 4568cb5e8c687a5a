//! Where the frame goes in the window: turned, scaled and centred.

use std::borrow::Cow;

use crate::{
    arcade::{Presentation, Scaling},
    raster::{Frame, HEIGHT, Point, Rect, WIDTH},
};

/// [`Scaling::Auto`] takes a whole scale that gives this much of the width that fitting would.
const WHOLE_ENOUGH_PERCENT: i32 = 90;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub window: Rect,
    /// The part of the window that shows the frame, all of it. The rest is black.
    pub picture: Rect,
    /// The size of the frame once it is turned.
    pub turned: Rect,
    pub scanlines: bool,
    quarter_turns: u8,
}

impl Placement {
    pub fn new(width: i32, height: i32, presentation: Presentation) -> Self {
        let Presentation { scaling, quarter_turns, margin, scanlines, .. } = presentation;
        let turned =
            if quarter_turns % 2 == 0 { Rect::new(0, 0, WIDTH, HEIGHT) } else { Rect::new(0, 0, HEIGHT, WIDTH) };
        let inside_margin = |side: i32| (side - 2 * ((side * i32::from(margin) + 99) / 100)).max(1);
        let (w, h) = scaled_size(turned, inside_margin(width), inside_margin(height), scaling);
        let picture = Rect::new((width - w) / 2, (height - h) / 2, w, h);
        Self { window: Rect::new(0, 0, width, height), picture, turned, scanlines, quarter_turns }
    }

    /// Every pixel of the window that shows any of this area of the turned frame.
    pub fn on_window(self, area: Rect) -> Rect {
        stretch(area, self.turned, self.picture)
    }

    /// Every pixel of the turned frame that shows in this area of the picture.
    pub fn on_turned(self, area: Rect) -> Rect {
        stretch(area, self.picture, self.turned)
    }

    /// The frame's pixel under the middle of a window's. In the black bars it is off the frame.
    pub fn to_frame(self, at: Point) -> Point {
        let under = |at: i32, origin: i32, picture: i32, frame: i32| {
            let halves = 2 * (i64::from(at) - i64::from(origin)) + 1;
            (halves * i64::from(frame)).div_euclid(2 * i64::from(picture)) as i32
        };
        let Self { picture, turned, .. } = self;
        self.unturn(Point::new(
            under(at.x, picture.x, picture.w, turned.w),
            under(at.y, picture.y, picture.h, turned.h),
        ))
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
        let pixels = frame.pixels();
        if self.quarter_turns == 0 {
            return pixels.into();
        }
        let index_of = |x, y| {
            let at = self.unturn(Point::new(x, y));
            at.y * WIDTH + at.x
        };
        let mut turned = Vec::with_capacity(pixels.len());
        for y in 0..self.turned.h {
            let (first, step) = (index_of(0, y), index_of(1, y) - index_of(0, y));
            turned.extend((0..self.turned.w).map(|x| pixels[(first + x * step) as usize]));
        }
        turned.into()
    }
}

/// The width and the height at which to show `frame` in a room of this size.
fn scaled_size(frame: Rect, width: i32, height: i32, scaling: Scaling) -> (i32, i32) {
    let in_shape = |side: i32, from: i32, to: i32| ((side * to + from / 2) / from).max(1);
    let fitted = (width.min(in_shape(height, frame.h, frame.w)), height.min(in_shape(width, frame.w, frame.h)));
    let times = (width / frame.w).min(height / frame.h);
    let takes_whole = match scaling {
        Scaling::Auto => 100 * times * frame.w >= WHOLE_ENOUGH_PERCENT * fitted.0,
        Scaling::Fit => false,
        // Where not even one fits, a blurred picture is better than part of one.
        Scaling::Whole => times > 0,
    };
    if takes_whole { (times * frame.w, times * frame.h) } else { fitted }
}

/// The pixels of `to` that `area` touches, when `from` is stretched over `to`.
fn stretch(area: Rect, from: Rect, to: Rect) -> Rect {
    let span = |start: i32, length: i32, from: i32, to: i32| {
        let (first, end) = (start * to / from, ((start + length) * to + from - 1) / from);
        (first, end - first)
    };
    let (x, w) = span(area.x - from.x, area.w, from.w, to.w);
    let (y, h) = span(area.y - from.y, area.h, from.h, to.h);
    Rect::new(to.x + x, to.y + y, w, h)
}
