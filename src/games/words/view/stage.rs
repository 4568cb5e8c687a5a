//! The whole screen, from back to front.

use super::{
    board, cards, keyboard, offer,
    panels::{ON_PAPER, Panel},
    quad, revealed,
};
use crate::{
    games::{
        Audience, View,
        words::{
            assets::BACKDROP,
            controls::cursor::Cursor,
            cues::Effects,
            layout::{keyboard::BANNER, quad as quad_layout, rows, stage as layout},
            memory::Memory,
        },
    },
    raster::{Canvas, Rect, ease, palette::*},
    rules::words::{Round, Variant, variant::QUAD_BOARDS},
    ui::theme::{self, BODY},
};

pub fn draw(cursor: &Cursor, effects: &Effects, meaning: &str, view: &View<Round, Memory>, canvas: &mut Canvas) {
    let round = view.rules;
    let covered = match round.variant() {
        Variant::Quad { .. } => Vec::from_iter((0..QUAD_BOARDS).map(quad_layout::board)),
        Variant::Single | Variant::Evasive { .. } => vec![layout::board(round.answer().len())],
    };
    theme::scenery_around(canvas, &BACKDROP, &covered);
    keyboard::draw(cursor, effects, view, canvas);
    match round.variant() {
        Variant::Quad { .. } => quad::draw(effects, view, canvas),
        Variant::Single | Variant::Evasive { .. } => draw_one_board(effects, view, canvas),
    }
    if view.audience == Audience::Paused {
        return;
    }
    if round.is_meaning_shown() {
        draw_meaning(meaning, if view.is_calm() { 1.0 } else { effects.unrolled() }, canvas);
    }
    offer::draw(cursor, view, canvas);
    draw_refusal(round, effects, canvas);
    effects.particles.draw(canvas);
    if let Some(banner) = &effects.banner {
        banner.draw(canvas, BANNER);
    }
}

fn draw_one_board(effects: &Effects, view: &View<Round, Memory>, canvas: &mut Canvas) {
    let length = view.rules.answer().len();
    cards::draw(effects, view, canvas);
    Panel::IronFrame.draw(canvas, layout::board(length).inset(-layout::FRAME_WIDTH));
    if view.audience == Audience::Paused {
        return board::draw_empty(length, canvas);
    }
    board::draw(&revealed::hinted_letters(view.rules), effects, view, canvas);
}

/// Says why the open row was refused, while it shakes.
pub fn draw_refusal(round: &Round, effects: &Effects, canvas: &mut Canvas) {
    if let Some(reason) = effects.refusal() {
        let plate = layout::refusal_plate(rows::row(round, 0, round.guesses().len()), BODY.width(reason));
        theme::panel(canvas, plate, REDS);
        canvas.label(reason, plate, BODY.color(WHITE).centered());
    }
}

/// The first hint, on a slip of paper that is a fraction `unrolled`.
fn draw_meaning(meaning: &str, unrolled: f32, canvas: &mut Canvas) {
    let whole = layout::meaning_slip(ON_PAPER.width(meaning));
    let slip = Rect::around(whole.center(), ease::mix(layout::ROLLED_MEANING_WIDTH, whole.w, unrolled), whole.h);
    Panel::Paper.draw(canvas, slip);
    canvas.clipped(slip.inset(3)).label(meaning, whole.offset(0, -1), ON_PAPER);
}
