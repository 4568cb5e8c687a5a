//! The small pictures of a game's menu and its records.

use crate::raster::{Canvas, Point, Sheet, sheet};

static BADGES: Sheet = sheet!("console/badges.png");
const SIDE: i32 = 22;

/// The cells of the sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Badge {
    Flame,
    New,
    Played,
    Trophy,
    Book,
    Gear,
    Medal,
}

impl Badge {
    pub fn draw(self, canvas: &mut Canvas, center: Point) {
        canvas.sprite_centered(BADGES.cell(SIDE, SIDE, self as i32, 0), center);
    }
}
