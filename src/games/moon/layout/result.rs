//! The result's picture, and its later pages.

pub mod picture {
    use crate::{
        games::RESULT_PICTURE,
        raster::{Point, Rect},
    };

    /// On the bank of cloud, unless a wildcard has been won.
    pub const BOARD_TAKEN: Rect = Rect { y: 182, h: 9, ..RESULT_PICTURE };
    pub const BOARD_NAME_WIDTH: i32 = 190;

    pub const PRIZE: Rect = Rect::new(65, 154, 158, 40);
    pub const PRIZE_PICTURE: Point = PRIZE.origin().offset(6, 5);
    pub const PRIZE_NAME: Rect = Rect { x: PRIZE.x + 36, w: PRIZE.w - 40, ..PRIZE };
}

pub mod scores {
    use crate::{
        games::RESULT_PAGE,
        raster::{Point, Rect},
        rules::moon::Side,
    };

    /// What a player's name is cut to.
    pub const NAME_WIDTH: i32 = 90;

    pub const CHART: Rect = Rect { h: 182, ..RESULT_PAGE };
    pub const MARKER_SIZE: i32 = 5;
    const LEGEND: Point = Point::new(CHART.x + 6, CHART.bottom() + 6);
    pub const STEAL_KEY: LegendKey = LegendKey { marker: LEGEND.offset(222, 4), label: LEGEND.offset(232, 0) };
    pub const AXIS_LABEL: Point = Point::new(CHART.right() - 4, LEGEND.y);

    /// One entry of the chart's legend.
    pub struct LegendKey {
        pub marker: Point,
        pub label: Point,
    }

    pub const fn side_key(side: Side) -> LegendKey {
        let start = match side {
            Side::Player => LEGEND,
            Side::Moon => LEGEND.offset(110, 0),
        };
        LegendKey { marker: start.offset(0, 4), label: start.offset(8, 0) }
    }
}

pub mod missed_move {
    use crate::{
        games::{RESULT_PAGE, moon::layout::board},
        raster::{Point, Rect},
        rules::moon::Board,
    };

    pub const WELL: Rect = Rect::new(0, 0, RESULT_PAGE.w, 178);
    pub const EXPLANATION: Point = Point::new(WELL.center().x, WELL.bottom() + 9);
    /// What a player's name is cut to.
    pub const NAME_WIDTH: i32 = 100;
    const STARS: Rect = WELL.inset(26).offset(0, 4);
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
