//! The result page.

use super::small_grid::SmallGrid;
use crate::{
    games::RESULT_PAGE,
    raster::{Point, Rect},
    ui::row_of,
};

pub const SOLUTION: SmallGrid = SmallGrid { origin: RESULT_PAGE.origin(), pitch: 22 };
const BESIDE_SOLUTION: Rect = Rect::new(212, 0, RESULT_PAGE.w - 212, RESULT_PAGE.h);
pub const THIS_GAME: Rect = Rect { h: 44, ..BESIDE_SOLUTION };
pub const ALL_GAMES: Rect = THIS_GAME.offset(0, 48);
pub const CHART: Rect = Rect { y: 111, h: BESIDE_SOLUTION.h - 111, ..BESIDE_SOLUTION };
pub const CHART_CAPTION: Point = CHART.origin().offset(2, -11);

pub fn figures(count: usize, panel: Rect) -> Vec<Rect> {
    row_of(count, panel.inset(4), panel.w, 0)
}

/// The middle of the cross on a lost game's bar.
pub const fn loss_mark(bar: Rect) -> Point {
    Point::new(bar.center().x, bar.bottom() - 6)
}
