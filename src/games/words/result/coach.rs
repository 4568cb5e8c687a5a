//! A later page of the result: what the coach makes of each guess, and of the round.

use super::owl;
use crate::{
    games::{
        View,
        words::{
            coaching::Coaching,
            layout::coach as layout,
            memory::Memory,
            review::{name_of_band, name_of_fortune},
            view::tiles,
            wording,
        },
    },
    raster::{Canvas, Ramp, Rect, palette::*},
    rules::words::{
        Round,
        coach::{Band, Figures, Fortune, Row},
    },
    text::{Message, words_coach as text},
    ui::theme::{self, BODY, HEADING},
};

const HEADINGS: [(i32, Message); 5] = [
    (layout::GUESS_X, text::HEADING_GUESS),
    (layout::WORDS_LEFT_X, text::HEADING_WORDS_LEFT),
    (layout::ADVICE_X, text::HEADING_ADVICE),
    (layout::SKILL_X, text::SKILL),
    (layout::LUCK_X, text::LUCK),
];

pub fn draw(coaching: &Coaching, view: &View<Round, Memory>, canvas: &mut Canvas) {
    let (round, guesses) = (view.rules, view.rules.guesses());
    let count = guesses.len().clamp(layout::FEWEST_ROWS, layout::MOST_ROWS);
    let has_luck = round.words_left().is_none();
    draw_table(canvas, &HEADINGS[..HEADINGS.len() - usize::from(!has_luck)], count);
    let shown = if guesses.len() > count { count - 1 } else { guesses.len() };
    for (index, &guess) in guesses.iter().enumerate().take(shown) {
        let line = layout::row(index, count);
        // Of several boards, it shows the marks only of one that the guess found.
        let found = round.answers().find(|&answer| answer == guess);
        match found.or((round.answers().count() == 1).then(|| round.answer())) {
            Some(answer) => tiles::draw_small_word(
                canvas,
                guess,
                &round.marks_against(answer, index),
                layout::guess(line),
                view.settings,
            ),
            None => tiles::draw_plain_word(canvas, guess, layout::guess(line)),
        }
        match coaching.rows().get(index) {
            Some(row) => draw_row(row, line, canvas),
            None => canvas.label(&text::THINKING, Rect { x: layout::WORDS_LEFT_X, ..line }, BODY.color(WALNUT)),
        }
    }
    if shown < guesses.len() {
        let more = text::MoreGuesses { count: guesses.len() - shown }.text();
        canvas.label(&more, Rect { x: layout::GUESS_X, ..layout::row(shown, count) }, BODY.color(WALNUT));
    }
    coaching.figures().into_iter().for_each(|figures| draw_totals(figures, canvas));
    canvas.label(&text::EXPLANATION, layout::EXPLANATION, BODY.color(WALNUT).centered());
    owl::say(canvas, &remark(coaching));
}

/// Its headings, and a rule under each of `rows`.
pub fn draw_table(canvas: &mut Canvas, headings: &[(i32, Message)], rows: usize) {
    canvas.fill(layout::HEADINGS, COCOA);
    for &(x, heading) in headings {
        canvas.label(&heading, Rect { x, ..layout::HEADINGS }, BODY.color(CREAM));
    }
    (0..rows).for_each(|index| canvas.fill(layout::rule(layout::row(index, rows)), TAN));
}

/// The owl picks out the guess that had the least skill, if any was less than good.
fn remark(coaching: &Coaching) -> String {
    if coaching.figures().is_none() {
        return text::OWL_THINKING.into();
    }
    let lapses = (1_usize..).zip(coaching.rows()).filter(|(_, row)| row.band() > Band::Good);
    lapses.min_by_key(|(_, row)| row.skill).map_or(text::OWL_PRAISE.into(), |(number, row)| {
        text::OwlSuggestion { number, word: wording::in_capitals(row.best) }.text()
    })
}

fn draw_row(row: &Row, line: Rect, canvas: &mut Canvas) {
    let (cell, before) = (|x| Rect { x, ..line }, row.before());
    let words_left = match &row.sights[..] {
        [sight] if sight.answer == row.guess => text::Found { before }.text(),
        _ => text::Narrowed { before, after: row.after() }.text(),
    };
    canvas.label(&words_left, cell(layout::WORDS_LEFT_X), BODY.color(COCOA));
    let color = if row.best == row.guess { PINE } else { CRIMSON };
    canvas.label(&wording::in_capitals(row.best), cell(layout::ADVICE_X), BODY.color(color));
    draw_skill(row.skill, cell(layout::SKILL_X), canvas);
    if let Some(luck) = row.luck {
        draw_rating(name_of_fortune(Fortune::of(luck)), luck, GOLDS, cell(layout::LUCK_X), canvas);
    }
}

fn draw_totals(figures: Figures, canvas: &mut Canvas) {
    let (cell, style) = (|x| Rect { x, ..layout::TOTALS }, HEADING.color(CRIMSON).plain());
    canvas.label(&text::WHOLE_ROUND, cell(layout::GUESS_X), style);
    for (x, name, figure) in
        [(layout::SKILL_X, text::SKILL, Some(figures.skill)), (layout::LUCK_X, text::LUCK, figures.luck)]
    {
        let Some(figure) = figure else { continue };
        let place = Rect { w: layout::rating(cell(x))[0].w, ..cell(x) };
        canvas.label(&name, place, BODY.color(COCOA));
        canvas.label(&figure.to_string(), place, style.right());
    }
}

pub fn draw_skill(skill: u8, cell: Rect, canvas: &mut Canvas) {
    draw_rating(name_of_band(Band::of(skill)), skill, GREENS, cell, canvas);
}

fn draw_rating(word: Message, percent: u8, ramp: Ramp, cell: Rect, canvas: &mut Canvas) {
    let [words, meter] = layout::rating(cell);
    canvas.label(&word, words, BODY.color(COCOA));
    canvas.label(&percent.to_string(), words, BODY.color(WALNUT).right());
    theme::meter(canvas, meter, f32::from(percent) / 100.0, ramp);
}
