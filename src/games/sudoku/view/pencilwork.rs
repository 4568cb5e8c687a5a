//! Draws what the player has pencilled in the blanks: notes, corner marks, their colours, and links.

use super::{diagram::Link, look::Look, parts};
use crate::{
    games::sudoku::{
        assets,
        controls::selection::all_slots,
        layout::notes::{Slots, colour_edges, link_path},
    },
    raster::{Canvas, Color, Font, Rect, TextStyle, palette::*},
    rules::sudoku::{Cell, Cells, Colour, Digit, Digits, Sudoku},
};

/// In the order of [`Colour::ALL`].
const CRAYONS: [Color; 6] = [SKY, ORANGE, GREEN, PINK, VIOLET, SILVER];

pub struct Pencilwork<'a> {
    pub game: &'a Sudoku,
    pub look: &'a Look,
    pub lit_digit: Option<Digit>,
    pub link_start: Option<(Cell, Digit)>,
}

impl Pencilwork<'_> {
    /// A link is hidden while one of its ends is no candidate.
    pub fn draw(&self, blanks: Cells, canvas: &mut Canvas) {
        let all_slots = all_slots(self.game);
        let patch = |(cell, digit): (Cell, Digit)| all_slots[cell.index()].candidate(digit);
        let mut ends = [Digits::NONE; 81];
        for link in self.game.links() {
            if let Some((from, to)) = patch(link.from).zip(patch(link.to)) {
                let kind = if link.is_strong { Link::Strong } else { Link::Weak };
                kind.draw_along(link_path(from.center(), to.center()), self.look.preview, canvas);
                [link.from, link.to].into_iter().for_each(|(cell, digit)| ends[cell.index()] |= Digits::of(digit));
            }
        }
        blanks.for_each(|cell| self.draw_cell(all_slots[cell.index()], ends[cell.index()], canvas));
        if let Some(start @ (cell, digit)) = self.link_start.filter(|start| blanks.has(start.0)) {
            let patch =
                patch(start).unwrap_or(Slots { corners: Default::default(), ..all_slots[cell.index()] }.note(digit));
            canvas.fill_rounded(patch.inset(-1), CRIMSON);
            figure(digit, patch, WHITE, canvas);
        }
    }

    /// Patches may overlap by a pixel, so all go down before any figure.
    fn draw_cell(&self, slots: Slots, ends: Digits, canvas: &mut Canvas) {
        let marks = self.game.marks(slots.cell);
        let notes = slots.notes.map(|digit| (digit, slots.note(digit), false));
        let all = notes.chain(slots.corners.map(|digit| (digit, slots.corner(digit), true)));
        let figures = Vec::from_iter(all.map(|(digit, patch, is_corner)| {
            let ink = match marks.colour_of(digit) {
                Some(colour) => crayon_patch(patch, colour, self.look, canvas),
                None if self.lit_digit == Some(digit) => ground(patch, (GOLD, VOID), canvas),
                None if is_corner => ground(patch, self.look.corner, canvas),
                None if ends.has(digit) => ground(patch, (PLUM, WHITE), canvas),
                None if marks.colour.is_some() => self.look.note_on_colour,
                None => self.look.note,
            };
            (digit, patch, ink)
        }));
        figures.into_iter().for_each(|(digit, patch, ink)| figure(digit, patch, ink, canvas));
    }
}

/// Lays a patch, and gives the ink that goes on it.
fn ground(patch: Rect, (color, ink): (Color, Color), canvas: &mut Canvas) -> Color {
    canvas.fill_rounded(patch, color);
    ink
}

fn crayon_patch(patch: Rect, colour: Colour, look: &Look, canvas: &mut Canvas) -> Color {
    canvas.fill(patch, CRAYONS[colour as usize]);
    colour_edges(patch, colour as usize).for_each(|edge| canvas.fill(edge, look.crayon_edge));
    VOID
}

fn figure(digit: Digit, patch: Rect, ink: Color, canvas: &mut Canvas) {
    let (style, numeral) = (TextStyle::new(Font::Body, ink).centered(), parts::numeral(digit));
    if patch.w < 5 {
        canvas.silhouette(assets::tiny_digit(digit), patch.origin().offset(0, 3), ink, 255);
    } else {
        canvas.text(numeral, patch.center().offset(0, -style.height() / 2), style);
    }
}
