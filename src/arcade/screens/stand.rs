//! The Pentathlon as the lobby shows it: a podium on the floor, with its torch.

use crate::raster::{Canvas, Rect, Sheet, sheet};

/// Dim, and then lit.
static STAND: Sheet = sheet!("pentathlon/stand.png");

pub const PLACE: Rect = Rect::new(460, 267, 104, 50);
/// To a stick it is in the row of buttons, under the last cabinet and just before the jukebox.
pub const IN_ROW: Rect = Rect::new(556, 319, 12, 20);
/// Where it says that there is a save to continue: across its steps.
pub const TAG: Rect = Rect::around(PLACE.center(), 66, 13);

pub fn draw(is_lit: bool, canvas: &mut Canvas) {
    canvas.sprite(STAND.cell(PLACE.w, PLACE.h, is_lit.into(), 0), PLACE.origin());
}
