//! Draws the sheet of paper: its digits, notes and highlights.

use super::{
    Pen,
    art::{self, Hand, Tile},
    cues::Effects,
    diagram::Diagram,
    layout,
};
use crate::{
    raster::{Canvas, Color, Ramp, Rect, palette::*},
    rules::sudoku::{Cell, Cells, Digit, Sudoku},
};

/// A colour to lay over a cell, and how strongly.
pub type Tint = (Color, u8);

const PEER: Tint = (WHITE, 135);
const EQUAL: Tint = (GOLD, 170);
const SELECTED: Tint = (CREAM, 200);
const CLASH: Tint = (BLUSH, 170);

/// Everything that is on the paper now.
pub struct Picture<'a> {
    pub game: &'a Sudoku,
    pub cursor: Option<Cell>,
    /// Whether the cursor lights its units and its digit.
    pub has_guides: bool,
    /// What the stick is about to write at the cursor.
    pub preview: Option<(Digit, Pen)>,
    pub diagram: Option<&'a Diagram>,
    pub effects: &'a Effects,
}

impl Picture<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        art::paper(canvas);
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
            art::tile(canvas, Tile::Given, area);
        }
        let ripple = (GOLD, (self.effects.glow(cell) * 220.0) as u8);
        for (color, alpha) in tint.into_iter().chain([ripple]).filter(|&(_, alpha)| alpha > 0) {
            canvas.blend(area, color, alpha);
        }
        let Some(digit) = digit else { return self.draw_notes(cell, canvas) };
        let (mark, hand) = match (is_wrong, is_printed) {
            (true, _) => (Some(Tile::Wrong), Hand::Wrong),
            (false, true) => (None, Hand::Printed),
            (false, false) => (Some(Tile::Right), Hand::Right),
        };
        if let Some(mark) = mark {
            art::tile(canvas, mark, area);
        }
        art::write(canvas, digit, hand, self.effects.digit_origin(cell));
    }

    /// The digit whose other appearances are lit.
    fn sought(&self) -> Option<Digit> {
        let cursor = self.cursor.filter(|_| self.has_guides)?;
        self.preview.map(|(digit, _)| digit).or(self.game.entries().get(cursor))
    }

    fn tint(&self, cell: Cell, clashing: Cells) -> Option<Tint> {
        if let Some(diagram) = self.diagram {
            return diagram.tint(cell);
        }
        let cursor = self.cursor?;
        let is_equal = self.sought().is_some_and(|digit| self.game.entries().get(cell) == Some(digit));
        let tints = [
            (clashing.has(cell), CLASH),
            (is_equal, EQUAL),
            (cell == cursor, SELECTED),
            (self.has_guides && cursor.peers().has(cell), PEER),
        ];
        tints.into_iter().find_map(|(applies, tint)| applies.then_some(tint))
    }

    fn draw_notes(&self, cell: Cell, canvas: &mut Canvas) {
        let is_under_preview = self.cursor == Some(cell) && matches!(self.preview, Some((_, Pen::Ink)));
        if is_under_preview || self.diagram.is_some() {
            return;
        }
        let sought = self.sought();
        for digit in self.game.notes(cell) {
            let center = layout::note(cell, digit);
            if sought == Some(digit) {
                canvas.fill_rounded(Rect::around(center, 9, 9), GOLD);
            }
            art::note(canvas, digit, center, if sought == Some(digit) { VOID } else { DUSK });
        }
    }

    fn draw_cursor(&self, cursor: Cell, canvas: &mut Canvas) {
        let area = layout::cell(cursor);
        frame(canvas, area, ORANGES);
        match self.preview.filter(|_| self.game.entries().get(cursor).is_none()) {
            Some((digit, Pen::Ink)) => canvas.silhouette(art::digit(digit, Hand::Right), area.origin(), RUST, 150),
            Some((digit, Pen::Pencil)) => canvas.outline(Rect::around(layout::note(cursor, digit), 11, 11), RUST),
            None => {}
        }
    }
}

/// The sheet with every cell face down.
pub fn draw_covered(canvas: &mut Canvas) {
    art::paper(canvas);
    for cell in Cell::all() {
        art::tile(canvas, Tile::Cover, layout::cell(cell));
    }
}

/// A heavy line round a cell, clear of its notes.
pub fn frame(canvas: &mut Canvas, area: Rect, ramp: Ramp) {
    for (inset, color) in [(-2, ramp.dark), (-1, ramp.base), (0, ramp.base)] {
        canvas.outline(area.inset(inset), color);
    }
}
