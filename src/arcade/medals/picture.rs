//! The pictures of medals.

use crate::{
    games::{Info, Medal, Metal},
    raster::{Rect, Sheet, Sprite, sheet},
};

/// One of each metal, and then one that is still to earn.
static SMALL: Sheet = sheet!("console/small-medals.png");

/// A medal on its ribbon, and the part that is the medal alone.
pub const WHOLE: Rect = Rect::new(0, 0, 40, 52);
pub const DISC: Rect = Rect::new(0, 12, 40, 40);
const SMALL_SIZE: Rect = Rect::new(0, 0, 13, 15);

/// One that is still to earn has no colours.
pub fn of(medal: &Medal, game: &Info, is_earned: bool) -> Sprite<'static> {
    let column = game.medals.table.iter().position(|row| row.id == medal.id).unwrap_or_default();
    game.medals.pictures.cell(WHOLE.w, WHOLE.h, column as i32, (!is_earned).into())
}

pub fn small(metal: Option<Metal>) -> Sprite<'static> {
    SMALL.cell(SMALL_SIZE.w, SMALL_SIZE.h, metal.map_or(Metal::ALL.len(), |metal| metal as usize) as i32, 0)
}
