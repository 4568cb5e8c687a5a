//! Where everything on a result is. `scripts/art/result_kit.py` paints the furniture to match.

use crate::{
    games::{RESULT_PAGE, RESULT_PICTURE},
    raster::{Point, Rect},
    ui::row_of,
};

/// A game's sheet of furniture is the whole of the first page's. Every piece has even sides.
pub const FURNITURE: Rect = Rect::new(36, 6, 568, 294);
pub const BANNER: Rect = Rect::new(140, 6, 360, 38);
pub const PICTURE_FRAME: Rect = Rect::new(36, 46, 300, 208);
pub const CARD_FRAME: Rect = Rect::new(344, 46, 260, 208);
pub const NOTE: Rect = Rect::new(36, 260, 568, 40);
pub const PAGE_FRAME: Rect = Rect::new(36, 46, 568, 254);
pub const LEDGERS: [Rect; 2] = [Rect { w: 280, ..PAGE_FRAME }, Rect { x: 324, w: 280, ..PAGE_FRAME }];
/// A match needs more room for its table.
pub const MATCH_LEDGERS: [Rect; 2] = [Rect { w: 368, ..PAGE_FRAME }, Rect { x: 412, w: 192, ..PAGE_FRAME }];

pub const HEADLINE: Rect = Rect::new(156, 6, 328, 36);
/// The second is for a second player.
pub const NEW_MEDALS: [Rect; 2] = [Rect::new(503, 6, 135, 38), Rect::new(3, 6, 135, 38)];
/// What is kept free after a name there.
pub const MEDAL_COUNT_WIDTH: i32 = 20;
const BUTTONS: Rect = Rect::new(FURNITURE.x, 311, FURNITURE.w, 24);

pub const PICTURE: Rect = RESULT_PICTURE.offset(42, 52);
/// The part of the card beside the picture that is written on.
pub const CARD: Rect = Rect::new(360, 46, 228, 208);
pub const MODE: Rect = line(55, 11);

pub const ADVICE_ICON: Point = Point::new(60, 279);
pub const ADVICE_TITLE: Rect = Rect::new(71, 260, 66, 38);
pub const ADVICE: Rect = Rect::new(140, 260, 448, 38);

/// The card of a round played alone.
pub const CAPTION: Rect = line(70, 9);
pub const FIGURE: Rect = line(85, 48);
/// Between a score and its rival's.
pub const FIGURE_DASH: Rect = Rect::around(FIGURE.center(), 12, 4);
pub const RIBBON: Rect = Rect::new(350, 136, 248, 40);
pub const RIBBON_TEXT: Rect = Rect::new(RIBBON.x + 26, RIBBON.y, RIBBON.w - 52, 31);
pub const BEST: Rect = line(142, 9);
pub const METER: Rect = Rect::new(CARD.x + 10, 157, CARD.w - 34, 11);
pub const METER_STAR: Point = Point::new(METER.right() + 9, METER.center().y);
pub const COMPARISON: Rect = line(179, 9);
pub const NOTES: Rect = line(193, 9);
pub const RULE: Rect = line(208, 1);
const FACTS: Rect = line(215, 26);

/// The card of a match.
pub const CROWN_LIFT: i32 = 9;
pub const DASH: Rect = Rect::around(Point::new(CARD.center().x, 196), 12, 4);
pub const SERIES: Rect = line(229, 11);

pub const PAGE: Rect = Rect::around(PAGE_FRAME.center(), RESULT_PAGE.w, RESULT_PAGE.h);
const LAST_DOT: Point = Point::new(582, 285);

/// The two cards of the last page.
pub const THIS_GAME: Rect = Rect::new(58, 54, 238, 234);
pub const LOGO: Point = Point::new(465, 91);
pub const TOTALS: Rect = Rect::new(346, 128, 238, 148);
/// In place of the totals, where there are none.
pub const NO_TOTALS: Rect = Rect { y: TOTALS.center().y - 20, ..TOTALS.inset(20) };
pub const SIDES: Rect = Rect::new(58, 112, 328, 176);
pub const THIS_MATCH: Rect = Rect::new(434, 54, 152, 222);
const WIDEST_LEDGER_PITCH: i32 = 42;

const fn line(y: i32, h: i32) -> Rect {
    Rect { y, h, ..CARD }
}

pub fn buttons(count: usize) -> Vec<Rect> {
    row_of(count, BUTTONS, 104, 8)
}

/// Each fact on the card: its caption, and its value.
pub fn facts(count: usize) -> impl Iterator<Item = [Rect; 2]> {
    row_of(count, FACTS, 76, 0).into_iter().map(|fact| [Rect { h: 9, ..fact }, Rect { y: fact.y + 13, h: 11, ..fact }])
}

pub struct MatchSide {
    pub portrait: Rect,
    pub name: Rect,
    pub score: Rect,
}

pub fn match_sides() -> impl Iterator<Item = MatchSide> {
    row_of(2, CARD, CARD.w, 16).into_iter().map(|side| MatchSide {
        portrait: Rect::around(Point::new(side.center().x, 121), 64, 64),
        name: Rect { y: 160, h: 11, ..side },
        score: Rect { y: 174, h: 48, ..side },
    })
}

/// A line of the table that three or four sides have instead.
pub struct Placing {
    pub band: Rect,
    pub place: Rect,
    pub portrait: Rect,
    pub name: Rect,
    pub series: Rect,
    pub score: Rect,
}

pub fn placings(count: usize) -> impl Iterator<Item = Placing> {
    const TABLE: Rect = line(74, 168);
    let pitch = (TABLE.h / count as i32).min(50);
    (0..count as i32).map(move |index| {
        let band =
            Rect { y: TABLE.center().y + pitch * (2 * index - count as i32) / 2 + (pitch - 38) / 2, h: 38, ..TABLE };
        let name = Rect::new(band.x + 84, band.y + 7, 90, 11);
        Placing {
            band,
            place: Rect { w: 44, ..band },
            portrait: Rect::new(band.x + 45, band.y + 3, 32, 32),
            name,
            series: name.offset(0, 15),
            score: Rect { x: name.right(), w: band.right() - name.right() - 8, ..band },
        }
    })
}

pub fn ledger_lines(ledger: Rect, count: usize) -> impl Iterator<Item = Rect> {
    let pitch = (ledger.h / count.max(1) as i32).min(WIDEST_LEDGER_PITCH);
    (0..count as i32).map(move |index| Rect { y: ledger.y + index * pitch, h: pitch, ..ledger })
}

/// The heading of a side's column on the last page: its portrait, and its name. Its figures are as wide as the name.
pub fn side_heading(seat: usize, seats: usize) -> [Rect; 2] {
    let width = (216 / seats as i32).min(96);
    let name = Rect::new(SIDES.right() - width * (seats - seat) as i32, SIDES.y - 15, width, 9);
    [Rect::around(name.center().offset(0, -26), 32, 32), name]
}

/// The place of one of two scores that share the [`FIGURE`], and of its caption.
pub fn against(side: usize) -> [Rect; 2] {
    let Rect { x, w, .. } = row_of(2, FIGURE, 96, 20)[side];
    [FIGURE, CAPTION].map(|line| Rect { x, w, ..line })
}

/// What the dots of `count` pages lie on.
pub fn dots_plate(count: usize) -> Rect {
    let first = page_dot(0, count);
    Rect::new(first.x - 7, first.y - 5, LAST_DOT.x - first.x + 15, 11)
}

/// The middle of the dot for one of `count` pages.
pub fn page_dot(page: usize, count: usize) -> Point {
    LAST_DOT.offset(-12 * (count - 1 - page) as i32, 0)
}
