//! Words that appear for a moment: points in flight, and banners.

use crate::raster::{Canvas, Color, Font, Point, Ramp, Rect, TextStyle, contrast, ease, palette::*};

/// Points that fly from where they were won to where they are counted.
#[derive(Clone, Debug)]
pub struct FlyingText {
    text: String,
    color: Color,
    from: Point,
    to: Point,
    age: u32,
    duration: u32,
}

impl FlyingText {
    pub fn new(text: String, color: Color, from: Point, to: Point, duration: u32) -> Self {
        Self { text, color, from, to, age: 0, duration }
    }

    /// Moves on, and says whether it is still in flight.
    pub fn tick(&mut self) -> bool {
        self.age += 1;
        self.age < self.duration
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let t = ease::progress(self.age, self.duration);
        let at =
            self.from.towards(self.to, ease::ease_in(ease::smooth(t))).offset(0, -5 - ease::mix(0, 12, ease::hop(t)));
        canvas.text(&self.text, at, TextStyle::new(Font::Bold, self.color).centered().outline(VOID));
    }
}

/// Large words on a ribbon that unrolls, holds and rolls up again.
#[derive(Clone, Debug)]
pub struct Banner {
    text: String,
    ramp: Ramp,
    age: u32,
    duration: u32,
}

impl Banner {
    const ROLL_TICKS: u32 = 10;
    /// What large type needs against its ground.
    const LEAST_CONTRAST: f32 = 3.0;

    pub fn new(text: impl Into<String>, ramp: Ramp, duration: u32) -> Self {
        Self { text: text.into(), ramp, age: 0, duration }
    }

    /// Moves on, and says whether it is still showing.
    pub fn tick(&mut self) -> bool {
        self.age += 1;
        self.age < self.duration
    }

    pub fn draw(&self, canvas: &mut Canvas, center: Point) {
        let is_too_pale = contrast::ratio(WHITE, self.ramp.dark) < Self::LEAST_CONTRAST;
        let (cloth, shadow) = if is_too_pale { (self.ramp.deep, VOID) } else { (self.ramp.dark, self.ramp.deep) };
        let style = TextStyle::new(Font::Bold, WHITE).scale(2).centered().shadow(shadow);
        let whole = Rect::around(center, style.width(&self.text) + 40, 38);
        let to_nearest_end = (self.age + 1).min(self.duration.saturating_sub(self.age));
        let width = ease::mix(8, whole.w, ease::ease_out(ease::progress(to_nearest_end, Self::ROLL_TICKS)));
        let ribbon = Rect::around(center, width, whole.h);
        for (x, side) in [(ribbon.x - 12, 0), (ribbon.right() - 4, 1)] {
            // Each tail has a notch cut in its outer end.
            for y in 0..30 {
                let notch = (7 - (2 * y - 29_i32).abs() / 4).max(0);
                let row = Rect::new(x + notch * (1 - side), ribbon.y + 11 + y, 16 - notch, 1);
                canvas.fill(row.inset(-1).intersect(Rect { y: row.y, h: 2, ..row.inset(-1) }), VOID);
                canvas.fill(row, self.ramp.deep.mix(self.ramp.dark, 128));
            }
        }
        canvas.fill_rounded(ribbon.inset(-1), VOID);
        canvas.fill(ribbon, cloth);
        canvas.fill(Rect { h: 2, ..ribbon }, self.ramp.light);
        canvas.fill(Rect { y: ribbon.y + 2, h: 2, ..ribbon }, self.ramp.base);
        canvas.fill(Rect { y: ribbon.bottom() - 2, h: 2, ..ribbon }, self.ramp.base);
        canvas.clipped(ribbon).label(&self.text, whole, style);
    }
}
