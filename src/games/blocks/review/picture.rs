//! A reviewed piece: where it went, beside where it should have gone.

use crate::{
    games::{
        blocks::{
            assets::WELLS,
            layout::{
                grid::{Grid, TileSize},
                review::{self as layout, FIELDS, HOLD, IN_HAND, NEXT},
                stage,
            },
            view::tiles::{self, Paint},
        },
        review::Version,
    },
    raster::{Canvas, Color, Rect, palette::*},
    rules::blocks::{
        Kind, Piece,
        bot::spin_slot,
        reach::Placement,
        review::{Reason, SLIP, Turn, Verdict, covered_cells, unfolded},
    },
    text::{Message, blocks, blocks_review as text, thousands},
    ui::theme::{self, BODY, Icon, LABEL},
};

pub fn draw(turn: &Turn, verdict: Option<Verdict>, missed_clear: &[Placement], canvas: &mut Canvas) {
    let (seen, played) = (&turn.sight.situation, turn.played.piece);
    let (version, other) = match verdict.map(|verdict| (verdict.better, verdict.loss)) {
        None => (Version::Pending, None),
        Some((None, _)) => (Version::Unbeaten, Some(played)),
        Some((Some(better), ..SLIP)) if missed_clear.is_empty() => (Version::Alternative, Some(better.piece)),
        Some((Some(better), _)) => (Version::Better, Some(better.piece)),
    };
    draw_well(canvas, FIELDS[0], turn, Version::Played, Some(played));
    draw_well(canvas, FIELDS[1], turn, version, other);
    let [left, right] = FIELDS.map(|field| Grid::over(field, TileSize::Large));
    match verdict.map(|verdict| verdict.reason) {
        Some(Reason::CoversHole) => {
            for (x, y) in covered_cells(&seen.board, played) {
                theme::icon(canvas, Icon::Cross, left.cell(x, y).center(), WHITE);
            }
        }
        Some(Reason::SpoilsSlot | Reason::MissesSlot) => {
            if let Some(slot) = other.and_then(|better| slot_left_by(turn, better)) {
                tiles::draw_piece(canvas, right, slot, Paint::Ghost(Kind::T));
            }
        }
        _ => draw_rest_of_clear(canvas, right, turn, missed_clear),
    }
    draw_pieces(canvas, IN_HAND, text::IN_HAND, &[seen.piece.kind]);
    if seen.may_hold || seen.hold.is_some() {
        draw_pieces(canvas, HOLD, blocks::PANEL_HOLD, seen.hold.as_slice());
    }
    draw_pieces(canvas, NEXT, blocks::PANEL_NEXT, &seen.previews);
}

/// Outlines of the pieces that follow the first, and every piece's number.
fn draw_rest_of_clear(canvas: &mut Canvas, grid: Grid, turn: &Turn, way: &[Placement]) {
    let pieces = if way.len() > 1 { unfolded(&turn.sight.stack, way) } else { Vec::new() };
    for &(kind, cells) in pieces.iter().skip(1) {
        cells.iter().for_each(|&(x, y)| canvas.fill(grid.cell(x, y), tiles::ramp(kind).deep));
    }
    for (index, &(kind, cells)) in pieces.iter().enumerate().rev() {
        draw_rim(canvas, grid, cells, if index == 0 { WHITE } else { tiles::ramp(kind).base });
    }
    for (number, (_, [_, (x, y), ..])) in (1..).zip(pieces) {
        canvas.label(&thousands(number), grid.cell(x, y), BODY.color(WHITE).outline(VOID).centered());
    }
}

/// None if the piece clears lines, since the slot is then not where the picture has it.
fn slot_left_by(turn: &Turn, piece: Piece) -> Option<Piece> {
    let mut board = turn.sight.situation.board;
    (board.place(piece) == 0).then(|| spin_slot(&board))?
}

fn draw_well(canvas: &mut Canvas, field: Rect, turn: &Turn, version: Version, piece: Option<Piece>) {
    let (well, grid) = (layout::well(field), Grid::over(field, TileSize::Large));
    canvas.sprite(WELLS.cell(well.w, well.h, 0, 0), well.origin());
    let mut inside = canvas.clipped(layout::in_view(field).inset(-1));
    for (y, row) in (0..).zip(turn.sight.stack.rows()) {
        tiles::draw_row(&mut inside, grid, y, row, Paint::Faded);
    }
    if let Some(piece) = piece {
        draw_placed(&mut inside, grid, turn, piece);
    }
    version.draw_caption(canvas, layout::caption(field));
}

/// With a bright rim, and the rows that it fills lit up.
fn draw_placed(canvas: &mut Canvas, grid: Grid, turn: &Turn, piece: Piece) {
    for (y, row) in turn.sight.stack.clone().place(piece) {
        tiles::draw_row(canvas, grid, y, &row, Paint::Solid);
        canvas.blend(grid.row(y), WHITE, 70);
    }
    tiles::draw_piece(canvas, grid, piece, Paint::of(piece.kind));
    draw_rim(canvas, grid, piece.cells(), WHITE);
}

fn draw_rim(canvas: &mut Canvas, grid: Grid, cells: [(i8, i8); 4], color: Color) {
    grid.rim(cells, -1, 2).for_each(|side| canvas.fill(side, color));
}

fn draw_pieces(canvas: &mut Canvas, panel: Rect, caption: Message, kinds: &[Kind]) {
    theme::panel(canvas, panel, CYANS);
    canvas.text(&caption, stage::caption(panel), LABEL.color(ICE).centered());
    for (index, &kind) in (0..).zip(kinds) {
        tiles::draw_preview(canvas, kind, layout::piece(panel, index), TileSize::Small, Paint::of(kind));
    }
}
