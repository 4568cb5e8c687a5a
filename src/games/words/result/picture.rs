//! The picture on the first page: a front page with the answer, its meaning and the guesses.

use std::iter::repeat;

use crate::{
    games::{
        View,
        words::{
            layout::result as layout,
            view::{
                panels::ON_PAPER,
                tiles::{self, Face},
            },
        },
    },
    raster::{Canvas, Rect},
    rules::words::{Mark, Round, pool::Pool},
};

pub fn draw(meaning: &str, view: &View<Round, Pool>, canvas: &mut Canvas) {
    let (round, area) = (view.rules, layout::MEANING_TEXT);
    let face = Face::of(round.is_won().then_some(Mark::Exact), view.settings);
    tiles::draw_word(canvas, round.answer(), repeat(face), layout::ANSWER_TILES);
    let height = ON_PAPER.wrap(meaning, area.w).len() as i32 * ON_PAPER.line_height() - 2;
    canvas.paragraph(meaning, Rect::around(area.center(), area.w, height), ON_PAPER);
    for (row, &guess) in round.guesses().iter().enumerate() {
        let at = layout::guess(row, round.guesses().len(), guess.len());
        tiles::draw_small_word(canvas, guess, &round.marks(row), at, view.settings);
    }
}
