//! Targets that are large enough for a finger, even where what is drawn is smaller.

use crate::raster::{Point, Rect};

/// The least side of a target, in pixels.
pub const LEAST: i32 = 28;

/// All that a press may land on to reach `target`, if nothing else is nearer.
pub fn grown(target: Rect) -> Rect {
    let (width, height) = (target.w.max(LEAST), target.h.max(LEAST));
    Rect::new(target.x - (width - target.w) / 2, target.y - (height - target.h) / 2, width, height)
}

pub fn reaches(target: Rect, point: Point) -> bool {
    !target.is_empty() && grown(target).contains(point)
}

/// The target under `point`, or else the nearest that it reaches.
pub fn nearest(targets: &[Rect], point: Point) -> Option<usize> {
    let outside = |at: i32, start: i32, end: i32| (start - at).max(at - end + 1).max(0);
    let distance =
        |target: &Rect| outside(point.x, target.x, target.right()) + outside(point.y, target.y, target.bottom());
    let reached = targets.iter().enumerate().filter(|(_, target)| reaches(**target, point));
    reached.min_by_key(|(_, target)| distance(target)).map(|(index, _)| index)
}
