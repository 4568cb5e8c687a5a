//! The eye game's placards, and its colour wheels.

use super::{
    placards::{self, band, line},
    result::BOARD as RESULT_OPENING,
    stage::BOARD,
};
use crate::{
    games::HELP_PICTURE,
    raster::{Point, Rect},
};

#[derive(Clone, Copy)]
pub struct Wheel {
    pub center: Point,
    pub radius: i32,
}

pub const PROGRESS: Rect = placards::SCORE;
pub const COUNT_LINE: Rect = line(PROGRESS, 42);
pub const METER: Rect = band(PROGRESS, 60, 7);
pub const LAST_PICK_LINE: Rect = line(PROGRESS, 73);
pub const HOW: Rect = placards::PROGRESS;
pub const HOW_TEXT: Rect = band(HOW, 27, 76);

pub const WHEEL_PLACARD: Rect = Rect { h: 132, ..placards::CLOCK };
pub const IN_PLAY: Wheel = Wheel { center: WHEEL_PLACARD.center().offset(0, 8), radius: 48 };
pub const NOTICE: Rect = Rect { y: WHEEL_PLACARD.bottom() + 8, h: 68, ..WHEEL_PLACARD };
pub const NOTICE_TEXT: Rect = band(NOTICE, 27, 38);

/// In the tiles' place, after the last board.
pub const FINALE: Wheel = Wheel { center: BOARD.center(), radius: 130 };
pub const ON_RESULT: Wheel = Wheel { center: RESULT_OPENING.center(), radius: 62 };
pub const ON_HELP: Wheel = Wheel { center: HELP_PICTURE.center(), radius: 90 };

pub const ON_PAGE: Wheel = Wheel { center: Point::new(146, 121), radius: 68 };
const NAME_WIDTH: i32 = 64;

/// The name of the hue with this index, outside its petal.
pub const fn hue_name(index: usize) -> Rect {
    const ON_THE_RIGHT: [(i32, i32); 4] = [(36, -71), (70, -30), (70, 30), (36, 71)];
    let (dx, dy) = ON_THE_RIGHT[index % 4];
    let side = if index < 4 { 1 } else { -1 };
    Rect::around(ON_PAGE.center.offset(side * (dx + NAME_WIDTH / 2), side * dy), NAME_WIDTH, 9)
}

pub const LIGHTNESS_NAME: Rect = Rect::new(290, 44, 140, 9);
pub const LIGHTNESS_BAR: Rect = Rect { y: 57, h: 11, ..LIGHTNESS_NAME };
pub const EXPLANATION: Rect = Rect { y: 80, h: 126, ..LIGHTNESS_NAME };

const HISTORY_COLUMNS: usize = 6;

/// One of the history's wheels, and the figure under it.
pub const fn in_history(index: usize) -> (Wheel, Rect) {
    let center = Point::new(58 + 68 * (index % HISTORY_COLUMNS) as i32, 72 + 85 * (index / HISTORY_COLUMNS) as i32);
    (Wheel { center, radius: 29 }, Rect::around(center.offset(0, 41), 60, 11))
}
