//! The later pages: the coach's, and the wins by their number of guesses.

use super::{coach::CoachPage, summary::histogram_bar};
use crate::{
    games::{
        Page, Tally, View,
        words::{info::categories, layout::result as layout},
    },
    raster::{Canvas, palette::*},
    rules::words::{Round, TRIES, pool::Pool},
    text::words as text,
    ui::{
        format,
        theme::{self, BODY, FIGURE},
    },
};

pub fn of<'a>(coach: &'a CoachPage, view: &'a View<Round, Pool>) -> Vec<Page<'a>> {
    let pages = [
        Page::comparing(text::COACH_PAGE, view.rules.guesses().to_vec(), |_, canvas| coach.draw(view, canvas)),
        Page::of(text::WINS_PAGE, view.tally.filter(|tally| tally.won > 1), |tally, canvas| {
            draw_wins(tally, view, canvas)
        }),
    ];
    pages.into_iter().flatten().collect()
}

fn draw_wins(tally: &Tally, view: &View<Round, Pool>, canvas: &mut Canvas) {
    let kind = categories::of(view.rules, view.mode).unwrap_or(view.mode.category()).title;
    canvas.label(&text::WinsByGuesses { kind }.text(), layout::WINS_TITLE, BODY.centered());
    let wins = |guesses| tally.histogram.get(&guesses).copied().unwrap_or(0);
    let most = (1..=TRIES as u32).map(wins).fold(1, u32::max);
    for guesses in 1..=TRIES as u32 {
        let [label, bar, count] = layout::wins_row(guesses);
        let ramp = if histogram_bar(view.rules) == Some(guesses) { GREENS } else { SLATES };
        canvas.label(&text::WinsGuesses { guesses }.text(), label, BODY.right());
        theme::meter(canvas, bar, wins(guesses) as f32 / most as f32, ramp);
        canvas.label(&format::thousands(wins(guesses).into()), count, FIGURE);
    }
}
