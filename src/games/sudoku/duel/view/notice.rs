//! Draws the card that says how the whole duel stands.

use crate::{
    games::{
        SEAT_COLOURS, View,
        sudoku::{assets::Plate, info::settings::TIMER, layout::duel as layout, view::parts},
    },
    raster::{Canvas, Font, Rect, TextStyle, palette::*},
    rules::sudoku::duel::{Duel, UNIT_POINTS},
    text::sudoku_duel as text,
    ui::{format, theme},
};

const FIGURE: TextStyle = TextStyle::new(Font::Large, COCOA);

pub fn draw(view: &View<Duel>, canvas: &mut Canvas) {
    let duel = view.rules;
    parts::plate(canvas, Plate::Card, layout::NOTICE);
    canvas.label(&view.mode.title, layout::NOTICE_HEADING, TextStyle::new(Font::Bold, RUST));
    if view.settings.is_on(&TIMER) {
        canvas.label(&format::clock(duel.ticks()), layout::NOTICE_HEADING, FIGURE.right());
    }
    canvas.fill(layout::NOTICE_RULE, TAN);
    canvas.label(&text::CellsLeft { count: duel.cells_left() }.text(), layout::CELLS_LEFT, FIGURE.centered());
    draw_shares(duel, canvas);
    let rule = text::UnitRule { points: UNIT_POINTS }.text();
    canvas.paragraph(&rule, layout::UNIT_RULE, TextStyle::new(Font::Body, WALNUT).centered());
}

/// A tug of war: each seat's colour comes from its own side.
fn draw_shares(duel: &Duel, canvas: &mut Canvas) {
    let first = layout::first_share([0, 1].map(|seat| duel.points(seat)));
    theme::meter(canvas, layout::SHARES, 1.0, SEAT_COLOURS[1]);
    theme::meter(&mut canvas.clipped(first), layout::SHARES, 1.0, SEAT_COLOURS[0]);
    canvas.fill(Rect { x: first.right(), w: 1, ..first }, VOID);
}
