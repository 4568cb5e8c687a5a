//! Draws one seat's board, plate and keyboard.

use std::iter::repeat;

use crate::{
    games::{
        Audience, SEAT_COLOURS, View,
        words::{
            controls::cursor::Cursor,
            duel::{cues::Show, seat_view},
            layout::duel as layout,
            memory::Memory,
            view::{
                board, keyboard,
                panels::{Panel, draw_meaning},
                revealed::{self, Known},
                stage,
                tiles::{self, Face},
            },
        },
    },
    raster::{Canvas, palette::*},
    rules::words::{
        Mark, Round,
        duel::{Duel, Phase, rival_of},
    },
    text::words_duel as text,
    ui::{
        name,
        portrait::Size,
        theme::{self, HEADING, Look},
    },
};

pub fn draw(seat: usize, cursor: &Cursor, show: &Show, view: &View<Duel, Memory>, canvas: &mut Canvas) {
    let (duel, own, effects) = (view.rules, seat_view::of(seat, view), &show.boards[seat]);
    draw_board(seat, show, duel, &own, &mut canvas.shifted(layout::board_shift(seat, duel.length()), 0));

    let canvas = &mut canvas.shifted(layout::shift(seat), 0);
    let mut known = revealed::letters(own.rules, effects);
    known.extend(duel.given_letters(seat).into_iter().map(|(_, letter)| (letter, Mark::Exact)));
    keyboard::draw_keys(
        &layout::keys(own.settings),
        Known::OneBoard(known),
        (cursor, SEAT_COLOURS[seat]),
        effects,
        &own,
        canvas,
    );
    let is_done = revealed::has_ended(own.rules, effects) || (show.is_settled() && duel.verdict().is_some());
    if is_done && view.audience != Audience::Paused {
        draw_slip(&show.meanings[duel.round()][seat], &own, canvas);
    }
    match last_chance(seat, show, duel) {
        Some(ticks_left) => draw_alert(seat, ticks_left, duel, canvas),
        None => draw_name(seat, view, canvas),
    }
}

/// The ticks left, if the seat has been told that this is its last chance.
fn last_chance(seat: usize, show: &Show, duel: &Duel) -> Option<u32> {
    match duel.phase() {
        Phase::LastChance { seat: chasing, left } if chasing == seat && show.is_settled() => Some(left),
        _ => None,
    }
}

fn draw_board(seat: usize, show: &Show, duel: &Duel, own: &View<Round, Memory>, canvas: &mut Canvas) {
    let (effects, length) = (&show.boards[seat], duel.length());
    Panel::IronFrame.draw(canvas, layout::frame(length));
    if own.audience == Audience::Paused {
        return board::draw_empty(length, canvas);
    }
    board::draw(&duel.given_letters(seat), effects, own, canvas);
    if last_chance(seat, show, duel).is_some() {
        // These rows would come too late to steal the round.
        canvas.fill(layout::rows_from(own.rules.guesses().len() + duel.useful_tries(seat), length), VOID);
    }
    stage::draw_refusal(own.rules, effects, canvas);
    effects.particles.draw(canvas);
}

fn draw_name(seat: usize, view: &View<Duel, Memory>, canvas: &mut Canvas) {
    let (lineup, ramp) = (view.rules.lineup(), SEAT_COLOURS[seat]);
    theme::panel(canvas, layout::NAME_PLATE, ramp);
    view.portrait_at(&lineup, seat).draw(canvas, layout::NAME_PORTRAIT, Size::Small);
    name::draw(canvas, view.name_at(&lineup, seat), layout::NAME, HEADING.color(ramp.light).centered());
}

/// What a last chance asks for, over the fuse that times it.
fn draw_alert(seat: usize, ticks_left: u32, duel: &Duel, canvas: &mut Canvas) {
    let words = if duel.board(rival_of(seat)).is_won() {
        text::PlateSteal { tries: duel.useful_tries(seat) }.text()
    } else {
        text::PLATE_ALONE.into()
    };
    theme::button(canvas, layout::ALERT_PLATE, "", Look::Focused, REDS);
    canvas.label(&words, layout::ALERT, HEADING.centered());
    theme::meter(canvas, layout::FUSE, ticks_left as f32 / duel.last_chance_ticks() as f32, GOLDS);
}

/// A keyboard that is no longer needed makes way for the word and its meaning.
fn draw_slip(meaning: &str, own: &View<Round, Memory>, canvas: &mut Canvas) {
    Panel::Paper.draw(canvas, layout::SLIP);
    let face = Face::of(own.rules.is_won().then_some(Mark::Exact), own.settings);
    tiles::draw_word(canvas, own.rules.answer(), repeat(face), layout::SLIP_WORD);
    draw_meaning(canvas, meaning, layout::SLIP_MEANING);
}
