//! The result's picture, and its later pages.

use super::grid::{TileSize, field};
use crate::{
    games::RESULT_PAGE,
    raster::{Point, Rect},
    rules::blocks::VISIBLE_ROWS,
};

/// On either side of the bot that is painted in the scene.
pub const FIELDS: [Rect; 2] = [
    field(Point::new(4, 188), VISIBLE_ROWS as i32, TileSize::Small),
    field(Point::new(194, 188), VISIBLE_ROWS as i32, TileSize::Small),
];

pub const CHART_TITLE: Rect = Rect::new(2, 2, 200, 9);
/// The name of each side of a match, in the colour of its line.
pub const LEGEND: [Rect; 2] = [Rect::new(290, 2, 100, 9), Rect::new(398, 2, 100, 9)];
pub const CHART: Rect = Rect::new(0, 16, RESULT_PAGE.w, 170);
/// The game's length goes under the end of the chart.
pub const CHART_CLOCK: Rect = Rect::new(0, 190, RESULT_PAGE.w - 4, 9);

pub const SPLITS_EXPLAINED: Rect = Rect::new(0, 186, RESULT_PAGE.w, 9);
const SPLIT_PITCH: i32 = 44;

/// The lines between the columns of one of the [`FIELDS`].
pub fn columns(field: Rect) -> impl Iterator<Item = Rect> {
    (field.x - 1..field.right() - 1).step_by(TileSize::Small.side() as usize).skip(1).map(move |x| Rect {
        x,
        w: 1,
        ..field
    })
}

pub struct SplitRow {
    pub area: Rect,
    pub lines: Rect,
    pub time: Rect,
    pub bar: Rect,
    pub against_best: Rect,
}

pub fn split_row(index: usize, count: usize) -> SplitRow {
    let top = (SPLITS_EXPLAINED.y - count as i32 * SPLIT_PITCH) / 2;
    let area = Rect { y: top + index as i32 * SPLIT_PITCH, h: SPLIT_PITCH - 6, ..RESULT_PAGE };
    let column = |x, w| Rect { x, w, ..area };
    let bar = Rect::new(166, area.center().y - 7, 246, 14);
    SplitRow { area, lines: column(14, 60), time: column(74, 78), bar, against_best: column(416, 70) }
}
