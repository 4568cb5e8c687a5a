//! Where everything on a review is.

use crate::{
    games::review::REVIEW_PICTURE,
    raster::{Point, Rect},
    ui::row_of,
};

pub const PICTURE: Rect = REVIEW_PICTURE.offset(3, 2);
const COLUMN: Rect = Rect::new(387, 2, 250, 340);

pub const OVERVIEW: Rect = Rect { h: 176, ..COLUMN };
pub const TITLE: Rect = line(10, 11);
pub const SUBTITLE: Rect = line(26, 9);
pub const ACCURACY: Rect = line(10, 22);
pub const PROGRESS: Rect = Rect::new(TITLE.right() - 90, 25, 90, 7);

pub const GRAPH_FRAME: Rect = Rect::new(COLUMN.x + 7, 40, COLUMN.w - 14, 102);
/// The numbers of the costliest moves stand in a row of their own.
pub const PINS: Rect = Rect::new(GRAPH_FRAME.x + 8, GRAPH_FRAME.y + 4, GRAPH_FRAME.w - 16, 13);
pub const PLOT: Rect = Rect { y: PINS.bottom() + 2, h: 47, ..PINS };
/// Under the strips of marks, where it hides no bar.
pub const GRAPH_TITLE: Rect = Rect { y: GRAPH_FRAME.bottom() - 13, h: 9, ..PLOT };
/// Bars this wide stand apart.
pub const WIDE_COLUMN: i32 = 16;
const LANE_PITCH: i32 = 5;

pub const CARD: Rect = Rect { y: OVERVIEW.bottom() + 3, h: 131, ..COLUMN };
pub const MOVE_TITLE: Rect = line(CARD.y + 9, 9);
pub const GRADE: Rect = Rect::new(MOVE_TITLE.right() - 66, CARD.y + 6, 68, 15);
pub const HEADING: Rect = line(CARD.y + 27, 11);
pub const EXPLANATION: Rect = line(CARD.y + 44, 39);
const BUTTONS: Rect = Rect::new(COLUMN.x + 3, CARD.bottom() + 5, COLUMN.w - 6, 22);

const fn line(y: i32, h: i32) -> Rect {
    Rect::new(COLUMN.x + 10, y, COLUMN.w - 20, h)
}

/// Those of "Play from here" and, beside it, of a drill.
pub fn buttons(has_drill: bool) -> (Rect, Option<Rect>) {
    let row = row_of(1 + usize::from(has_drill), BUTTONS, BUTTONS.w, 8);
    (row[0], row.get(1).copied())
}

/// The part of the plot that is one of `count` moves'. Where there are more moves than pixels, they share.
pub fn column(index: usize, count: usize) -> Rect {
    let left_of = |index: usize| (index * PLOT.w as usize / count.max(1)) as i32;
    Rect { x: PLOT.x + left_of(index), w: (left_of(index + 1) - left_of(index)).max(1), ..PLOT }
}

/// The move under the pointer, or the nearest.
pub fn move_at(x: i32, count: usize) -> usize {
    let pixel = (x - PLOT.x).clamp(0, PLOT.w - 1) as usize;
    ((pixel + 1) * count).saturating_sub(1) / PLOT.w as usize
}

/// The strip under the plot in which a topic's marks lie.
pub fn lane(topic: usize) -> Rect {
    Rect { y: PLOT.bottom() + 2 + topic as i32 * LANE_PITCH, h: LANE_PITCH - 1, ..PLOT }
}

/// A topic's place in the key, two to a row.
pub fn key(topic: usize) -> Rect {
    let (half, top) = (TITLE.w / 2, GRAPH_FRAME.bottom() + 3);
    Rect::new(TITLE.x + (topic as i32 % 2) * (half + 4), top + (topic as i32 / 2) * 14, half - 4, 13)
}

/// The pins of moves whose middles are at `xs`, in that order, pushed apart where they would overlap.
pub fn pins(xs: &[i32]) -> Vec<Rect> {
    let (pitch, mut placed) = (PINS.h + 1, Vec::<Rect>::new());
    for &x in xs {
        let at = |shift: i32| Rect::around(Point::new(x + shift, PINS.center().y), PINS.h, PINS.h);
        let is_free = |pin: &Rect| {
            pin.intersect(GRAPH_FRAME) == *pin && placed.iter().all(|other| (other.x - pin.x).abs() >= pitch)
        };
        let nearest = (0..PINS.w).flat_map(|shift| [at(shift), at(-shift)]).find(is_free);
        placed.extend(nearest);
    }
    placed
}

pub fn note(index: usize) -> Rect {
    line(CARD.y + 88 + 18 * index as i32, 15)
}

/// The middle of the icon that begins a line, and the room after it.
pub fn after_icon(line: Rect) -> (Point, Rect) {
    (Point::new(line.x + 5, line.center().y), Rect { x: line.x + 15, w: line.w - 15, ..line })
}

/// What is left of `area` after a name so wide, for a figure that must read as that name's.
pub const fn after_name(area: Rect, width: i32) -> Rect {
    Rect { x: area.x + width + 4, w: area.w - width - 4, ..area }
}
