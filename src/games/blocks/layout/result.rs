//! The result's picture, and its later pages.

use super::grid::{TileSize, field};
use crate::{
    games::page_board::{self as board, CHART, TITLE},
    raster::{Point, Rect},
    rules::blocks::VISIBLE_ROWS,
};

/// On either side of the bot that is painted in the scene.
pub const FIELDS: [Rect; 2] = [
    field(Point::new(4, 188), VISIBLE_ROWS as i32, TileSize::Small),
    field(Point::new(194, 188), VISIBLE_ROWS as i32, TileSize::Small),
];

const SPLIT_PITCH: i32 = 36;
const SPLITS_HEIGHT: i32 = 144;

/// The lines between the columns of one of the [`FIELDS`].
pub fn columns(field: Rect) -> impl Iterator<Item = Rect> {
    (field.x - 1..field.right() - 1).step_by(TileSize::Small.side() as usize).skip(1).map(move |x| Rect {
        x,
        w: 1,
        ..field
    })
}

/// One of `count` towers of the chart of pace. The `seats` share its two tiles of width.
pub fn tower(index: usize, count: usize, seat: usize, seats: usize, height: i32) -> Rect {
    let (place, side) = (board::column(index, count, CHART.w, height), TileSize::Small.side());
    let w = 2 * side / seats as i32;
    Rect { x: place.center().x - side + seat as i32 * w, w, ..place }
}

pub struct SplitRow {
    /// Of the bar's tiles.
    pub size: TileSize,
    pub lines: Rect,
    pub time: Rect,
    pub bar: Rect,
    pub against_best: Rect,
}

/// The time that a bar stands for, just after its end.
pub fn after_bar(bar: Rect) -> Rect {
    Rect { x: bar.right() + 4, w: 40, ..bar }
}

pub fn split_row(index: usize, count: usize) -> SplitRow {
    let pitch = SPLIT_PITCH.min(SPLITS_HEIGHT / count.max(1) as i32);
    let size = if pitch > TileSize::Large.side() + 2 { TileSize::Large } else { TileSize::Small };
    let y = CHART.center().y - 2 + (2 * index as i32 + 1 - count as i32) * pitch / 2 - size.side() / 2;
    let column = |x, w| Rect::new(TITLE.x + x, y, w, size.side());
    SplitRow { size, lines: column(0, 54), time: column(54, 62), bar: column(128, 168), against_best: column(342, 62) }
}
