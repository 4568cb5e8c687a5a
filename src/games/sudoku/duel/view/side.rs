//! Draws one seat's card and keypad.

use crate::{
    games::{
        Audience, SEAT_COLOURS, View,
        sudoku::{
            assets::{self as solo_assets, DigitStyle, Plate},
            duel::{
                assets::{self, INKS, PADLOCK},
                controls::Hand,
                cues::SideShow,
            },
            layout::{duel as layout, keypad::Face, sheets::PLATE_CORNER},
            view::parts,
        },
    },
    raster::{Canvas, Font, TextStyle, ease, palette::*},
    rules::{
        TICKS_PER_SECOND,
        sudoku::{
            Digit, Digits,
            duel::{Duel, cell_points},
        },
    },
    text::sudoku_duel as text,
    ui::{
        name,
        portrait::Size,
        theme::{self, HEADING},
    },
};

const PRINT: TextStyle = TextStyle::new(Font::Bold, COCOA);
const REMARK: TextStyle = TextStyle::new(Font::Body, WALNUT).centered();
const PADLOCK_FALL_TICKS: u32 = 12;

pub fn draw(seat: usize, hand: &Hand, show: &SideShow, view: &View<Duel>, canvas: &mut Canvas) {
    draw_card(seat, show, view, canvas);
    draw_keypad(seat, hand, show, view, canvas);
    if let Some(served) = view.rules.lockout_served(seat).filter(|_| !view.rules.is_over()) {
        draw_padlock(seat, served, view, canvas);
    }
}

fn draw_card(seat: usize, show: &SideShow, view: &View<Duel>, canvas: &mut Canvas) {
    let (card, lineup) = (layout::card(seat), view.rules.lineup());
    parts::plate(canvas, Plate::Card, card.area);
    view.portrait_at(&lineup, seat).draw(canvas, card.portrait, Size::Large);
    canvas.sprite(assets::cursor(seat), layout::cursor_round(card.portrait));
    name::draw(canvas, view.name_at(&lineup, seat), card.name, PRINT.color(INKS[seat]).centered());
    let jump = if view.is_calm() { 0 } else { ease::mix(0, layout::SCORE_JUMP, show.jump()) };
    canvas.label(&view.rules.points(seat).to_string(), card.score.offset(0, -jump), PRINT.scale(2).centered());
    match show.remark() {
        Some(remark) => canvas.label(remark, card.remark, REMARK.color(CRIMSON)),
        None => {
            canvas.label(&text::CellWorth { points: cell_points(lineup[seat].handicap) }.text(), card.remark, REMARK)
        }
    }
}

/// A key is spent when its digit is all placed, or is crossed out at the cursor.
fn draw_keypad(seat: usize, hand: &Hand, show: &SideShow, view: &View<Duel>, canvas: &mut Canvas) {
    let (duel, entries, keys) = (view.rules, view.rules.entries(), layout::keys(seat));
    let tried = if entries.get(duel.cursor(seat)).is_none() { duel.tried(duel.cursor(seat)) } else { Digits::NONE };
    let is_known_useless = |digit| tried.has(digit) || entries.cells_with(Some(digit)).size() == 9;
    let focused = hand.focused_digit().filter(|_| !duel.is_over());
    canvas.fill_rounded(layout::keypad(seat).inset(-1), NIGHT);
    for (digit, &home) in Digit::all().zip(&keys) {
        let place = home.offset(0, (show.pressed() == Some(digit)).into());
        let (face, sprite) = (Face::of(place), solo_assets::digit(digit, DigitStyle::Key));
        if duel.lockout_left(seat) > 0 || (view.audience != Audience::Paused && is_known_useless(digit)) {
            parts::plate(canvas, Plate::SpentKey, place);
            canvas.silhouette(sprite, face.spent_digit(), WALNUT, 255);
        } else {
            let is_lit = [focused, hand.hover, show.pressed()].contains(&Some(digit));
            canvas.nine_slice(if is_lit { assets::lit_key(seat) } else { assets::key(seat) }, PLATE_CORNER, place);
            canvas.sprite_centered(sprite, face.digit_center());
        }
    }
    if let Some(digit) = focused {
        theme::focus(canvas, keys[digit.index()], SEAT_COLOURS[seat]);
    }
}

fn draw_padlock(seat: usize, served: u32, view: &View<Duel>, canvas: &mut Canvas) {
    let fallen = if view.is_calm() { 1.0 } else { ease::overshoot(ease::progress(served, PADLOCK_FALL_TICKS)) };
    let center = layout::keypad(seat).center().offset(0, ease::mix(-layout::PADLOCK_FALL, 0, fallen));
    canvas.sprite_centered(PADLOCK.whole(), center);
    let seconds = view.rules.lockout_left(seat).div_ceil(TICKS_PER_SECOND);
    canvas.label(&seconds.to_string(), layout::padlock_face(center), HEADING.scale(2).centered());
}
