//! The picture on the first page: a front page with the deciding word, and every round's pair.

use std::iter::repeat;

use crate::{
    games::{
        SEAT_COLOURS, View,
        words::{
            duel::cues::Meanings,
            layout::{
                duel::result_line,
                result::{ANSWER_TILES, MEANING_TEXT},
                tiles::SMALL_PITCH,
            },
            memory::Memory,
            view::{
                panels::{ON_PAPER, draw_meaning},
                tiles::{self, Face, Size},
            },
        },
    },
    raster::{Canvas, palette::*},
    rules::words::{Mark, Round, duel::Duel},
    ui::theme::{self, Icon},
};

pub fn draw(meanings: &Meanings, view: &View<Duel, Memory>, canvas: &mut Canvas) {
    let duel = view.rules;
    let face = |board: &Round| Face::of(board.is_won().then_some(Mark::Exact), view.settings);
    let headliner = duel.leader().unwrap_or_default();
    let headline =
        duel.finished_rounds().enumerate().max_by_key(|(_, (_, verdict))| verdict.winner() == Some(headliner));
    if let Some((round, (boards, _))) = headline {
        tiles::draw_word(canvas, boards[headliner].answer(), repeat(face(&boards[headliner])), ANSWER_TILES);
        draw_meaning(canvas, &meanings[round][headliner], MEANING_TEXT);
    }
    for (round, (boards, verdict)) in duel.finished_rounds().enumerate() {
        for (seat, board) in boards.iter().enumerate() {
            let (number, word, star) = result_line(round, seat, duel.length());
            canvas.fill_rounded(number, SEAT_COLOURS[seat].base);
            canvas.label(&(seat + 1).to_string(), number, ON_PAPER);
            for (place, letter) in (0..).zip(board.answer().letters()) {
                face(board).draw(canvas, Size::Small, Some(letter), word.offset(place * SMALL_PITCH, 0));
            }
            if verdict.winner() == Some(seat) {
                theme::icon(canvas, Icon::Star, star.center(), CRIMSON);
            }
        }
    }
}
