//! A later page of the result: what the coach makes of each guess.

use crate::{
    games::{
        Audience, View,
        words::{layout::coach as layout, view::tiles, wording},
    },
    raster::{Canvas, Point, Ramp, Rect, palette::*},
    rules::words::{
        Round,
        coach::{Coach, Review},
        pool::Pool,
    },
    text::{Message, words as text},
    ui::{
        format,
        theme::{self, BODY, CAPTION, LABEL},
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
    let canvas = &mut canvas.shifted(0, layout::drop_to_centre(reviews.len()));
    for (x, heading) in HEADINGS {
        canvas.text(&heading, Point::new(x, layout::HEADINGS_Y), CAPTION);
    }
    for (index, review) in reviews.iter().enumerate() {
        let row = layout::row(index);
        theme::well(canvas, row);
        tiles::draw_small_word(canvas, review.guess, &view.rules.marks(index), layout::guess(row), view.settings);
        draw_review(review, review.guess == view.rules.answer(), row, canvas);
    }
    canvas.paragraph(&text::COACH_EXPLANATION, layout::explanation(reviews.len()), LABEL.centered());
}

fn draw_review(review: &Review, is_win: bool, row: Rect, canvas: &mut Canvas) {
    let cell = |x| Rect { x, ..row };
    let answers_left = if is_win {
        text::CoachFound { before: review.before }.text()
    } else {
        format!("{} → {}", format::thousands(review.before as u64), format::thousands(review.after as u64))
    };
    canvas.label(&answers_left, cell(layout::ANSWERS_LEFT_X), BODY.color(WHITE));
    draw_rating(review.luck, GOLDS, cell(layout::LUCK_X), canvas);
    let (Some(advice), Some(verdict)) = (review.advice, review.verdict()) else {
        return canvas.label(&text::COACH_THINKING, cell(layout::ADVICE_X), BODY.color(MIST));
    };
    let color = if advice.guess == review.guess { LIME } else { CREAM };
    canvas.label(&wording::in_capitals(advice.guess), cell(layout::ADVICE_X), BODY.color(color));
    draw_rating(advice.skill, GREENS, cell(layout::SKILL_X), canvas);
    canvas.label(&wording::coach_verdict(verdict), cell(layout::VERDICT_X), BODY);
}

fn draw_rating(percent: u64, ramp: Ramp, cell: Rect, canvas: &mut Canvas) {
    canvas.text(&percent.to_string(), layout::rating_figure(cell), CAPTION.color(WHITE));
    let meter = layout::rating_meter(cell);
    canvas.fill_rounded(meter.inset(-1), DUSK);
    theme::meter(canvas, meter, percent as f32 / 100.0, ramp);
}
