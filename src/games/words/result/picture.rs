//! The picture on the first page: a front page with the answer, its meaning and the guesses.

use std::iter::repeat;

use crate::{
    games::{
        View,
        words::{
            layout::result as layout,
            view::{
                panels::draw_meaning,
                tiles::{self, Face},
            },
        },
    },
    raster::Canvas,
    rules::words::{Mark, Round, pool::Pool},
};

pub fn draw(meaning: &str, view: &View<Round, Pool>, canvas: &mut Canvas) {
    let round = view.rules;
    let face = Face::of(round.is_won().then_some(Mark::Exact), view.settings);
    tiles::draw_word(canvas, round.answer(), repeat(face), layout::ANSWER_TILES);
    draw_meaning(canvas, meaning, layout::MEANING_TEXT);
    for (row, &guess) in round.guesses().iter().enumerate() {
        let at = layout::guess(row, round.guesses().len(), guess.len());
        tiles::draw_small_word(canvas, guess, &round.marks(row), at, view.settings);
    }
}
