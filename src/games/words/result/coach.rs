//! A later page of the result: what the coach makes of each guess.

use super::owl;
use crate::{
    games::{
        Audience, View,
        words::{layout::coach as layout, view::tiles, wording},
    },
    raster::{Canvas, Ramp, Rect, palette::*},
    rules::words::{
        Round, TRIES,
        coach::{Coach, Review},
        pool::Pool,
    },
    text::{Message, words as text},
    ui::{
        format,
        theme::{self, BODY},
    },
};

const HEADINGS: [(i32, Message); 5] = [
    (layout::GUESS_X, text::COACH_HEADING_GUESS),
    (layout::ANSWERS_LEFT_X, text::COACH_HEADING_ANSWERS_LEFT),
    (layout::ADVICE_X, text::COACH_HEADING_ADVICE),
    (layout::SKILL_X, text::COACH_HEADING_SKILL),
    (layout::LUCK_X, text::COACH_HEADING_LUCK),
];

#[derive(Default)]
pub struct CoachPage {
    /// None until a player's round ends.
    coach: Option<Coach>,
    thought_last_tick: bool,
}

impl CoachPage {
    /// Gives the coach one step of thought, once there is a finished round to think about.
    pub fn think(&mut self, view: &View<Round, Pool>) {
        self.thought_last_tick = false;
        if view.rules.is_over() && view.audience != Audience::Spectator {
            let coach = self.coach.get_or_insert_with(|| Coach::new(view.rules));
            self.thought_last_tick = coach.is_thinking();
            coach.step();
        }
    }

    /// Whether the last tick may have added advice to the page.
    pub fn has_changed(&self) -> bool {
        self.thought_last_tick
    }

    pub fn draw(&self, view: &View<Round, Pool>, canvas: &mut Canvas) {
        match &self.coach {
            Some(coach) => draw_table(coach.reviews(), view, canvas),
            // The coach does not think for a spectator, who sees only what needs no search.
            None => draw_table(Coach::new(view.rules).reviews(), view, canvas),
        }
    }
}

fn draw_table(reviews: &[Review], view: &View<Round, Pool>, canvas: &mut Canvas) {
    canvas.fill(layout::HEADINGS, COCOA);
    for (x, heading) in HEADINGS {
        canvas.label(&heading, Rect { x, ..layout::HEADINGS }, BODY.color(CREAM));
    }
    for row in (0..TRIES).map(layout::row) {
        canvas.fill(Rect { y: row.bottom() - 1, h: 1, ..row }, TAN);
    }
    for (index, review) in reviews.iter().enumerate() {
        let row = layout::row(index);
        tiles::draw_small_word(canvas, review.guess, &view.rules.marks(index), layout::guess(row), view.settings);
        draw_review(review, review.guess == view.rules.answer(), row, canvas);
    }
    canvas.paragraph(&text::COACH_EXPLANATION, layout::EXPLANATION, BODY.color(WALNUT).centered());
    owl::say(canvas, &remark(reviews));
}

/// The owl picks out the guess that had the least skill, if any was weak.
pub fn remark(reviews: &[Review]) -> String {
    let Some(advice) = Option::<Vec<_>>::from_iter(reviews.iter().map(|review| review.advice)) else {
        return text::OWL_THINKING.into();
    };
    let weak = (1_usize..).zip(advice).filter(|(_, advice)| !advice.is_skilful());
    weak.min_by_key(|(_, advice)| advice.skill).map_or(text::OWL_PRAISE.into(), |(number, advice)| {
        text::OwlSuggestion { number, word: wording::in_capitals(advice.guess) }.text()
    })
}

fn draw_review(review: &Review, is_win: bool, row: Rect, canvas: &mut Canvas) {
    let cell = |x| Rect { x, ..row };
    let answers_left = if is_win {
        text::CoachFound { before: review.before }.text()
    } else {
        format!("{} → {}", format::thousands(review.before as u64), format::thousands(review.after as u64))
    };
    canvas.label(&answers_left, cell(layout::ANSWERS_LEFT_X), BODY.color(COCOA));
    let (Some(advice), Some(verdict)) = (review.advice, review.verdict()) else {
        return canvas.label(&text::COACH_THINKING, cell(layout::ADVICE_X), BODY.color(WALNUT));
    };
    let (color, [skill, luck]) =
        (if advice.guess == review.guess { PINE } else { CRIMSON }, wording::coach_verdict(verdict));
    canvas.label(&wording::in_capitals(advice.guess), cell(layout::ADVICE_X), BODY.color(color));
    draw_rating(skill, advice.skill, GREENS, cell(layout::SKILL_X), canvas);
    draw_rating(luck, review.luck, GOLDS, cell(layout::LUCK_X), canvas);
}

fn draw_rating(word: Message, percent: u64, ramp: Ramp, cell: Rect, canvas: &mut Canvas) {
    let [words, meter] = layout::rating(cell);
    canvas.label(&word, words, BODY.color(COCOA));
    canvas.label(&percent.to_string(), words, BODY.color(WALNUT).right());
    theme::meter(canvas, meter, percent as f32 / 100.0, ramp);
}
