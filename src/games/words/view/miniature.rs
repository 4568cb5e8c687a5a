//! The demo on the lobby's cabinet.

use super::tiles::{Face, Size};
use crate::{
    games::{
        MINIATURE, View,
        words::{
            cues::Effects,
            layout::{miniature as layout, quad, rows},
            memory::Memory,
        },
    },
    raster::{Canvas, palette::*},
    rules::words::{Round, TRIES, Variant},
};

pub fn draw(effects: &Effects, view: &View<Round, Memory>, canvas: &mut Canvas) {
    let (round, length) = (view.rules, view.rules.answer().len());
    if matches!(round.variant(), Variant::Quad { .. }) {
        return draw_quad(effects, view, canvas);
    }
    canvas.fill(MINIATURE, COCOA);
    canvas.fill(layout::frame(length), WALNUT);
    canvas.fill(layout::board(length), VOID);
    for (line, row) in (0..TRIES).zip(rows::scrolled(round)..) {
        let word = round.guesses().get(row).copied().or((row == round.guesses().len()).then_some(round.typed()));
        let marks = round.marks(row);
        let hops = word == Some(round.answer()) && !view.is_calm();
        for place in 0..length {
            let letter = word.and_then(|word| word.letter(place));
            let mark = marks.get(place).copied().filter(|_| effects.is_revealed(row, place));
            let face = if letter.is_some() { Face::of(mark, view.settings) } else { Face::Empty };
            let hop = if hops { effects.hop(place) / layout::HOP_DIVISOR } else { 0 };
            face.draw(canvas, Size::Tiny, letter, layout::tile(length, line, place).offset(0, -hop));
        }
    }
}

/// Four boards leave no room for letters.
fn draw_quad(effects: &Effects, view: &View<Round, Memory>, canvas: &mut Canvas) {
    canvas.fill(MINIATURE, VOID);
    for (board, answer) in view.rules.answers().enumerate() {
        for row in 0..view.rules.guesses().len() {
            for (place, mark) in view.rules.marks_against(answer, row).into_iter().enumerate() {
                let face = Face::of(effects.is_revealed(row, place).then_some(mark), view.settings);
                face.draw_pip(canvas, quad::miniature_pip(board, row, place));
            }
        }
    }
}
