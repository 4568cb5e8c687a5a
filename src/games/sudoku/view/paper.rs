//! Draws the sheet of paper: its digits, notes and highlights.

use super::{
    diagram::Diagram,
    face::{Face, draw_digit, draw_tile},
    look::Look,
    parts::{self, Tint},
    pencilwork::Pencilwork,
};
use crate::{
    games::sudoku::{
        assets::{self, DigitStyle, Shade, Tile},
        controls::selection::{Pen, Spotlight, slots},
        cues::effects::Effects,
        layout::{notes, paper as layout},
    },
    raster::{Backdrop, Canvas, Font, TextStyle, palette::*},
    rules::sudoku::{Cell, Cells, Digit, Sudoku},
    ui::STAGE,
};

pub const MARGIN: TextStyle = TextStyle::new(Font::Body, Look::LIGHT.margin).centered();

/// A room, and the paper with its cells, as they were last drawn.
pub type Kept = Backdrop<Shade, Face>;

/// What a player's settings and tools add to the picture.
pub struct Aids {
    pub look: &'static Look,
    pub selected: Cells,
    pub spotlight: Spotlight,
    pub link_start: Option<(Cell, Digit)>,
}

impl Aids {
    pub const NONE: Self =
        Self { look: &Look::LIGHT, selected: Cells::NONE, spotlight: Spotlight::Free, link_start: None };
}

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

impl<'a> Paper<'a> {
    /// A position that is being studied, and not played.
    pub fn for_study(game: &'a Sudoku, diagram: &'a Diagram, effects: &'a Effects) -> Self {
        Self { game, cursor: None, has_highlights: false, preview: None, diagram: Some(diagram), effects }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.draw_with(&Aids::NONE, canvas);
    }

    pub fn draw_with(&self, aids: &Aids, canvas: &mut Canvas) {
        draw_sheet(aids.look, canvas);
        let faces = self.faces(aids);
        faces.iter().for_each(|face| face.draw(canvas));
        self.draw_over(&faces, aids, canvas);
    }

    /// The same over a room, which is `kept` with the sheet and its cells. The sheet lies `shift` to the right of its place.
    pub fn draw_in_room(
        &self,
        aids: &Aids,
        kept: &Kept,
        shift: i32,
        draw_room: impl FnOnce(&mut Canvas),
        canvas: &mut Canvas,
    ) {
        let faces = self.faces(aids);
        let draw_ground = |canvas: &mut Canvas| {
            draw_room(canvas);
            draw_sheet(aids.look, &mut canvas.shifted(shift, 0));
        };
        let draw_face = |face: &Face, canvas: &mut Canvas| face.draw(&mut canvas.shifted(shift, 0));
        kept.draw_with_parts(aids.look.shade, &faces, &mut canvas.clipped(STAGE), draw_ground, draw_face);
        self.draw_over(&faces, aids, &mut canvas.shifted(shift, 0));
    }

    fn faces(&self, aids: &Aids) -> Vec<Face> {
        let (wrong, lit_digit) = (self.game.flagged_cells(), self.lit_digit(aids));
        let clashing = wrong.fold(Cells::NONE, |all, cell| all | self.game.entries().clashes(cell));
        Cell::all()
            .map(|cell| self.face(cell, wrong.has(cell), self.tint(cell, clashing, lit_digit, aids), aids))
            .collect()
    }

    /// All that lies on top of the cells' `faces`.
    fn draw_over(&self, faces: &[Face], aids: &Aids, canvas: &mut Canvas) {
        for face in faces.iter().filter(|face| face.is_digit_moving) {
            let origin = self.effects.digit_origin(face.cell);
            face.digit.into_iter().for_each(|(digit, style)| draw_digit(canvas, digit, style, origin));
        }
        match self.diagram {
            Some(diagram) => diagram.draw(aids.look, canvas),
            None => {
                let under_preview = self.cursor.filter(|_| matches!(self.preview, Some((_, Pen::Ink))));
                let &Aids { look, link_start, .. } = aids;
                Pencilwork { game: self.game, look, lit_digit: self.lit_digit(aids), link_start }
                    .draw(self.game.entries().blanks() - under_preview.into_iter().collect(), canvas);
            }
        }
        if let Some(cursor) = self.cursor {
            notes::rim(aids.selected).for_each(|side| canvas.fill(side, ORANGE));
            self.draw_cursor(cursor, aids.look, canvas);
        }
    }

    fn face(&self, cell: Cell, is_wrong: bool, tint: Option<Tint>, aids: &Aids) -> Face {
        let (digit, look, is_in_play) = (self.game.entries().get(cell), aids.look, self.diagram.is_none());
        let is_printed = self.game.givens().get(cell).is_some() || (self.game.is_setting_up() && digit.is_some());
        let (mark, styles) = match (is_wrong, is_printed) {
            (true, _) => (Some(Tile::Wrong), [DigitStyle::Wrong, DigitStyle::DarkWrong]),
            (false, true) => (None, [DigitStyle::Printed, DigitStyle::DarkPrinted]),
            (false, false) => {
                ((!self.game.is_purist()).then_some(Tile::Right), [DigitStyle::Right, DigitStyle::DarkRight])
            }
        };
        Face {
            cell,
            shade: look.shade,
            is_printed,
            tint,
            glow: (self.effects.glow(cell) * 220.0) as u8,
            crayon: self.game.marks(cell).colour.filter(|_| is_in_play).map(|colour| (colour, look.wash)),
            edge: (is_in_play && self.is_spotlit(cell, aids)).then_some(look.noted_edge),
            mark: mark.filter(|_| digit.is_some()),
            digit: digit.map(|digit| (digit, styles[look.shade as usize])),
            is_digit_moving: self.effects.digit_origin(cell) != layout::cell(cell).origin(),
        }
    }

    /// The digit whose other appearances are lit.
    fn lit_digit(&self, aids: &Aids) -> Option<Digit> {
        match aids.spotlight {
            Spotlight::Digit(digit) => Some(digit),
            Spotlight::Pairs => None,
            Spotlight::Free | Spotlight::Waiting => {
                let cursor = self.cursor.filter(|_| self.has_highlights)?;
                self.preview.map(|(digit, _)| digit).or(self.game.entries().get(cursor))
            }
        }
    }

    /// Whether a locked highlight picks out a blank by its notes.
    fn is_spotlit(&self, cell: Cell, aids: &Aids) -> bool {
        self.game.entries().get(cell).is_none()
            && match aids.spotlight {
                Spotlight::Digit(digit) => (self.game.notes(cell) | self.game.marks(cell).corners).has(digit),
                Spotlight::Pairs => self.game.notes(cell).size() == 2,
                Spotlight::Free | Spotlight::Waiting => false,
            }
    }

    fn tint(&self, cell: Cell, clashing: Cells, lit_digit: Option<Digit>, aids: &Aids) -> Option<Tint> {
        let look = aids.look;
        if let Some(diagram) = self.diagram {
            return diagram.tint(cell, &look.diagram);
        }
        let cursor = self.cursor?;
        let is_equal = lit_digit.is_some_and(|digit| self.game.entries().get(cell) == Some(digit));
        let tints = [
            (clashing.has(cell), look.clash),
            (is_equal, look.equal),
            (cell == cursor || aids.selected.has(cell), look.selected),
            (self.is_spotlit(cell, aids) && self.game.marks(cell).colour.is_none(), look.noted),
            (self.has_highlights && (aids.selected | Cells::of(cursor)).is_within(cell.peers()), look.peer),
        ];
        tints.into_iter().find_map(|(applies, tint)| applies.then_some(tint))
    }

    fn draw_cursor(&self, cursor: Cell, look: &Look, canvas: &mut Canvas) {
        parts::cursor(canvas, cursor);
        match self.preview.filter(|_| self.game.entries().get(cursor).is_none()) {
            Some((digit, Pen::Ink)) => canvas.silhouette(
                assets::digit(digit, DigitStyle::Right),
                layout::cell(cursor).origin(),
                look.preview,
                150,
            ),
            Some((digit, pen)) => {
                let slots = slots(self.game, cursor);
                let has_own_place = slots.corners.is_none() && pen != Pen::Corner;
                let patch = if has_own_place { Some(slots.note(digit)) } else { slots.candidate(digit) };
                patch.into_iter().for_each(|patch| canvas.outline(patch.inset(-1), look.preview));
            }
            None => {}
        }
    }
}

/// Turns every cell of the sheet face down.
pub fn draw_covers(look: &Look, canvas: &mut Canvas) {
    for cell in Cell::all() {
        draw_tile(canvas, Tile::Cover, look.shade, layout::cell(cell));
    }
}

pub fn draw_sheet(look: &Look, canvas: &mut Canvas) {
    canvas.sprite(assets::paper(look.shade).whole(), layout::CORNER);
    for cell in Cell::all().filter(|cell| cell.row() == cell.column()) {
        let name = cell.to_string();
        let (letter, number) = name.split_at(1);
        canvas.label(letter, layout::row_label(cell), MARGIN.color(look.margin));
        canvas.label(number, layout::column_label(cell), MARGIN.color(look.margin));
    }
}
