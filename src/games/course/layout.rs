//! Where the parts of a course are.

use crate::raster::{Point, Rect};

pub const WINDOW: Rect = Rect::new(40, 14, 560, 324);
const ROW_HEIGHT: i32 = 15;
/// Lessons and the headings of chapters.
pub const ROWS_IN_VIEW: usize = 19;
pub const LIST: Rect = Rect::new(WINDOW.x + 16, WINDOW.y + 24, 236, ROW_HEIGHT * ROWS_IN_VIEW as i32);
pub const SCROLL_BAR: Rect = Rect { x: LIST.right() + 6, w: 3, ..LIST };

const DETAILS: Rect = Rect { x: LIST.right() + 18, w: 272, ..LIST };
pub const TITLE: Rect = Rect { h: 16, ..DETAILS };
/// The size of the canvas on which a game draws a lesson's picture.
pub const LESSON_PICTURE: Rect = Rect::new(0, 0, DETAILS.w, 126);
pub const PICTURE: Rect = LESSON_PICTURE.offset(DETAILS.x, DETAILS.y + 20);
pub const ABOUT: Rect = Rect { y: PICTURE.bottom() + 8, h: 65, ..DETAILS };
pub const RUNS: Rect = Rect { y: ABOUT.bottom() + 4, h: 40, ..DETAILS };
pub const STANDING: Rect = Rect { y: RUNS.bottom() + 6, h: 14, ..DETAILS };

pub const STAR_PITCH: i32 = 13;
const CARD_MARGIN: i32 = 10;
const BUTTON_HEIGHT: i32 = 21;

/// A row of the list, counted from the first in view.
pub fn row(index: usize) -> Rect {
    Rect { y: LIST.y + ROW_HEIGHT * index as i32, h: ROW_HEIGHT, ..LIST }
}

/// The parts of the card of the lesson in hand, which needs 160 by 150 pixels.
pub struct Card {
    pub chapter: Rect,
    pub title: Rect,
    pub goal: Rect,
    pub stars: Point,
    pub run: Rect,
    pub meter: Rect,
}

impl Card {
    pub fn on(panel: Rect) -> Self {
        let inside = panel.inset(CARD_MARGIN);
        let line = |y, h| Rect { y, h, ..inside };
        Self {
            chapter: line(inside.y, 10),
            title: line(inside.y + 13, 14),
            goal: line(inside.y + 34, 52),
            stars: Point::new(inside.center().x, inside.bottom() - 36),
            run: line(inside.bottom() - 25, 14),
            meter: line(inside.bottom() - 8, 7),
        }
    }
}

/// The words of a note, over its buttons. A panel of 200 by 96 pixels has room for two lines.
pub fn note(panel: Rect) -> Rect {
    let inside = panel.inset(CARD_MARGIN);
    Rect { h: buttons(panel)[0].y - inside.y, ..inside }
}

/// Two rows of two, under the note.
pub fn buttons(panel: Rect) -> [Rect; 4] {
    let inside = panel.inset(CARD_MARGIN);
    let w = (inside.w - 8) / 2;
    let top = inside.bottom() - 2 * BUTTON_HEIGHT - 4;
    std::array::from_fn(|index| {
        let (column, row) = (index as i32 % 2, index as i32 / 2);
        Rect::new(inside.x + column * (w + 8), top + row * (BUTTON_HEIGHT + 5), w, BUTTON_HEIGHT)
    })
}
