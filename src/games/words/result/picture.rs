//! The picture on the first page: a front page with the answer, its meaning and the guesses.

use std::iter::repeat;

use super::quad;
use crate::{
    games::{
        View,
        words::{
            layout::result as layout,
            meaning::Meaning,
            memory::Memory,
            view::{
                panels::draw_meaning,
                tiles::{self, Face},
            },
        },
    },
    raster::Canvas,
    rules::words::{Mark, Round, TRIES, Variant},
};

pub fn draw(meanings: &[Meaning], view: &View<Round, Memory>, canvas: &mut Canvas) {
    let round = view.rules;
    if matches!(round.variant(), Variant::Quad { .. }) {
        return quad::draw_picture(meanings, view, canvas);
    }
    let face = Face::of(round.is_won().then_some(Mark::Exact), view.settings);
    tiles::draw_word(canvas, round.answer(), repeat(face), layout::ANSWER_TILES);
    draw_meaning(canvas, &meanings[0], layout::MEANING_TEXT);
    let skipped = round.guesses().len().saturating_sub(TRIES);
    for (row, &guess) in round.guesses().iter().enumerate().skip(skipped) {
        let at = layout::guess(row - skipped, round.guesses().len() - skipped, guess.len());
        tiles::draw_small_word(canvas, guess, &round.marks(row), at, view.settings);
    }
}
