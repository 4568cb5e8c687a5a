//! A cell as it looks under its notes. Its picture depends on nothing else, so it can be kept.

use super::parts::Tint;
use crate::{
    games::sudoku::{
        assets::{self, DigitStyle, Shade, Tile},
        layout::{paper as layout, sheets},
    },
    raster::{Canvas, Color, Point, Rect, palette::*},
    rules::sudoku::{Cell, Colour, Digit},
};

#[derive(Clone, Copy, PartialEq)]
pub struct Face {
    pub cell: Cell,
    pub shade: Shade,
    pub is_printed: bool,
    pub tint: Option<Tint>,
    /// The opacity of a ripple of gold.
    pub glow: u8,
    /// With its opacity.
    pub crayon: Option<(Colour, u8)>,
    pub edge: Option<Color>,
    /// The tick or the cross behind its digit.
    pub mark: Option<Tile>,
    pub digit: Option<(Digit, DigitStyle)>,
    /// A moving digit may reach outside the cell, so it is drawn apart.
    pub is_digit_moving: bool,
}

impl Face {
    /// Covers the cell.
    pub fn draw(&self, canvas: &mut Canvas) {
        let (area, tints) = (layout::cell(self.cell), self.tint.into_iter().chain([(GOLD, self.glow)]));
        let paper = self.shade.choose(PAPER, NIGHT);
        if self.is_printed {
            canvas.fill(area, paper);
            draw_tile(canvas, Tile::Given, self.shade, area);
            tints.for_each(|(color, alpha)| canvas.blend(area, color, alpha));
        } else {
            canvas.fill(area, tints.fold(paper, |under, (color, alpha)| under.mix(color, alpha)));
        }
        if let Some((colour, alpha)) = self.crayon {
            canvas.sprite_faded(assets::crayon(colour), area.origin(), alpha);
        }
        if let Some(color) = self.edge {
            canvas.outline(area, color);
        }
        if let Some(mark) = self.mark {
            draw_tile(canvas, mark, self.shade, area);
        }
        if let Some((digit, style)) = self.digit.filter(|_| !self.is_digit_moving) {
            draw_digit(canvas, digit, style, area.origin());
        }
    }
}

/// Most of a digit's sprite is clear, and skipping that saves most of the time.
pub fn draw_digit(canvas: &mut Canvas, digit: Digit, style: DigitStyle, origin: Point) {
    let ink = sheets::DIGIT_INK;
    canvas.sprite(assets::digit(digit, style).part(ink), origin.offset(ink.x, ink.y));
}

pub fn draw_tile(canvas: &mut Canvas, tile: Tile, shade: Shade, area: Rect) {
    let (sprite, tick) = (assets::tile(tile, shade), sheets::TICK_INK);
    match tile {
        Tile::Given => canvas.nine_slice(sprite, 2, area),
        Tile::Right => canvas.sprite(sprite.part(tick), area.origin().offset(tick.x, tick.y)),
        Tile::Wrong | Tile::Cover => canvas.sprite(sprite, area.origin()),
    }
}
