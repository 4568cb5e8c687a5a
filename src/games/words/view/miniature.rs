//! The demo on the lobby's cabinet.

use super::tiles::{Face, Size};
use crate::{
    games::{
        MINIATURE, View,
        words::{cues::Effects, layout::miniature as layout},
    },
    raster::{Canvas, palette::*},
    rules::words::{Round, TRIES, pool::Pool},
};

pub fn draw(effects: &Effects, view: &View<Round, Pool>, canvas: &mut Canvas) {
    let (round, length) = (view.rules, view.rules.answer().len());
    canvas.fill(MINIATURE, COCOA);
    canvas.fill(layout::frame(length), WALNUT);
    canvas.fill(layout::board(length), VOID);
    for row in 0..TRIES {
        let word = round.guesses().get(row).copied().or((row == round.guesses().len()).then_some(round.typed()));
        let marks = round.marks(row);
        let hops = word == Some(round.answer()) && !view.is_calm();
        for place in 0..length {
            let letter = word.and_then(|word| word.letter(place));
            let mark = marks.get(place).copied().filter(|_| effects.is_revealed(row, place));
            let face = if letter.is_some() { Face::of(mark, view.settings) } else { Face::Empty };
            let hop = if hops { effects.hop(place) / layout::HOP_DIVISOR } else { 0 };
            face.draw(canvas, Size::Tiny, letter, layout::tile(length, row, place).offset(0, -hop));
        }
    }
}
