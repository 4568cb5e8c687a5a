//! The wildcards beside each hand, the screens on which they are chosen, and the voyage's marks.

use super::stage;
use crate::{
    raster::{Point, Rect},
    rules::moon::{HAND, Side},
};

pub const SIZE: i32 = 30;
const PITCH: i32 = 37;

/// One of those that a side plays with.
pub const fn in_tray(side: Side, index: usize) -> Rect {
    Rect::around(stage::hand_card(side, HAND - 1).offset(62 + PITCH * index as i32, 0), SIZE, SIZE)
}

/// What a pointer must hit: a little more than the player's wildcard, for fingers.
pub const fn target(index: usize) -> Rect {
    in_tray(Side::Player, index).inset(-3)
}

/// The tag on a wildcard's corner, with its price.
pub const fn price_tag(picture: Rect) -> Rect {
    Rect::new(picture.right() - 12, picture.bottom() - 9, 16, 11)
}

/// The sign on a hand whose next card is eclipsed or doubled. The Moon's cards lie face down, so its sign may cover them.
pub const fn hand_sign(side: Side) -> Rect {
    let rise = if matches!(side, Side::Player) { 25 } else { 0 };
    Rect::around(stage::hand_card(side, 1).offset(0, -rise), 112, 13)
}

/// The hearts of a voyage, between the Moon's panel and the ring.
pub const VOYAGE_PANEL: Rect = Rect::new(5, 81, 112, 30);
pub const VOYAGE_HEARTS: Point = VOYAGE_PANEL.origin().offset(14, 15);
pub const VOYAGE_COUNT: Rect = Rect { x: VOYAGE_PANEL.x + 52, w: 54, ..VOYAGE_PANEL };
pub const HEART_PITCH: i32 = 14;

/// The choice of three, and a voyage's choice of a prize.
pub mod picker {
    use super::{Point, Rect, SIZE};

    pub const DIALOG: Rect = Rect::new(54, 18, 532, 316);
    const INSIDE: Rect = DIALOG.inset(14);
    pub const SUBTITLE: Rect = Rect { y: DIALOG.y + 22, h: 14, ..INSIDE };
    pub const COLUMNS: usize = 6;
    const CELL: [i32; 2] = [84, 66];
    const GRID_TOP: i32 = DIALOG.y + 44;
    pub const EXPLANATION: Rect = Rect { y: DIALOG.y + 184, h: 66, ..INSIDE };
    pub const BUTTON: Rect = Rect::new(INSIDE.right() - 132, INSIDE.bottom() - 36, 132, 28);
    pub const MOONS_LABEL: Rect = Rect { x: INSIDE.x + 4, w: 110, ..BUTTON };

    /// The voyage's route and hearts take the place of the grid's first row.
    pub const ROUTE_HEARTS: Point = Point::new(DIALOG.center().x - super::HEART_PITCH, GRID_TOP + 10);

    pub const fn route_stop(index: usize, count: usize) -> Point {
        let rise = [0, -6, 0, 6][index % 4];
        Point::new(DIALOG.center().x + 16 * (2 * index as i32 + 1 - count as i32), GRID_TOP + 40 + rise)
    }

    /// Fewer than a row of them are centred in the second row.
    pub const fn cell(index: usize, count: usize) -> Rect {
        let (across, row) = if count < COLUMNS { (count, 1) } else { (COLUMNS, index / COLUMNS) };
        let left = DIALOG.center().x - across as i32 * CELL[0] / 2;
        Rect::new(left + (index % COLUMNS) as i32 * CELL[0], GRID_TOP + row as i32 * (CELL[1] + 2), CELL[0], CELL[1])
            .inset(2)
    }

    pub const fn picture(cell: Rect) -> Rect {
        Rect::around(cell.center().offset(0, -8), SIZE, SIZE)
    }

    pub const fn name(cell: Rect) -> Rect {
        Rect { y: cell.bottom() - 19, h: 12, ..cell }
    }

    pub const fn tick(cell: Rect) -> Point {
        cell.origin().offset(12, 12)
    }

    pub const fn moons_wildcard(index: usize) -> Rect {
        Rect::around(Point::new(MOONS_LABEL.right() + 20 + 38 * index as i32, BUTTON.center().y), SIZE, SIZE)
    }
}

/// Where the parts of a wildcard's explanation go in a panel.
pub struct Explanation {
    pub picture: Rect,
    pub heading: Rect,
    pub rule: Rect,
}

pub const fn explanation(panel: Rect) -> Explanation {
    let (x, w) = (panel.x + 48, panel.w - 56);
    Explanation {
        picture: Rect::around(Point::new(panel.x + 24, panel.center().y), SIZE, SIZE),
        heading: Rect::new(x, panel.y + 7, w, 13),
        rule: Rect::new(x, panel.y + 24, w, panel.h - 28),
    }
}
