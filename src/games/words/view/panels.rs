//! The panels that stretch to hold tiles, keys or a meaning.

use crate::{
    games::words::assets::PANELS,
    raster::{Canvas, Rect, TextStyle, palette::COCOA},
    ui::theme::BODY,
};

/// The side of each panel in its sheet.
const CELL: i32 = 32;

/// The style of what is written on [`Panel::Paper`].
pub const ON_PAPER: TextStyle = BODY.color(COCOA).centered();

/// The columns of the sheet of panels.
#[derive(Clone, Copy)]
pub enum Panel {
    /// Round the board's tiles.
    IronFrame,
    /// Under the keys.
    Tray,
    /// Under a meaning.
    Paper,
}

impl Panel {
    pub fn draw(self, canvas: &mut Canvas, area: Rect) {
        let border = match self {
            Self::IronFrame | Self::Tray => 12,
            Self::Paper => 6,
        };
        canvas.nine_slice(PANELS.cell(CELL, CELL, self as i32, 0), border, area);
    }
}

/// Prints a word's meaning on paper, in the middle of `area`.
pub fn draw_meaning(canvas: &mut Canvas, meaning: &str, area: Rect) {
    let height = ON_PAPER.wrap(meaning, area.w).len() as i32 * ON_PAPER.line_height() - 2;
    canvas.paragraph(meaning, Rect::around(area.center(), area.w, height), ON_PAPER);
}
