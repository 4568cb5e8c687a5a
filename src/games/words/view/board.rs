//! The six rows: the guesses, the row being typed, and those to come. An evasive round's move up as it goes on.

use super::{revealed, tiles::Face};
use crate::{
    games::{
        View,
        words::{
            cues::Effects,
            layout::{
                rows, stage as layout,
                tiles::{TILE, TILE_PITCH},
            },
            memory::Memory,
        },
    },
    raster::{Canvas, Rect, Sprite, ease, palette::*},
    rules::words::{Round, TRIES},
};

/// The places and letters that a hint or a handicap has given away.
type Hinted<'a> = &'a [(usize, char)];

pub fn draw(hinted: Hinted, effects: &Effects, view: &View<Round, Memory>, canvas: &mut Canvas) {
    let round = view.rules;
    let (length, scrolled) = (round.answer().len(), rows::scrolled(round));
    let is_still = scrolled == 0 || view.is_calm();
    match if is_still { 0 } else { ease::mix(TILE_PITCH, 0, effects.scroll(round.guesses().len() - 1)) } {
        0 => draw_rows(hinted, effects, view, canvas),
        lag => {
            let canvas = &mut canvas.clipped(layout::board(length));
            draw_guess(effects, view, (scrolled - 1, 0), &mut canvas.shifted(0, lag - TILE_PITCH));
            draw_rows(hinted, effects, view, &mut canvas.shifted(0, lag));
        }
    }
}

fn draw_rows(hinted: Hinted, effects: &Effects, view: &View<Round, Memory>, canvas: &mut Canvas) {
    let (round, scrolled) = (view.rules, rows::scrolled(view.rules));
    let (length, open_row) = (round.answer().len(), round.guesses().len() - scrolled);
    if revealed::has_ended(round, effects) {
        (open_row..TRIES).for_each(|row| draw_empty_row(length, row, &[], canvas));
    } else if open_row < TRIES {
        // The hinted letter shows in every row to come, so that typing over it does not hide it.
        (open_row + 1..TRIES).for_each(|row| draw_empty_row(length, row, hinted, canvas));
        draw_open_row(effects, view, open_row, hinted, canvas);
    }
    (0..open_row).for_each(|line| draw_guess(effects, view, (scrolled + line, line), canvas));
}

pub fn draw_empty(length: usize, canvas: &mut Canvas) {
    (0..TRIES).for_each(|row| draw_empty_row(length, row, &[], canvas));
}

/// Draws the guess of one `row` of the round on one `line` of the board.
fn draw_guess(effects: &Effects, view: &View<Round, Memory>, (row, line): (usize, usize), canvas: &mut Canvas) {
    let guess = view.rules.guesses()[row];
    for (place, (letter, mark)) in guess.letters().zip(view.rules.marks(row)).enumerate() {
        let face = Face::of(effects.is_revealed(row, place).then_some(mark), view.settings);
        let (home, sprite) = (layout::tile(guess.len(), line, place), face.tile(Some(letter)));
        let height = turning_height(TILE, effects.flip(row, place));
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

/// A turning tile is squashed flat and opens out again, by an even number of pixels.
pub fn turning_height(full: i32, flip: f32) -> i32 {
    let upright = ease::ease_out((2.0 * flip - 1.0).abs());
    full - 2 * ease::mix(full / 2 - 1, 0, upright * upright)
}

/// Marks a tile of the open row if it is a gap, or where the next letter will go.
pub fn draw_place(round: &Round, place: usize, home: Rect, canvas: &mut Canvas) {
    let has_letter = round.draft().letter(place).is_some();
    if round.draft().gaps().any(|gap| gap == place) {
        canvas.fill(layout::gap(home), CLOUD);
    }
    if round.selected() == Some(place) {
        (0..).zip([CYANS.base, CYANS.light]).for_each(|(margin, color)| canvas.outline(home.inset(-margin), color));
    } else if round.caret() == Some(place) {
        canvas.outline(home, if canvas.is_high_contrast() { GOLD } else { TAN });
    } else if !has_letter {
        outline_in_high_contrast(home, canvas);
    }
    if round.caret() == Some(place) && !has_letter {
        canvas.fill(layout::caret(home), CREAM);
    }
}

fn draw_open_row(effects: &Effects, view: &View<Round, Memory>, row: usize, hinted: Hinted, canvas: &mut Canvas) {
    let (length, typed) = (view.rules.answer().len(), view.rules.draft());
    let unless_calm = |pixels| if view.is_calm() { 0 } else { pixels };
    let mut canvas = canvas.shifted(unless_calm(effects.shake()), 0);
    // The typed tiles go last, so that the newest swells over its neighbours.
    for place in (typed.len()..length).chain(0..typed.len()) {
        let home = layout::tile(length, row, place);
        let sprite = match typed.letter(place) {
            Some(letter) => Face::Plain.tile(Some(letter)),
            None if place < typed.len() => Face::Empty.tile(None),
            None => empty_tile(place, hinted),
        };
        match unless_calm(effects.swell(place)) {
            0 => canvas.sprite(sprite, home.origin()),
            swell => canvas.sprite_stretched(sprite, home.inset(-swell)),
        }
        draw_place(view.rules, place, home, &mut canvas);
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
pub fn outline_in_high_contrast(home: Rect, canvas: &mut Canvas) {
    if canvas.is_high_contrast() {
        canvas.outline(home, MIST);
    }
}

fn empty_tile(place: usize, hinted: Hinted) -> Sprite<'static> {
    Face::Empty.tile(hinted.iter().find(|&&(given, _)| given == place).map(|&(_, letter)| letter))
}
