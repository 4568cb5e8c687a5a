//! The ring of the eight phases, clockwise from the new moon at the top.

use crate::{raster::Point, rules::moon::Phase};

const OFFSETS: [(i32, i32); 8] = [(0, -39), (28, -28), (39, 0), (28, 28), (0, 39), (-28, 28), (-39, 0), (-28, -28)];

/// The radii of the discs behind any phase, the chosen one and its opposite.
pub const PHASE_RADIUS: i32 = 9;
pub const CHOSEN_RADIUS: i32 = 11;
pub const OPPOSITE_RADIUS: i32 = 10;

pub fn phase(center: Point, phase: Phase) -> Point {
    let (dx, dy) = OFFSETS[phase.index()];
    center.offset(dx, dy)
}
