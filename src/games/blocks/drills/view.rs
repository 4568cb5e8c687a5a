//! Drawing the list of drills, and the drill in hand.

use super::{
    controls::Controls,
    cues::of_field,
    lessons::{example_of, lesson_of},
    note, supply,
};
use crate::{
    games::{
        Audience, View,
        blocks::{
            assets::BACKDROP,
            cues::effects::Effects,
            layout::{
                drills::{CARD, EXAMPLE},
                grid::{Grid, TileSize},
                stage::Side,
            },
            memory::Memory,
            view::{
                notices, panels,
                tiles::{self, Paint},
                well,
            },
        },
        course::draw_card,
    },
    raster::{Canvas, palette::*},
    rules::blocks::{
        Kind, PREVIEWS, Piece, Tile,
        drills::{Drill, Drills, Help, Progress},
    },
    text::{blocks, blocks_drills as text},
    ui::{
        STAGE,
        theme::{self, LABEL},
    },
};

pub fn draw(view: &View<Drills, Memory>, controls: &Controls, effects: &Effects, canvas: &mut Canvas) {
    let (drills, field) = (view.rules, &of_field(view));
    let marks = view.memory.learning.after(drills).marks;
    theme::scenery(canvas, &BACKDROP, STAGE);
    let Some(lesson) = drills.drill().map(lesson_of) else {
        let why_locked =
            |index: usize| (!supply::is_stocked(Drill::ALL[index], view.memory)).then_some(text::OWN_LOCKED);
        let example = |canvas: &mut Canvas| draw_example(canvas, Drill::ALL[controls.list.focus()]);
        return controls.list.draw(canvas, &marks, CYANS, why_locked, example);
    };
    well::draw(field, 0, &effects.fields[0], canvas);
    // With outlines to follow, five pieces are enough to see. Without, the whole queue is needed.
    let unguided = drills.attempt().filter(|attempt| attempt.exercise.outlined == 0);
    let places = unguided.map_or(0, |attempt| attempt.exercise.start.queue.len() - 1).max(PREVIEWS);
    panels::draw_hold_and_queue(field, 0, drills.attempt().map_or(&[], |attempt| attempt.previews()), places, canvas);
    draw_card(canvas, CARD, lesson, drills.run(), marks.best(lesson), CYANS);
    note::draw(view, controls.choices.as_ref(), canvas);
    if view.audience != Audience::Paused {
        draw_outlines(drills, canvas);
        notices::draw_call_out(field, 0, &effects.fields[0], canvas);
        effects.particles.draw(canvas);
    }
}

/// While a solution is shown, the piece in play always has one.
fn draw_outlines(drills: &Drills, canvas: &mut Canvas) {
    let Some(attempt) = drills.attempt().filter(|attempt| !matches!(attempt.progress, Progress::Solved(_))) else {
        return;
    };
    let (side, outlines) = (Side::of(drills.game(), 0), drills.outlines());
    for later in outlines.iter().skip(1) {
        draw_outline(canvas, side.grid(), later.piece, false);
    }
    let Some(next) = attempt.next_placement().filter(|_| !outlines.is_empty() || attempt.help == Help::Shown) else {
        return;
    };
    draw_outline(canvas, side.grid(), next.piece, true);
    if drills.player().falling.is_some_and(|falling| falling.piece.kind != next.piece.kind && !falling.swapped) {
        canvas.text(&blocks::HOLD_FIRST, side.hold_advice(), LABEL.color(CREAM).centered().outline(VOID));
    }
}

fn draw_outline(canvas: &mut Canvas, grid: Grid, piece: Piece, is_next: bool) {
    let (cells, ramp) = (piece.cells(), tiles::ramp(piece.kind));
    let (alpha, ink, thickness) = if is_next { (110, WHITE, 2) } else { (45, ramp.base, 1) };
    for (x, y) in cells {
        canvas.blend(grid.cell(x, y), ramp.base, alpha);
    }
    grid.rim(cells, 0, thickness).for_each(|side| canvas.fill(side, ink));
}

fn draw_example(canvas: &mut Canvas, drill: Drill) {
    let grid = Grid::over(EXAMPLE, TileSize::Large);
    tiles::draw_plain_well(canvas, EXAMPLE);
    for (y, row) in (0..).zip(example_of(drill).iter().rev()) {
        for (x, letter) in (0..).zip(row.chars()).filter(|&(_, letter)| letter != '.') {
            let tile = Kind::from_letter(letter.to_ascii_uppercase()).map_or(Tile::Garbage, Tile::Of);
            let paint = if letter == '+' { Paint::Ghost(Kind::T) } else { Paint::Solid(tile) };
            tiles::draw_tile(canvas, grid.cell(x, y), grid.size, paint);
        }
    }
}
