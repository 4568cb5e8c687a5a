//! Draws the claimed grid in small: on the result, and on the lobby's cabinet.

use crate::{
    games::{
        MINIATURE, SEAT_COLOURS,
        sudoku::{
            assets::{MINIATURE_GROUND, tiny_digit},
            duel::assets::{GROUNDS, INKS},
            layout::{duel::small_emblem, miniature, result::SOLUTION},
            view::parts,
        },
    },
    raster::{Canvas, Font, TextStyle, palette::*},
    rules::sudoku::{Cell, duel::Duel},
};

pub fn draw_result(duel: &Duel, canvas: &mut Canvas) {
    parts::small_grid(canvas, SOLUTION);
    let entries = duel.entries();
    for (cell, digit) in Cell::all().filter_map(|cell| Some((cell, entries.get(cell)?))) {
        let area = SOLUTION.cell(cell);
        let style = match duel.claims().iter().find(|claim| claim.cell == cell) {
            Some(claim) => {
                canvas.fill(area, GROUNDS[claim.seat]);
                canvas.fill(small_emblem(area, claim.seat), SEAT_COLOURS[claim.seat].dark);
                TextStyle::new(Font::Bold, INKS[claim.seat])
            }
            None => TextStyle::new(Font::Body, WALNUT),
        };
        canvas.label(parts::numeral(digit), area, style.centered());
    }
}

pub fn draw_miniature(duel: &Duel, canvas: &mut Canvas) {
    canvas.sprite(MINIATURE_GROUND.whole(), MINIATURE.origin());
    parts::small_grid(canvas, miniature::GRID);
    duel.claims().iter().for_each(|claim| canvas.fill(miniature::GRID.cell(claim.cell), GROUNDS[claim.seat]));
    let entries = duel.entries();
    for (cell, digit) in Cell::all().filter_map(|cell| Some((cell, entries.get(cell)?))) {
        canvas.silhouette(tiny_digit(digit), miniature::GRID.cell(cell).origin().offset(2, 1), COCOA, 255);
    }
}
