//! The board on a painted page: its captions, and a chart. `scripts/art/result_kit.py` has its size.

use crate::{
    games::menu::Inks,
    raster::{Canvas, Color, Point, Rect},
    ui::theme::{BODY, HEADING},
};

pub const TITLE: Rect = Rect::new(26, 19, 404, 11);
pub const CHART: Rect = Rect::new(56, 46, 372, 144);
/// The names of a chart's columns.
pub const AXIS: Rect = Rect { y: CHART.bottom() + 6, h: 9, ..CHART };
pub const FOOT: Rect = Rect { y: 214, h: 9, ..TITLE };

/// It may be wider than its column, where only some columns are named.
const COLUMN_NAME_WIDTH: i32 = 48;
/// A scale has at most this many steps.
const MOST_STEPS: u64 = 4;

/// What the board shows, and how to read it.
pub fn caption(canvas: &mut Canvas, inks: Inks, title: &str, foot: &str) {
    canvas.label(title, TITLE, HEADING.color(inks.heading).plain());
    canvas.label(foot, FOOT, BODY.color(inks.body).centered());
}

/// The upright scale of the [`CHART`], from 0 to a round number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale {
    step: u64,
    top: u64,
}

impl Scale {
    /// Its steps are 1, 2, 5, 10, 20 and so on, times `unit`.
    pub fn reaching(most: u64, unit: u64) -> Self {
        let mut steps = (0..16).flat_map(|power| [1, 2, 5].map(|digit| unit * digit * 10_u64.pow(power)));
        let step = steps.find(|&step| most.div_ceil(step) <= MOST_STEPS).unwrap_or(most);
        Self { step, top: most.max(1).div_ceil(step).saturating_mul(step) }
    }

    pub fn height(self, value: u64) -> i32 {
        (u128::from(value.min(self.top)) * CHART.h as u128 / u128::from(self.top)) as i32
    }

    /// A line across the chart for each step, named at its left.
    pub fn draw(self, canvas: &mut Canvas, inks: Inks, name: impl Fn(u64) -> String) {
        for value in (0..=self.top / self.step).map(|steps| steps * self.step) {
            let line = Rect { y: CHART.bottom() - self.height(value), h: 1, ..CHART };
            canvas.blend(line, inks.quiet, if value == 0 { 255 } else { 70 });
            canvas.text(&name(value), line.origin().offset(-5, -4), BODY.color(inks.quiet).right());
        }
    }

    /// Joins up `values`, spread evenly from left to right, and gives their places.
    pub fn draw_line(self, canvas: &mut Canvas, values: &[u64], color: Color) -> Vec<Point> {
        let across = |index: usize| (index * (CHART.w - 1) as usize / (values.len().max(2) - 1)) as i32;
        let place = |(index, &value)| Point::new(CHART.x + across(index), CHART.bottom() - self.height(value));
        let points = Vec::from_iter(values.iter().enumerate().map(place));
        points.windows(2).for_each(|ends| canvas.line(ends[0], ends[1], 2, color));
        points
    }
}

/// The place of column `index` of `count`, standing `height` tall. They share the chart, up to `widest` each.
pub fn column(index: usize, count: usize, widest: i32, height: i32) -> Rect {
    let pitch = (CHART.w / count.max(1) as i32).clamp(1, widest);
    let left = CHART.center().x - pitch * count as i32 / 2;
    Rect::new(left + index as i32 * pitch, CHART.bottom() - height, pitch, height)
}

/// Writes under a column.
pub fn name_column(canvas: &mut Canvas, column: Rect, name: &str, color: Color) {
    let area = Rect { x: column.center().x - COLUMN_NAME_WIDTH / 2, w: COLUMN_NAME_WIDTH, ..AXIS };
    canvas.label(name, area, BODY.color(color).centered());
}

/// Writes under the two ends of a chart that runs through a game.
pub fn name_ends(canvas: &mut Canvas, inks: Inks, first: &str, last: &str) {
    canvas.label(first, AXIS, BODY.color(inks.quiet));
    canvas.label(last, AXIS, BODY.color(inks.quiet).right());
}

/// Entry `index` of a legend of `count` that is beside the title: its mark, and its name.
pub fn key(index: usize, count: usize) -> [Rect; 2] {
    let pitch = (256 / count as i32).min(100);
    let mark = Rect::new(TITLE.right() - pitch * (count - index) as i32, TITLE.y + 1, 9, 9);
    [mark, Rect { x: mark.right() + 5, w: pitch - 16, ..mark }]
}
