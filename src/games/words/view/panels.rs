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
