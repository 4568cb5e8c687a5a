//! The sheets that a game's result is built of. `scripts/art/result_kit.py` paints them.

use crate::raster::{Rect, Sheet};

/// The size of the picture on the first page.
pub const RESULT_PICTURE: Rect = Rect::new(0, 0, 288, 196);

pub struct ResultArt {
    /// What is behind it all: the game's backdrop, cleared of whatever the cards and buttons would half hide.
    pub room: &'static Sheet,
    /// The first page's blank frame and cards, from which the later pages' are made too.
    pub furniture: &'static Sheet,
    /// A [`RESULT_PICTURE`] each for a loss, a win and a new best. The game draws its round over it.
    pub scenes: &'static Sheet,
    /// For the figure that counts up.
    pub numerals: &'static Sheet,
}
