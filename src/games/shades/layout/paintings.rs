//! Where the paintings hang: beside the board, on the result, and in the player's gallery.

use super::{result::BOARD as RESULT_OPENING, stage::BOARD};
use crate::{
    games::HELP_PICTURE,
    raster::{Point, Rect},
    ui::theme::BODY,
};

pub const SIZE: Rect = Rect::new(0, 0, 128, 96);
pub const FRAME_WIDTH: i32 = 5;
/// The side of a corner in the frame's sheet.
pub const FRAME_CORNER: i32 = 10;

const fn doubled(center: Point) -> Rect {
    Rect::around(center, 2 * SIZE.w, 2 * SIZE.h)
}

pub const EASEL: Rect = SIZE.offset(501, 149);
pub const PLAQUE: Rect = Rect::new(EASEL.x + 1, EASEL.bottom() + 9, EASEL.w - 2, 29);
pub const PLAQUE_NAME: Rect = Rect::new(PLAQUE.x, PLAQUE.y + 5, PLAQUE.w, BODY.height());
pub const PLAQUE_METER: Rect = Rect::new(PLAQUE.x + 8, PLAQUE.y + 18, PLAQUE.w - 16, 6);
pub const PLAQUE_NEWS: Rect = PLAQUE_NAME.offset(0, 11);

/// After the last stage, the masterpiece takes the tiles' place.
pub const FINALE: Rect = doubled(BOARD.center().offset(0, -36));
pub const FINALE_BANNER: Point = Point::new(BOARD.center().x, FINALE.bottom() + 48);

/// The same on the first page of the result, and the card under it.
pub const ON_RESULT: Rect = Rect::around(RESULT_OPENING.center(), SIZE.w, SIZE.h);
pub const RESULT_CARD: Rect = Rect::new(19, 171, 158, 20);

pub const ON_PAGE: Rect = doubled(Point::new(152, 121));
pub const PAGE_NAME: Rect = Rect::new(ON_PAGE.right() + 15, ON_PAGE.y, 138, 11);
pub const PAGE_NOTE: Rect = Rect { y: PAGE_NAME.y + 19, h: 72, ..PAGE_NAME };
pub const PAGE_METER: Rect = Rect { y: ON_PAGE.y + 98, h: 9, ..PAGE_NAME };
pub const PAGE_COUNT: Rect = Rect { y: PAGE_METER.y + 14, h: BODY.height(), ..PAGE_NAME };
pub const PAGE_NEWS: Rect = Rect { y: PAGE_METER.y + 36, h: 60, ..PAGE_NAME };

pub const ON_HELP: [Rect; 2] =
    [SIZE.offset(12, 10), SIZE.offset(HELP_PICTURE.w - SIZE.w - 12, HELP_PICTURE.h - SIZE.h - 10)];

/// The gallery: the painting in hand, and its neighbours under the outer lamps.
pub const IN_HAND: Rect = doubled(Point::new(320, 134));
pub const NEIGHBOURS: [Rect; 2] = [SIZE.offset(11, 86), SIZE.offset(501, 86)];
pub const CARD: Rect = Rect::new(160, 244, 320, 62);
pub const CARD_NAME: Rect = Rect::new(CARD.x + 10, CARD.y + 7, CARD.w - 20, 11);
pub const CARD_NOTE: Rect = Rect { y: CARD.y + 23, h: BODY.height(), ..CARD_NAME };
pub const CARD_METER: Rect = Rect { y: CARD.y + 38, h: 5, ..CARD_NAME };
pub const CARD_STATE: Rect = Rect { y: CARD.y + 47, ..CARD_NOTE };
/// A board like a result's, for the pages of the eye. Its inside is drawn from `EYE_ORIGIN`.
pub const EYE_BOARD: Rect = Rect::new(105, 50, 430, 220);
pub const EYE_ORIGIN: Point = EYE_BOARD.origin().offset(-11, -11);

const PIP_PITCH: i32 = 24;

/// One of `count` small frames along the floor, each of which leads to a place in the gallery.
pub const fn pip(index: i32, count: i32) -> Rect {
    Rect::new(322 + PIP_PITCH * index - PIP_PITCH * count / 2, 317, PIP_PITCH - 4, 16)
}
