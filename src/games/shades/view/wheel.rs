//! A reading of the eye as a colour wheel: the longer a petal, the finer the difference seen in its hue.

use crate::{
    games::shades::layout::eye::Wheel,
    raster::{Canvas, Color, Point, Rect, ease, palette::*},
    rules::shades::eye::{Axis, COARSEST, FINEST, Reading},
};

/// The body and the rim of each hue's petal, clockwise from the top.
const PETALS: [(Color, Color); 8] = [
    (RED, BLUSH),
    (ORANGE, GOLD),
    (GOLD, CREAM),
    (GREEN, LIME),
    (CYAN, ICE),
    (BLUE, SKY),
    (VIOLET, PINK),
    (PINK, WHITE),
];

/// A smaller wheel has no room for grounds and rims.
const SMALLEST_IN_FULL: i32 = 40;

/// From 0 to 1. Each halving of the difference adds as much.
pub fn fineness(reading: Reading, axis: Axis) -> f32 {
    (libm::log2(COARSEST / reading.finest(axis)) / libm::log2(COARSEST / FINEST)) as f32
}

pub fn draw(canvas: &mut Canvas, wheel: Wheel, reading: Reading) {
    let (hub, longest) = (wheel.radius / 7, wheel.radius - 3);
    canvas.disc(wheel.center, wheel.radius, VOID);
    for (index, (&hue, (body, rim))) in Axis::HUES.iter().zip(PETALS).enumerate() {
        let length = ease::mix(hub + 3, longest, fineness(reading, hue));
        let layers = [(longest, NIGHT.mix(body, 36)), (length, rim), (length - 1 - wheel.radius / 60, body)];
        let skipped = if wheel.radius < SMALLEST_IN_FULL { 2 } else { 0 };
        for &(length, color) in &layers[skipped..] {
            draw_petal(canvas, wheel.center, index, length, color);
        }
    }
    canvas.disc(wheel.center, hub + 1, VOID);
    canvas.disc(wheel.center, hub - 1, SILVER);
}

/// The eighth of a disc that has this `index`.
fn draw_petal(canvas: &mut Canvas, center: Point, index: usize, length: i32, color: Color) {
    let (is_right, is_below, is_steep) = (index < 4, (2..6).contains(&index), matches!(index, 0 | 3 | 4 | 7));
    for dy in 1..=if is_steep { length } else { length * 3 / 4 } {
        let reach = (length * length + length - dy * dy).isqrt();
        let (near, far) = if is_steep { (1, reach.min(dy - 1)) } else { (dy + 1, reach) };
        let corner = center.offset(if is_right { near } else { -far }, if is_below { dy } else { -dy });
        canvas.fill(Rect::new(corner.x, corner.y, far - near + 1, 1), color);
    }
}
