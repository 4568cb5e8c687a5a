//! Draws the sheet of paper in a duel: its claims, its crossed-out digits and the two cursors.

use crate::{
    games::{
        SEAT_COLOURS,
        sudoku::{
            assets::{self as solo_assets, DigitStyle, Tile},
            cues::effects::Effects,
            duel::assets::{self, DARK_BOARD_INKS, INKS},
            layout::{
                duel::{crossing_out, cursor_round, far_half, right_half},
                paper as layout,
                sheets::DIGIT_INK,
            },
            view::{
                face::{draw_digit, draw_tile},
                look::Look,
                paper::{MARGIN, draw_sheet},
                parts,
            },
        },
    },
    raster::{Canvas, Color, Point, palette::*},
    rules::sudoku::{
        Cell, Cells, Digit,
        duel::{Duel, SEATS},
    },
    ui::theme::{self, Icon},
};

/// A wrong digit fills its cell for this long, and then shrinks to a note.
const BLOT_TICKS: u32 = 50;

/// Everything that is on the paper now.
pub struct Paper<'a> {
    pub duel: &'a Duel,
    pub look: &'a Look,
    /// The seat whose cursor lights its row, column and box.
    pub lit_seat: Option<usize>,
    /// What each stick is about to write.
    pub previews: [Option<Digit>; SEATS],
    pub nudge: Option<Cell>,
    pub effects: &'a Effects,
}

impl Paper<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        self.draw_printed(canvas);
        self.draw_written(canvas);
    }

    /// The sheet, and the tiles of its givens.
    pub fn draw_printed(&self, canvas: &mut Canvas) {
        draw_sheet(self.look, canvas);
        for cell in Cells::ALL - self.duel.givens().blanks() {
            draw_tile(canvas, Tile::Given, self.look.shade, layout::cell(cell));
        }
    }

    pub fn draw_written(&self, canvas: &mut Canvas) {
        let (inks, printed) =
            self.look.shade.choose((INKS, DigitStyle::Printed), (DARK_BOARD_INKS, DigitStyle::DarkPrinted));
        let (entries, mut owners) = (self.duel.entries(), [None; 81]);
        self.duel.claims().iter().for_each(|claim| owners[claim.cell.index()] = Some(claim.seat));
        for cell in Cell::all() {
            self.draw_ground(cell, owners[cell.index()], canvas);
            match (entries.get(cell), owners[cell.index()]) {
                (Some(digit), Some(seat)) => write(canvas, digit, self.effects.digit_origin(cell), inks[seat], 255),
                (Some(digit), None) => draw_digit(canvas, digit, printed, self.effects.digit_origin(cell)),
                (None, _) => self.draw_blank(cell, canvas),
            }
        }
        if !self.duel.is_over() {
            (0..SEATS).for_each(|seat| self.draw_cursor(seat, canvas));
        }
    }

    fn draw_ground(&self, cell: Cell, owner: Option<usize>, canvas: &mut Canvas) {
        let area = layout::cell(cell);
        if let Some(seat) = owner {
            canvas.sprite(assets::claim(seat, self.look.shade), area.origin());
        }
        let is_lit = self.lit_seat.is_some_and(|seat| self.duel.cursor(seat).peers().has(cell) && !self.duel.is_over());
        let tints = [
            (is_lit && owner.is_none()).then_some(self.look.peer),
            Some((WHITE, (self.effects.glow(cell) * 220.0) as u8)),
        ];
        for (color, alpha) in tints.into_iter().flatten().filter(|&(_, alpha)| alpha > 0) {
            canvas.blend(area, color, alpha);
        }
    }

    fn draw_blank(&self, cell: Cell, canvas: &mut Canvas) {
        let area = layout::cell(cell);
        let previewed = (0..SEATS).filter(|&seat| self.duel.cursor(seat) == cell);
        // When both players preview a digit in one cell, neither is drawn there. Each keypad still shows its own.
        let mut previews = previewed.filter_map(|seat| Some((seat, self.previews[seat]?)));
        if let Some(digit) = self.blot(cell) {
            draw_tile(canvas, Tile::Wrong, self.look.shade, area);
            let style = self.look.shade.choose(DigitStyle::Wrong, DigitStyle::DarkWrong);
            return draw_digit(canvas, digit, style, self.effects.digit_origin(cell));
        }
        if let (Some((seat, digit)), None) = (previews.next(), previews.next()) {
            write(
                canvas,
                digit,
                area.origin(),
                self.look.shade.choose(SEAT_COLOURS[seat].dark, SEAT_COLOURS[seat].base),
                170,
            );
        } else if self.nudge == Some(cell) {
            canvas.fill(area, CREAM);
            theme::icon(canvas, Icon::Bulb, area.center(), RUST);
        }
        for digit in self.duel.tried(cell) {
            let (from, to) = crossing_out(cell, digit);
            canvas.fill_rounded(layout::note_patch(cell, digit), BLUSH);
            canvas.line(from, to, 1, RED);
            parts::note(canvas, cell, digit, VOID);
        }
    }

    /// The wrong digit that has only just been written in `cell`.
    fn blot(&self, cell: Cell) -> Option<Digit> {
        let fresh = (0..SEATS).filter(|&seat| self.duel.lockout_served(seat).is_some_and(|ticks| ticks < BLOT_TICKS));
        fresh.filter_map(|seat| self.duel.misses_of(seat).last()).find(|miss| miss.cell == cell).map(|miss| miss.digit)
    }

    /// The margins show its row and column too, so that it is easy to find again.
    fn draw_cursor(&self, seat: usize, canvas: &mut Canvas) {
        let cell = self.duel.cursor(seat);
        let sprite = if self.duel.lockout_left(seat) > 0 { assets::locked_cursor(seat) } else { assets::cursor(seat) };
        let (name, first) = (cell.to_string(), self.duel.cursor(0));
        let (letter, number) = name.split_at(1);
        let labels = [
            (letter, layout::row_label(cell), cell.row() == first.row()),
            (number, layout::column_label(cell), cell.column() == first.column()),
        ];
        for (label, place, is_firsts_too) in labels {
            let share = if seat > 0 && is_firsts_too { far_half(place) } else { place };
            canvas.clipped(share).fill_rounded(place.inset(1), SEAT_COLOURS[seat].base);
            canvas.label(label, place, MARGIN);
        }
        let at = cursor_round(layout::cell(cell).origin());
        if seat > 0 && cell == first {
            canvas.clipped(right_half(cell)).sprite(sprite, at);
        } else {
            canvas.sprite(sprite, at);
        }
    }
}

/// A handwritten digit, in any ink.
fn write(canvas: &mut Canvas, digit: Digit, origin: Point, ink: Color, alpha: u8) {
    let sprite = solo_assets::digit(digit, DigitStyle::Right).part(DIGIT_INK);
    canvas.silhouette(sprite, origin.offset(DIGIT_INK.x, DIGIT_INK.y), ink, alpha);
}
