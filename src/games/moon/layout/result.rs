//! The two pages of the result.

pub mod scores {
    use crate::{
        raster::{Point, Rect},
        rules::moon::Side,
        ui::row_of,
    };

    pub const PICTURE: Rect = Rect::new(0, 0, 158, 110);
    const TOTALS: Rect = Rect::new(0, 114, 158, 42);

    /// It names the wildcard that was won, or else the board.
    pub const PRIZE: Rect = Rect::new(0, 160, 158, 40);
    pub const PRIZE_PICTURE: Point = PRIZE.origin().offset(6, 5);
    pub const PRIZE_NAME: Rect = Rect { x: 36, w: PRIZE.w - 40, ..PRIZE };
    pub const BOARD_NAME_WIDTH: i32 = PRIZE.w - 8;

    /// What a player's name is cut to.
    pub const NAME_WIDTH: i32 = 60;

    pub const CHART: Rect = Rect::new(166, 0, 334, 142);
    pub const MARKER_SIZE: i32 = 5;
    const LEGEND: Point = Point::new(CHART.x + 6, CHART.bottom() + 5);
    pub const STEAL_KEY: LegendKey = LegendKey { marker: LEGEND.offset(156, 3), label: LEGEND.offset(166, 0) };
    pub const AXIS_LABEL: Point = Point::new(CHART.right() - 4, LEGEND.y);

    pub const FIGURES: Rect = Rect::new(166, 160, 334, 40);

    /// One entry of the chart's legend.
    pub struct LegendKey {
        pub marker: Point,
        pub label: Point,
    }

    pub const fn side_key(side: Side) -> LegendKey {
        let start = match side {
            Side::Player => LEGEND,
            Side::Moon => LEGEND.offset(76, 0),
        };
        LegendKey { marker: start.offset(0, 3), label: start.offset(8, 0) }
    }

    /// A panel for each side.
    pub fn totals() -> Vec<Rect> {
        row_of(Side::BOTH.len(), TOTALS, TOTALS.w, 4)
    }

    pub fn figures(count: usize) -> Vec<Rect> {
        row_of(count, FIGURES.offset(-8, 0), 104, 0)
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

    /// These two take the board's place when nothing was missed.
    pub const PORTRAIT: Point = WELL.center().offset(0, -16);
    pub const PRAISE: Point = WELL.center().offset(0, 18);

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
