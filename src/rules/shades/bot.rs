//! The player of the demos.

use super::Shades;

/// Reads the grid a row at a time, and sees only the tiles' colours.
#[derive(Clone, Debug, Default)]
pub(crate) struct Bot {
    rows_read: usize,
    spotted: Option<usize>,
}

impl Bot {
    /// The odd tile, once a glance has fallen on it.
    pub fn spotted(&self) -> Option<usize> {
        self.spotted
    }

    /// Reads the next row.
    pub fn glance(&mut self, game: &Shades) {
        // Of any three tiles, two have the common colour.
        let [first, second, third] = [0, 1, 2].map(|tile| game.shade_of(tile));
        let common = if first == second { first } else { third };
        let start = self.rows_read % game.side() * game.side();
        self.spotted = (start..start + game.side()).find(|&tile| game.shade_of(tile) != common);
        self.rows_read += 1;
    }
}
