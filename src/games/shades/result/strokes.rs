//! The chart of how long each stage took, in strokes of paint.

use crate::{
    games::{
        Inks,
        page_board::{self as board, Scale},
        shades::layout::result as layout,
    },
    raster::{Canvas, Color, Rect, palette::*},
    rules::TICKS_PER_SECOND,
    text::shades as text,
};

/// With more stages than this, only every fifth is numbered.
const MOST_NUMBERED: usize = 18;

/// Draws each stage's ticks in its colour, and gives where the strokes stand.
pub fn draw(canvas: &mut Canvas, stages: &[(u32, Color)]) -> Vec<Rect> {
    let (second, inks) = (u64::from(TICKS_PER_SECOND), Inks::ON_PAPER);
    let scale = Scale::reaching(stages.iter().map(|&(ticks, _)| ticks.into()).max().unwrap_or(0), second);
    scale.draw(canvas, inks, |ticks| text::ChartSeconds { seconds: (ticks / second).to_string() }.text());
    let draw_one = |(index, &(ticks, paint)): (usize, &(u32, Color))| {
        let (stroke, number) = (layout::stroke(index, stages.len(), scale.height(ticks.into())), index + 1);
        canvas.fill_rounded(stroke, COCOA);
        canvas.fill(stroke.inset(1), paint);
        for (bristle, color) in layout::bristles(stroke).into_iter().zip([WHITE, VOID]) {
            canvas.blend(bristle, color, 70);
        }
        if stages.len() <= MOST_NUMBERED || number == 1 || number.is_multiple_of(5) {
            board::name_column(canvas, stroke, &number.to_string(), inks.quiet);
        }
        stroke
    };
    stages.iter().enumerate().map(draw_one).collect()
}
