//! Where everything on the pages of records is, for both drawing and pointing.

use crate::{
    games::{MENU_CARD, RECORDS_BOARD, RECORDS_PLATE},
    raster::{Point, Rect},
    ui::{STAGE, row_of},
};

pub const TABS: Rect = Rect::new(0, 5, STAGE.w, 21);
pub const ATTRACT_TAB: Rect = Rect::around(TABS.center(), 170, TABS.h);
const MARQUEES: Rect = Rect::new(0, 33, STAGE.w, 26);

pub const CARD: Rect = MENU_CARD.offset(8, 67);
pub const CARD_TITLE: Rect = Rect::new(CARD.x + 6, CARD.y + 106, CARD.w - 12, 14);
pub const CARD_SUBTITLE: Rect = Rect { y: CARD_TITLE.bottom() + 1, h: 12, ..CARD_TITLE };
pub const PLATE: Rect = Rect { x: CARD.x, y: CARD.bottom() + 6, ..RECORDS_PLATE };
pub const PORTRAIT: Point = Point::new(PLATE.center().x - 16, PLATE.y + 10);
pub const NAME: Rect = Rect::new(PLATE.x + 8, PLATE.y + 46, PLATE.w - 16, 13);

pub const BOARD: Rect = RECORDS_BOARD.offset(112, CARD.y);
const INSIDE: Rect = Rect::new(BOARD.x + 16, BOARD.y + 10, BOARD.w - 32, BOARD.h - 20);
pub const HEADING: Rect = Rect::around(Point::new(INSIDE.center().x, INSIDE.y + 13), 270, 24);
/// Back, then on.
pub const HEADING_ARROWS: [Rect; 2] = [Rect { w: 24, ..HEADING }, Rect { x: HEADING.right() - 24, w: 24, ..HEADING }];
pub const HEADING_LINE: Rect = Rect { y: HEADING.y, h: HEADING.h, ..INSIDE };
pub const RULE: Rect = Rect { y: HEADING.bottom() + 2, h: 1, ..INSIDE };

pub const ROWS: usize = 10;
const ROW_PITCH: i32 = 21;
pub const BODY: Rect = Rect { y: RULE.y + 3, h: ROWS as i32 * ROW_PITCH, ..INSIDE };
pub const FOOTER: Rect = Rect { y: BODY.bottom() + 1, h: 13, ..INSIDE };
/// Up, then down.
pub const SCROLL_ARROWS: [Rect; 2] =
    [Rect { x: FOOTER.right() - 150, w: 30, ..FOOTER }, Rect { x: FOOTER.right() - 30, w: 30, ..FOOTER }];
pub const SCROLL_PLACE: Rect = Rect { x: FOOTER.right() - 150, w: 150, ..FOOTER };

const FIGURES: Rect = Rect { y: BODY.y + 1, h: 44, ..BODY };
pub const CHART_CHOICES: Rect = Rect::new(BODY.x, FIGURES.bottom() + 6, 324, 17);
pub const CHART: Rect = Rect { y: CHART_CHOICES.bottom() + 4, h: 136, ..CHART_CHOICES };
pub const BESTS: Rect = Rect::new(CHART.right() + 6, CHART_CHOICES.y, 158, CHART.bottom() - CHART_CHOICES.y);

pub fn tabs(count: usize) -> Vec<Rect> {
    row_of(count, TABS, 116, 8)
}

pub fn marquees(count: usize) -> Vec<Rect> {
    row_of(count, MARQUEES, 96, 10)
}

/// One of the plate's two figures, under its caption.
pub const fn plate_figure(index: usize) -> Point {
    Point::new(PLATE.center().x, NAME.bottom() + 4 + 27 * index as i32)
}

pub const fn row(index: usize) -> Rect {
    Rect { y: BODY.y + index as i32 * ROW_PITCH, h: ROW_PITCH - 1, ..BODY }
}

/// What is left of the body under so many rows.
pub const fn under_rows(count: usize) -> Rect {
    Rect { y: row(count).y, h: BODY.bottom() - row(count).y, ..BODY }
}

pub fn figures() -> Vec<Rect> {
    row_of(3, FIGURES, FIGURES.w, 6)
}

pub const fn chart_choice(index: usize) -> Rect {
    Rect { x: CHART_CHOICES.x + 78 * index as i32, w: 72, ..CHART_CHOICES }
}

pub const BEST_LINES: usize = 9;

pub const fn best_line(index: usize) -> Rect {
    Rect::new(BESTS.x + 6, BESTS.y + 22 + 15 * index as i32, BESTS.w - 12, 15)
}
