//! The two boards about a player's eye, which both the result and the gallery show.

use super::wheel;
use crate::{
    games::{
        Inks, page_board as board,
        shades::{layout::eye as layout, memory::READINGS_KEPT, wording},
    },
    raster::{Canvas, Rect, ease, palette::*},
    rules::shades::eye::{Axis, Reading},
    text::shades as text,
    ui::theme::{BODY, HEADING},
};

pub fn draw_wheel(reading: Reading, canvas: &mut Canvas) {
    let title = text::WheelTitle { sharpness: reading.sharpness() };
    board::caption(canvas, Inks::ON_PAPER, &title.text(), &text::EYE_NOTICE_IN_FULL);
    wheel::draw(canvas, layout::ON_PAGE, reading);
    let ink = BODY.color(COCOA);
    let named = |axis| text::AxisSharpness { axis: wording::axis(axis), sharpness: reading.sharpness_on(axis) }.text();
    for (index, &hue) in Axis::HUES.iter().enumerate() {
        let place = layout::hue_name(index);
        canvas.label(&named(hue), place, if place.x < layout::ON_PAGE.center.x { ink.right() } else { ink });
    }

    canvas.label(&named(Axis::Lightness), layout::LIGHTNESS_NAME, ink);
    let bar = layout::LIGHTNESS_BAR.inset(2);
    canvas.fill_rounded(layout::LIGHTNESS_BAR, VOID);
    canvas.fill(Rect { w: ease::mix(2, bar.w, wheel::fineness(reading, Axis::Lightness)), ..bar }, SILVER);
    let explanation = match reading.weak_pair().map(|pair| pair.map(wording::axis)) {
        Some([one, other]) => text::WheelExplainedWithWeakPair { one, other }.text(),
        None => text::WHEEL_EXPLAINED.into(),
    };
    canvas.paragraph(&explanation, layout::EXPLANATION, BODY.color(WALNUT));
}

/// The oldest first.
pub fn draw_history(readings: &[Reading], canvas: &mut Canvas) {
    board::caption(canvas, Inks::ON_PAPER, &text::HISTORY_TITLE, &text::HISTORY_EXPLAINED);
    for (place, _) in (readings.len()..READINGS_KEPT).map(layout::in_history) {
        canvas.disc(place.center, place.radius, PAPER.mix(TAN, 70));
    }
    for (index, &reading) in readings.iter().enumerate() {
        let (place, figure) = layout::in_history(index);
        let style = if index + 1 == readings.len() { HEADING.color(CRIMSON).plain() } else { BODY.color(COCOA) };
        wheel::draw(canvas, place, reading);
        canvas.label(&reading.sharpness().to_string(), figure, style.centered());
    }
}
