//! The six rows: the guesses, the row being typed, and those to come.

use super::{revealed, tiles::Face};
use crate::{
    games::{
        View,
        words::{
            cues::Effects,
            layout::{stage as layout, tiles::TILE},
        },
    },
    raster::{Canvas, Rect, Sprite, ease, palette::*},
    rules::words::{Round, TRIES, pool::Pool},
};

/// The places and letters that a hint or a handicap has given away.
type Hinted<'a> = &'a [(usize, char)];

pub fn draw(hinted: Hinted, effects: &Effects, view: &View<Round, Pool>, canvas: &mut Canvas) {
    let round = view.rules;
    let (length, open_row) = (round.answer().len(), round.guesses().len());
    if revealed::has_ended(round, effects) {
        (open_row..TRIES).for_each(|row| draw_empty_row(length, row, &[], canvas));
    } else if open_row < TRIES {
        // The hinted letter shows in every row to come, so that typing over it does not hide it.
        (open_row + 1..TRIES).for_each(|row| draw_empty_row(length, row, hinted, canvas));
        draw_open_row(effects, view, hinted, canvas);
    }
    (0..open_row).for_each(|row| draw_guess(effects, view, row, canvas));
}

pub fn draw_empty(length: usize, canvas: &mut Canvas) {
    (0..TRIES).for_each(|row| draw_empty_row(length, row, &[], canvas));
}

fn draw_guess(effects: &Effects, view: &View<Round, Pool>, row: usize, canvas: &mut Canvas) {
    let guess = view.rules.guesses()[row];
    for (place, (letter, mark)) in guess.letters().zip(view.rules.marks(row)).enumerate() {
        let face = Face::of(effects.is_revealed(row, place).then_some(mark), view.settings);
        let (home, sprite) = (layout::tile(guess.len(), row, place), face.tile(Some(letter)));
        // A turning tile is squashed flat and opens out again, by an even number of pixels.
        let upright = ease::ease_out((2.0 * effects.flip(row, place) - 1.0).abs());
        let height = ease::mix(1, TILE / 2, upright * upright) * 2;
        if view.is_calm() {
            canvas.sprite(sprite, home.origin());
        } else if height < TILE {
            canvas.sprite_stretched(sprite, Rect::around(home.center(), TILE, height));
        } else {
            let hop = if guess == view.rules.answer() { effects.hop(place) } else { 0 };
            canvas.sprite(sprite, home.origin().offset(0, -hop));
        }
    }
}

fn draw_open_row(effects: &Effects, view: &View<Round, Pool>, hinted: Hinted, canvas: &mut Canvas) {
    let (length, row, typed) = (view.rules.answer().len(), view.rules.guesses().len(), view.rules.typed());
    let unless_calm = |pixels| if view.is_calm() { 0 } else { pixels };
    let mut canvas = canvas.shifted(unless_calm(effects.shake()), 0);
    // The typed tiles go last, so that the newest swells over its neighbours.
    for place in (typed.len()..length).chain(0..typed.len()) {
        let home = layout::tile(length, row, place);
        let sprite = match typed.letter(place) {
            Some(letter) => Face::Plain.tile(Some(letter)),
            None => empty_tile(place, hinted),
        };
        match unless_calm(effects.swell(place)) {
            0 => canvas.sprite(sprite, home.origin()),
            swell => canvas.sprite_stretched(sprite, home.inset(-swell)),
        }
        if place == typed.len() {
            canvas.outline(home, if canvas.is_high_contrast() { GOLD } else { TAN });
            canvas.fill(layout::caret(home), CREAM);
        } else if place > typed.len() {
            outline_in_high_contrast(home, &mut canvas);
        }
    }
    if effects.refusal().is_some() {
        canvas.outline(layout::row(length, row).inset(-1), RED);
    }
}

fn draw_empty_row(length: usize, row: usize, hinted: Hinted, canvas: &mut Canvas) {
    for place in 0..length {
        let home = layout::tile(length, row, place);
        canvas.sprite(empty_tile(place, hinted), home.origin());
        outline_in_high_contrast(home, canvas);
    }
}

/// An empty tile is otherwise nearly as dark as the board.
fn outline_in_high_contrast(home: Rect, canvas: &mut Canvas) {
    if canvas.is_high_contrast() {
        canvas.outline(home, MIST);
    }
}

fn empty_tile(place: usize, hinted: Hinted) -> Sprite<'static> {
    Face::Empty.tile(hinted.iter().find(|&&(given, _)| given == place).map(|&(_, letter)| letter))
}
