//! The result page.

use crate::{
    games::RESULT_PAGE,
    raster::{Point, Rect},
    rules::blocks::game::SPLITS,
    ui::row_of,
};

/// The scoreboard of a one-player game, or the two players of a match.
pub const HEADLINE: Rect = Rect { h: 42, ..RESULT_PAGE };
pub const TABLE: Rect = Rect::new(0, 48, 230, 152);

pub const CHART: Rect = Rect::new(238, 62, 262, 138);
pub const CHART_TITLE: Point = CHART.origin().offset(2, -12);
/// The right end of the game's length, over the end of the chart.
pub const CHART_CLOCK: Point = Point::new(CHART.right() - 2, CHART_TITLE.y);

/// A sprint's chart leaves room for its splits.
pub const SPRINT_CHART: Rect = Rect { h: SPLIT_TIMES.y - CHART.y - 4, ..CHART };
pub const SPLIT_TIMES: Rect = Rect { y: 156, h: 44, ..CHART };

pub fn headline_stats(count: usize) -> Vec<Rect> {
    row_of(count, HEADLINE, 98, 0)
}

/// One player of a match, in the headline.
pub struct PlayerPanel {
    pub area: Rect,
    pub name: Rect,
    pub stars: Point,
}

pub fn player_panels() -> impl Iterator<Item = PlayerPanel> {
    row_of(2, HEADLINE, 246, 8).into_iter().map(|area| PlayerPanel {
        area,
        name: Rect { w: area.w - 66, ..area.inset(14) },
        stars: Point::new(area.right() - 30, area.center().y),
    })
}

pub fn table_line(index: i32) -> Rect {
    Rect::new(TABLE.x + 10, TABLE.y + 4 + 16 * index, TABLE.w - 20, 16)
}

/// A player's figure ends at the right of this. The last player's column is the rightmost.
pub fn table_figure(index: i32, seat: usize, players: usize) -> Rect {
    table_line(index).offset(-52 * (players - 1 - seat) as i32, 0)
}

/// The three lines of text about one split.
pub struct SplitColumn {
    pub lines: Point,
    pub time: Point,
    pub against_best: Point,
}

pub fn split_columns() -> impl Iterator<Item = SplitColumn> {
    row_of(SPLITS, SPLIT_TIMES, 64, 0).into_iter().map(|column| {
        let [lines, time, against_best] = [6, 17, 31].map(|down| Point::new(column.center().x, column.y + down));
        SplitColumn { lines, time, against_best }
    })
}
