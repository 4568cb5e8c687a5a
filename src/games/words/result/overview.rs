//! The result's first page: the answer and its meaning, the round's figures, and the statistics.

use std::iter::repeat;

use crate::{
    games::{
        Tally, View,
        words::{
            info::categories,
            layout::result as layout,
            view::{
                panels::{ON_PAPER, Panel},
                tiles::{self, Face},
            },
            wording,
        },
    },
    raster::{Canvas, Rect, palette::*},
    rules::{
        Rules,
        words::{Mark, Round, TRIES, pool::Pool},
    },
    text::words as text,
    ui::{
        chart::{self, Bar},
        format,
        theme::{self, BODY, CAPTION, HEADING, Icon},
    },
};

/// The histogram counts wins by their number of guesses.
pub fn histogram_bar(round: &Round) -> Option<u32> {
    round.is_won().then_some(round.guesses().len() as u32)
}

pub fn draw(meaning: &str, view: &View<Round, Pool>, canvas: &mut Canvas) {
    draw_answer(view, canvas);
    draw_meaning(meaning, canvas);
    draw_figures(view.rules, canvas);
    draw_hints_taken(view.rules, canvas);
    draw_statistics(view, view.tally.unwrap_or(&Tally::default()), canvas);
}

fn draw_answer(view: &View<Round, Pool>, canvas: &mut Canvas) {
    let answer = view.rules.answer();
    Panel::IronFrame.draw(canvas, layout::answer_frame(answer.len()));
    let face = Face::of(view.rules.is_won().then_some(Mark::Exact), view.settings);
    tiles::draw_word(canvas, answer, repeat(face), layout::ANSWER_TILES);
}

fn draw_meaning(meaning: &str, canvas: &mut Canvas) {
    Panel::Paper.draw(canvas, layout::MEANING);
    let area = layout::MEANING_TEXT;
    let height = ON_PAPER.wrap(meaning, area.w).len() as i32 * ON_PAPER.line_height() - 2;
    canvas.paragraph(meaning, Rect::around(area.center(), area.w, height), ON_PAPER);
}

fn draw_figures(round: &Round, canvas: &mut Canvas) {
    let figures = [
        (text::RESULT_SCORE, format::thousands(round.score()), GOLD),
        (text::RESULT_TRIES, format!("{} / {TRIES}", wording::tries(round)), WHITE),
        (text::RESULT_TIME, format::clock(round.outcome().map_or(0, |outcome| outcome.ticks)), WHITE),
    ];
    for (place, (caption, figure, color)) in layout::figures(figures.len()).into_iter().zip(figures) {
        theme::well(canvas, place);
        theme::stat(canvas, place, &caption, &figure, color);
    }
}

fn draw_hints_taken(round: &Round, canvas: &mut Canvas) {
    let (hints, color) = match (round.is_meaning_shown(), round.place_shown()) {
        (false, _) => (text::RESULT_NO_HINTS.into(), MIST),
        (true, None) => (text::RESULT_ONE_HINT.into(), GOLD),
        (true, Some(place)) => (text::ResultTwoHints { place: place + 1 }.text(), GOLD),
    };
    theme::well(canvas, layout::HINTS);
    theme::icon(canvas, Icon::Bulb, layout::hints_icon(BODY.width(&hints)), color);
    canvas.label(&hints, layout::HINTS_TEXT, BODY.centered());
}

fn draw_statistics(view: &View<Round, Pool>, tally: &Tally, canvas: &mut Canvas) {
    theme::well(canvas, layout::STATISTICS);
    let category = categories::of(view.rules, view.mode).unwrap_or(view.mode.category());
    canvas.text(&category.title, layout::STATISTICS_TITLE, HEADING.centered());

    let count = |count: u32| format::thousands(count.into());
    let figures = [
        (text::STATISTICS_PLAYED, count(tally.played)),
        (text::STATISTICS_WON, format!("{}%", tally.win_percent())),
        (text::STATISTICS_STREAK, count(view.streak.now)),
        (text::STATISTICS_BEST_STREAK, count(view.streak.best)),
    ];
    for (index, (caption, figure)) in (0..).zip(figures) {
        theme::stat(canvas, layout::statistic(index), &caption, &figure, WHITE);
    }

    canvas.text(&text::STATISTICS_HISTOGRAM, layout::HISTOGRAM_TITLE, CAPTION);
    let bar = |guesses: u32| Bar {
        label: guesses.to_string(),
        value: tally.histogram.get(&guesses).copied().unwrap_or(0).into(),
        ramp: if histogram_bar(view.rules) == Some(guesses) { GREENS } else { SLATES },
    };
    chart::bars(canvas, layout::HISTOGRAM, &Vec::from_iter((1..=TRIES as u32).map(bar)));
}
