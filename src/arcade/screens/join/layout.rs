//! Where everything is on the join screen.

use crate::{
    raster::{Point, Rect},
    ui::{STAGE, row_of},
};

pub const LOGO: Point = Point::new(STAGE.center().x, 40);
pub const MODE: Point = LOGO.offset(0, 38);
const CARDS: Rect = Rect::new(8, 104, STAGE.w - 16, 202);
pub const VERSUS: Point = Point::new(CARDS.center().x, CARDS.y + 62);
pub const FOOTER: Rect = Rect::new(CARDS.x, CARDS.bottom() + 9, CARDS.w, 22);
const BUTTON_WIDTH: i32 = 170;

/// The size of the picture behind a portrait. A narrow card shows the middle of it.
pub const BOOTH: Rect = Rect::new(0, 0, 200, 90);
pub const CONTROLLER: Rect = Rect::new(0, 0, 60, 34);
const PORTRAIT: i32 = 64;
const LINE: i32 = 15;

/// The parts of one seat's card.
#[derive(Clone, Copy)]
pub struct Card {
    pub area: Rect,
    pub booth: Rect,
    pub portrait: Rect,
    pub name: Rect,
    /// What is clicked for the player before, and the one after.
    pub arrows: [Rect; 2],
    /// The plate at the foot of the booth. Each half is clicked for less, or more.
    pub handicap: Rect,
    pub controls: Rect,
    pub status: Rect,
}

/// The arrows at the ends of a `row` that can be changed.
pub fn arrow_icons(row: Rect) -> [Point; 2] {
    [row.x + 7, row.right() - 8].map(|x| Point::new(x, row.center().y))
}

/// Two cards leave room for the sign between them.
pub fn cards(count: usize) -> Vec<Card> {
    let (width, gap) = if count == 2 { (BOOTH.w + 16, 76) } else { (BOOTH.w + 16, 8) };
    row_of(count, CARDS, width, gap).into_iter().map(card).collect()
}

/// The buttons under the cards.
pub fn buttons(count: usize) -> Vec<Rect> {
    row_of(count, FOOTER, BUTTON_WIDTH, 16)
}

fn card(area: Rect) -> Card {
    let booth = Rect::new(area.x + 8, area.y + 14, area.w - 16, BOOTH.h);
    let name_row = Rect { y: booth.bottom() + 2, h: 20, ..booth };
    let arrow = |x| Rect::new(x, name_row.y - 30, 28, name_row.h + 34);
    let handicap = Rect::around(Point::new(booth.center().x, booth.bottom() - 6), 132, 15);
    let controls = Rect { y: name_row.bottom() + 1, h: 3 * LINE + 4, ..booth };
    Card {
        area,
        booth,
        portrait: Rect::new(booth.center().x - PORTRAIT / 2, booth.y + 12, PORTRAIT, PORTRAIT),
        name: Rect { x: name_row.x + 18, w: name_row.w - 36, ..name_row },
        arrows: [arrow(booth.x - 4), arrow(booth.right() - 24)],
        handicap,
        controls,
        status: Rect { y: controls.bottom() + 2, h: 16, ..booth },
    }
}

impl Card {
    /// The name, with its arrows.
    pub fn name_row(self) -> Rect {
        Rect::around(self.name.center(), self.booth.w - 4, 15)
    }

    /// One of the stars over a bot, which show how strong it is.
    pub fn star(self, index: usize, count: usize) -> Point {
        Point::new(self.booth.center().x + 6 * (2 * index as i32 + 1 - count as i32), self.booth.y + 7)
    }

    pub fn stars(self) -> Rect {
        Rect::around(self.star(0, 1), PORTRAIT + 4, 13)
    }

    /// The picture of the controller, and its name beside it.
    pub fn controller(self) -> (Point, Rect) {
        let middle = self.controls.center();
        let picture = Point::new(middle.x - CONTROLLER.w - 2, middle.y - CONTROLLER.h / 2);
        (picture, Rect { x: middle.x + 6, w: self.controls.right() - middle.x - 6, ..self.controls })
    }

    /// Line `index` of the `count` in the middle of the controls.
    pub fn line(self, index: usize, count: usize) -> Rect {
        let top = self.controls.center().y - LINE * count as i32 / 2 + 1;
        Rect::new(self.controls.center().x - 62, top + LINE * index as i32, 124, LINE - 2)
    }

    /// Where a half of the keyboard shows one of its `count` controls: a line each, or up to six in two columns.
    pub fn key_place(self, index: usize, count: usize) -> Rect {
        if count <= 3 {
            let line = self.line(index, count);
            return Rect { x: line.x + 16, w: line.w - 16, ..line };
        }
        let (width, line) = ((self.controls.w / 2 - 2).min(80), self.line(index / 2, 3));
        Rect { x: self.controls.center().x + if index.is_multiple_of(2) { -width } else { 2 }, w: width, ..line }
    }
}
