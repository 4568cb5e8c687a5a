//! Garbage with no rival to send it. It comes by the count of pieces, so a retry gets the same again.

use serde::{Deserialize, Serialize};

use crate::rules::blocks::{Happening, Player};

/// The rows of garbage that [`Feed::Cheese`] keeps on the field.
const CHEESE_ROWS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Feed {
    Off,
    Light,
    Steady,
    Heavy,
    Spikes,
    /// Rows with a hole each rise as fast as they are cleared.
    Cheese,
}

impl Feed {
    pub const ALL: [Self; 6] = [Self::Off, Self::Light, Self::Steady, Self::Heavy, Self::Spikes, Self::Cheese];

    /// The rows of an attack, and the pieces from one to the next.
    fn attack(self) -> Option<(u32, u32)> {
        [None, Some((1, 6)), Some((2, 5)), Some((4, 5)), Some((8, 14)), None][self as usize]
    }

    /// Sends what is due now that a piece has locked. An attack can be cancelled by the next piece.
    pub(super) fn serve(self, player: &mut Player) -> Option<Happening> {
        if let Some((rows, every)) = self.attack()
            && player.figures.pieces.is_multiple_of(every)
        {
            player.garbage.receive(rows, 0);
        }
        let is_due = self == Self::Cheese && player.chain().clears == 0;
        let missing = if is_due { CHEESE_ROWS.saturating_sub(player.field.stack.garbage_rows()) } else { 0 };
        let holes: Vec<usize> = (0..missing).map(|_| player.garbage.next_hole()).collect();
        player.raise(&holes)
    }
}
