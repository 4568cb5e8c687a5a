//! The sheets that a game's result is built of. `scripts/art/result_kit.py` paints them.

use crate::raster::{Rect, Sheet};

/// The size of the picture on the first page.
pub const RESULT_PICTURE: Rect = Rect::new(0, 0, 288, 196);

pub struct ResultArt {
    /// Blank frames and cards: a row each for the first page, the game's own pages and the last.
    pub furniture: &'static Sheet,
    /// A [`RESULT_PICTURE`] each for a loss, a win and a new best. The game draws its round over it.
    pub scenes: &'static Sheet,
    /// For the figure that counts up.
    pub numerals: &'static Sheet,
}
