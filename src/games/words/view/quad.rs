//! A quad's four boards, and the slip that says how it stands.

use super::{
    board::{draw_place, outline_in_high_contrast, turning_height},
    cards::{self, PRINT},
    panels::Panel,
    revealed,
    tiles::{Face, Size},
};
use crate::{
    games::{
        Audience, View,
        words::{
            cues::Effects,
            layout::{quad as layout, stage::FRAME_WIDTH},
            memory::Memory,
            wording,
        },
    },
    raster::{Canvas, Rect, palette::*},
    rules::words::{
        Round, Word,
        variant::{QUAD_BOARDS, QUAD_TRIES, VARIANT_LENGTH},
    },
    text::{words as text, words_play},
};

pub fn draw(effects: &Effects, view: &View<Round, Memory>, canvas: &mut Canvas) {
    let round = view.rules;
    let found = round.answers().filter(|&answer| revealed::is_found(round, answer, effects)).count();
    Panel::Paper.draw(canvas, layout::SLIP);
    let entries = [
        (text::CARD_TRY, cards::try_number(round, effects)),
        (words_play::CARD_FOUND, text::CardTryNumber { number: found, limit: QUAD_BOARDS }.text()),
    ];
    for (at, (caption, figure)) in layout::SLIP_ENTRIES.into_iter().zip(entries) {
        cards::draw_entry(canvas, at, &caption, &figure);
    }
    for (board, answer) in round.answers().enumerate() {
        Panel::IronFrame.draw(canvas, layout::board(board).inset(-FRAME_WIDTH));
        if view.audience == Audience::Paused {
            (0..QUAD_TRIES).for_each(|row| draw_empty_row(board, row, canvas));
        } else {
            draw_board(board, answer, effects, view, canvas);
        }
    }
}

fn draw_board(board: usize, answer: Word, effects: &Effects, view: &View<Round, Memory>, canvas: &mut Canvas) {
    let (round, guessed) = (view.rules, view.rules.guesses_at(answer).len());
    let (is_found, has_ended) = (revealed::is_found(round, answer, effects), revealed::has_ended(round, effects));
    // A board that is done loses its empty rows, so the eye goes to those that are not.
    if !is_found {
        (guessed..QUAD_TRIES).for_each(|row| draw_empty_row(board, row, canvas));
    }
    (0..guessed).for_each(|row| draw_guess(board, answer, row, effects, view, canvas));
    if has_ended && !is_found {
        Panel::Paper.draw(canvas, layout::missed_word(board));
        canvas.label(&wording::in_capitals(answer), layout::missed_word(board).offset(0, -1), PRINT.color(CRIMSON));
    } else if !is_found && round.guesses().len() < QUAD_TRIES {
        draw_open_row(board, effects, view, canvas);
    }
}

fn draw_guess(
    board: usize,
    answer: Word,
    row: usize,
    effects: &Effects,
    view: &View<Round, Memory>,
    canvas: &mut Canvas,
) {
    let guess = view.rules.guesses()[row];
    for (place, (letter, mark)) in guess.letters().zip(view.rules.marks_against(answer, row)).enumerate() {
        let face = Face::of(effects.is_revealed(row, place).then_some(mark), view.settings);
        let home = layout::tile(board, row, place);
        let height = if view.is_calm() { home.h } else { turning_height(home.h, effects.flip(row, place)) };
        let hop = if guess == answer && view.rules.is_won() && !view.is_calm() { effects.hop(place) } else { 0 };
        if height < home.h {
            let squashed = Rect::around(home.center(), home.w, height);
            canvas.sprite_stretched(face.blank(Size::Key), squashed);
            face.draw_letter(&mut canvas.clipped(squashed), Size::Key, letter, home);
        } else {
            face.draw(canvas, Size::Key, Some(letter), home.origin().offset(0, -hop));
        }
    }
}

fn draw_open_row(board: usize, effects: &Effects, view: &View<Round, Memory>, canvas: &mut Canvas) {
    let (round, row) = (view.rules, view.rules.guesses().len());
    let unless_calm = |pixels| if view.is_calm() { 0 } else { pixels };
    let canvas = &mut canvas.shifted(unless_calm(effects.shake()), 0);
    for place in 0..VARIANT_LENGTH {
        let home = layout::tile(board, row, place);
        if let Some(letter) = round.draft().letter(place) {
            Face::Plain.draw(
                canvas,
                Size::Key,
                Some(letter),
                home.origin().offset(0, -unless_calm(effects.swell(place))),
            );
        }
        draw_place(round, place, home, canvas);
    }
    if effects.refusal().is_some() {
        canvas.outline(layout::row(board, row).inset(-1), RED);
    }
}

fn draw_empty_row(board: usize, row: usize, canvas: &mut Canvas) {
    for home in (0..VARIANT_LENGTH).map(|place| layout::tile(board, row, place)) {
        Face::Empty.draw(canvas, Size::Key, None, home.origin());
        outline_in_high_contrast(home, canvas);
    }
}
