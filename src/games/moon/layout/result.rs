//! The result's picture, and its later pages.

pub mod picture {
    use crate::{
        games::RESULT_PICTURE,
        raster::{Point, Rect},
    };

    /// On the bank of cloud, unless a wildcard has been won.
    pub const BOARD_NAME: Rect = Rect { y: 182, h: 9, ..RESULT_PICTURE };
    pub const BOARD_NAME_WIDTH: i32 = 190;

    /// No taller than the bank, so that both faces show.
    pub const PRIZE: Rect = Rect::new(2, 155, RESULT_PICTURE.w - 4, 40);

    /// One of a level's three stars.
    pub const fn star(index: usize) -> Point {
        Point::new(RESULT_PICTURE.w / 2 + 30 * (index as i32 - 1), 20)
    }
}

pub mod stars {
    use crate::{
        games::PAINTED_PAGE,
        raster::{Point, Rect},
    };

    pub const fn row(index: usize) -> Rect {
        Rect::new(40, 48 + 54 * index as i32, PAINTED_PAGE.w - 80, 46)
    }

    pub const fn star(row: Rect) -> Point {
        row.origin().offset(26, row.h / 2)
    }

    pub const fn words(row: Rect) -> Rect {
        Rect { x: row.x + 52, w: row.w - 66, ..row }
    }
}

pub mod scores {
    use crate::{
        raster::{Point, Rect},
        rules::moon::Side,
    };

    pub const MARKER_SIZE: i32 = 5;
    pub const STEAL_RADIUS: i32 = 7;
    const FIRST_KEY: Rect = Rect::new(446, 28, 102, 74);
    pub const STEAL_KEY: Point = Point::new(FIRST_KEY.x + 14, 200);
    pub const STEAL_LABEL: Point = STEAL_KEY.offset(10, -4);

    /// One side's entry in the chart's legend.
    pub struct Key {
        pub panel: Rect,
        pub portrait: Point,
        pub score: Rect,
        pub line: [Point; 2],
        pub name: Rect,
    }

    pub fn key(side: Side) -> Key {
        let panel = FIRST_KEY.offset(0, side.index() as i32 * (FIRST_KEY.h + 8));
        let at = panel.origin();
        Key {
            panel,
            portrait: at.offset(7, 8),
            score: Rect::new(at.x + 54, at.y + 16, 42, 11),
            line: [at.offset(61, 39), at.offset(88, 39)],
            name: Rect::new(at.x + 6, at.y + 57, panel.w - 12, 9),
        }
    }
}

pub mod missed_move {
    use crate::{
        games::{PAINTED_PAGE, moon::layout::board, page_board::FOOT},
        raster::{Point, Rect},
        rules::moon::Board,
    };

    pub const EXPLANATION: Point = Point::new(PAINTED_PAGE.w / 2, FOOT.y);
    /// What a player's name is cut to.
    pub const NAME_WIDTH: i32 = 100;
    const STARS: Rect = Rect::new(44, 38, PAINTED_PAGE.w - 88, 148);
    const STARS_PERCENT: [i32; 2] = [80, 70];

    pub fn stars(board: &Board) -> Vec<Point> {
        board::shrunk(board, STARS, STARS_PERCENT)
    }

    pub const fn card(center: Point) -> Rect {
        Rect::around(center, 22, 22)
    }

    pub const fn highlight(center: Point) -> Rect {
        card(center).inset(-2)
    }

    pub const fn points_badge(center: Point) -> Point {
        center.offset(0, -20)
    }
}
