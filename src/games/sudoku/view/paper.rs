//! Draws the sheet of paper: its digits, notes and highlights.

use super::{
    diagram::Diagram,
    parts::{self, Tint},
};
use crate::{
    games::sudoku::{
        assets::{self, DigitStyle, Tile},
        controls::selection::Pen,
        cues::effects::Effects,
        layout::{paper as layout, sheets},
    },
    raster::{Canvas, Font, Point, Rect, TextStyle, palette::*},
    rules::sudoku::{Cell, Cells, Digit, Sudoku},
};

pub const MARGIN: TextStyle = TextStyle::new(Font::Body, COCOA).centered();
pub const PEER: Tint = (WHITE, 135);
const EQUAL: Tint = (GOLD, 170);
const SELECTED: Tint = (CREAM, 200);
const CLASH: Tint = (BLUSH, 170);

/// Everything that is on the paper now.
pub struct Paper<'a> {
    pub game: &'a Sudoku,
    pub cursor: Option<Cell>,
    /// Whether the cursor lights its units and its digit.
    pub has_highlights: bool,
    /// What the stick is about to write at the cursor.
    pub preview: Option<(Digit, Pen)>,
    pub diagram: Option<&'a Diagram>,
    pub effects: &'a Effects,
}

impl Paper<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        draw_empty(canvas);
        let wrong = self.game.wrong_cells();
        let clashing = wrong.fold(Cells::NONE, |all, cell| all | self.game.entries().clashes(cell));
        for cell in Cell::all() {
            self.draw_cell(cell, wrong.has(cell), self.tint(cell, clashing), canvas);
        }
        if let Some(diagram) = self.diagram {
            diagram.draw(canvas);
        }
        if let Some(cursor) = self.cursor {
            self.draw_cursor(cursor, canvas);
        }
    }

    fn draw_cell(&self, cell: Cell, is_wrong: bool, tint: Option<Tint>, canvas: &mut Canvas) {
        let (area, digit) = (layout::cell(cell), self.game.entries().get(cell));
        let is_printed = self.game.givens().get(cell).is_some() || (self.game.is_setting_up() && digit.is_some());
        if is_printed {
            draw_tile(canvas, Tile::Given, area);
        }
        let ripple = (GOLD, (self.effects.glow(cell) * 220.0) as u8);
        for (color, alpha) in tint.into_iter().chain([ripple]).filter(|&(_, alpha)| alpha > 0) {
            canvas.blend(area, color, alpha);
        }
        let Some(digit) = digit else { return self.draw_notes(cell, canvas) };
        let (mark, style) = match (is_wrong, is_printed) {
            (true, _) => (Some(Tile::Wrong), DigitStyle::Wrong),
            (false, true) => (None, DigitStyle::Printed),
            (false, false) => (Some(Tile::Right), DigitStyle::Right),
        };
        if let Some(mark) = mark {
            draw_tile(canvas, mark, area);
        }
        draw_digit(canvas, digit, style, self.effects.digit_origin(cell));
    }

    /// The digit whose other appearances are lit.
    fn lit_digit(&self) -> Option<Digit> {
        let cursor = self.cursor.filter(|_| self.has_highlights)?;
        self.preview.map(|(digit, _)| digit).or(self.game.entries().get(cursor))
    }

    fn tint(&self, cell: Cell, clashing: Cells) -> Option<Tint> {
        if let Some(diagram) = self.diagram {
            return diagram.tint(cell);
        }
        let cursor = self.cursor?;
        let is_equal = self.lit_digit().is_some_and(|digit| self.game.entries().get(cell) == Some(digit));
        let tints = [
            (clashing.has(cell), CLASH),
            (is_equal, EQUAL),
            (cell == cursor, SELECTED),
            (self.has_highlights && cursor.peers().has(cell), PEER),
        ];
        tints.into_iter().find_map(|(applies, tint)| applies.then_some(tint))
    }

    fn draw_notes(&self, cell: Cell, canvas: &mut Canvas) {
        let is_under_preview = self.cursor == Some(cell) && matches!(self.preview, Some((_, Pen::Ink)));
        if is_under_preview || self.diagram.is_some() {
            return;
        }
        let lit_digit = self.lit_digit();
        for digit in self.game.notes(cell) {
            if lit_digit == Some(digit) {
                canvas.fill_rounded(layout::note_patch(cell, digit), GOLD);
            }
            parts::note(canvas, cell, digit, if lit_digit == Some(digit) { VOID } else { DUSK });
        }
    }

    fn draw_cursor(&self, cursor: Cell, canvas: &mut Canvas) {
        let area = layout::cell(cursor);
        parts::cursor(canvas, cursor);
        match self.preview.filter(|_| self.game.entries().get(cursor).is_none()) {
            Some((digit, Pen::Ink)) => {
                canvas.silhouette(assets::digit(digit, DigitStyle::Right), area.origin(), RUST, 150)
            }
            Some((digit, Pen::Pencil)) => canvas.outline(layout::note_patch(cursor, digit).inset(-1), RUST),
            None => {}
        }
    }
}

/// A position that is being studied, and not played.
pub fn draw_study(game: &Sudoku, diagram: &Diagram, effects: &Effects, canvas: &mut Canvas) {
    Paper { game, cursor: None, has_highlights: false, preview: None, diagram: Some(diagram), effects }.draw(canvas);
}

/// The sheet with every cell face down.
pub fn draw_covered(canvas: &mut Canvas) {
    draw_empty(canvas);
    for cell in Cell::all() {
        draw_tile(canvas, Tile::Cover, layout::cell(cell));
    }
}

/// The solid sheet is drawn apart from its shadow, so that its rows can be copied whole.
pub fn draw_empty(canvas: &mut Canvas) {
    canvas.sprite(assets::PAPER.part(sheets::PAPER).solid(), layout::CORNER);
    for part in sheets::PAPER_SHADOW {
        canvas.sprite(assets::PAPER.part(part), layout::CORNER.offset(part.x, part.y));
    }
    for cell in Cell::all().filter(|cell| cell.row() == cell.column()) {
        let name = cell.to_string();
        let (letter, number) = name.split_at(1);
        canvas.label(letter, layout::row_label(cell), MARGIN);
        canvas.label(number, layout::column_label(cell), MARGIN);
    }
}

/// Most of a digit's sprite is clear, and skipping that saves most of the time.
pub fn draw_digit(canvas: &mut Canvas, digit: Digit, style: DigitStyle, origin: Point) {
    let ink = sheets::DIGIT_INK;
    canvas.sprite(assets::digit(digit, style).part(ink), origin.offset(ink.x, ink.y));
}

pub fn draw_tile(canvas: &mut Canvas, tile: Tile, area: Rect) {
    let (sprite, tick) = (assets::tile(tile), sheets::TICK_INK);
    match tile {
        Tile::Given => canvas.nine_slice(sprite, 2, area),
        Tile::Right => canvas.sprite(sprite.part(tick), area.origin().offset(tick.x, tick.y)),
        Tile::Wrong | Tile::Cover => canvas.sprite(sprite, area.origin()),
    }
}
