//! A guess beside the coach's, over the words that were left.

use super::{splits, word_list};
use crate::{
    games::{review::Version, words::layout::review as layout},
    raster::{Canvas, palette::GREENS},
    rules::words::coach::{Band, Coach},
    settings::Settings,
    ui::theme,
};

pub fn draw(coach: &Coach, index: usize, sheet: usize, settings: &Settings, canvas: &mut Canvas) {
    let [left, right] = layout::HALVES;
    let Some(row) = coach.rows().get(index) else {
        for (half, version) in [(left, Version::Played), (right, Version::Pending)] {
            version.draw_caption(canvas, layout::caption(half));
            theme::panel(canvas, half, version.ramp());
        }
        splits::draw_unmarked(canvas, coach.round().guesses()[index], left);
        return theme::panel(canvas, layout::list(0), GREENS);
    };
    word_list::draw(canvas, coach.round(), row, sheet);
    if sheet > 0 {
        return;
    }
    let version = match row.band() {
        _ if row.best == row.guess => Version::Unbeaten,
        Band::Best | Band::Good => Version::Alternative,
        Band::Fair | Band::Weak | Band::Wasted => Version::Better,
    };
    for (half, version) in [(left, Version::Played), (right, version)] {
        version.draw_caption(canvas, layout::caption(half));
        theme::panel(canvas, half, version.ramp());
        splits::draw(canvas, coach.round(), row, version, half, settings);
    }
}
