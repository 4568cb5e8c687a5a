//! What stands beside a position: the lesson's card, and a note on how it is going.

use super::{
    layout::{self, Card, STAR_PITCH},
    lesson::{Lesson, STARS},
};
use crate::{
    raster::{Canvas, Point, Ramp, Rect, palette::*},
    text::course as text,
    ui::theme::{self, BODY, HEADING, Icon, LABEL},
};

/// What kind of news a note is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Right,
    Wrong,
}

/// The lesson's goal, its stars, and how near the `run` is to the next.
pub fn draw_card(canvas: &mut Canvas, panel: Rect, lesson: &Lesson, run: u16, best: u16, accent: Ramp) {
    let (card, needed) = (Card::on(panel), lesson.next_run(best));
    theme::panel(canvas, panel, accent);
    canvas.label(&lesson.chapter, card.chapter, LABEL.color(accent.light).centered());
    canvas.label(&lesson.title, card.title, HEADING.centered());
    canvas.paragraph(&lesson.goal, card.goal, BODY.centered());
    draw_stars(canvas, card.stars, lesson.stars_for(best), STARS);
    let words =
        needed.map_or_else(|| text::RunMastered { run }.text(), |needed| text::RunTowards { run, needed }.text());
    canvas.label(&words, card.run, LABEL.color(CREAM).centered());
    theme::meter(canvas, card.meter, needed.map_or(1.0, |needed| f32::from(run) / f32::from(needed)), GOLDS);
}

/// Up to two lines at the top of `panel`. The rest is for [`NextSteps`](super::NextSteps), or the game's own help.
pub fn draw_note(canvas: &mut Canvas, panel: Rect, words: &str, tone: Tone, accent: Ramp) {
    let (icon, ramp, ink) = match tone {
        Tone::Plain => (Icon::Bulb, accent, CLOUD),
        Tone::Right => (Icon::Check, GREENS, LIME),
        Tone::Wrong => (Icon::Cross, REDS, BLUSH),
    };
    let note = layout::note(panel);
    theme::panel(canvas, panel, ramp);
    theme::icon(canvas, icon, note.origin().offset(5, 5), ramp.light);
    canvas.paragraph(words, Rect { x: note.x + 16, w: note.w - 16, ..note }, BODY.color(ink));
}

/// A row of `places`, with a star in the first so many and a dot in the rest.
pub(super) fn draw_stars(canvas: &mut Canvas, center: Point, stars: usize, places: usize) {
    for place in 0..places {
        let at = center.offset(STAR_PITCH * (2 * place as i32 + 1 - places as i32) / 2, 0);
        if place < stars { theme::icon(canvas, Icon::Star, at, GOLD) } else { canvas.disc(at, 2, MIST) }
    }
}
