//! What a game tells the console, as plain data.

use crate::{input::Command, raster::Point};

/// How a round's screen stands at this moment.
pub struct Status {
    /// The commands that mean something now. Where two share a control, the first wins.
    pub commands: &'static [Command],
    pub motion: Motion,
    /// Something is open that Back closes, so Esc goes back instead of pausing.
    pub has_popup: bool,
    /// It has something to press in the bottom right corner, which the bar's Pause must not reach over.
    pub uses_corner: bool,
    /// It is played by typing letters, so none of them may pause it.
    pub takes_letters: bool,
    /// Its rules are about to count down, so the console does not.
    pub counts_itself_in: bool,
    /// It is played in turns but against a clock, so a round begun from a menu is counted in, with its board hidden.
    pub has_ready_beat: bool,
    /// Where the console's countdown hides nothing, if not in the middle.
    pub countdown_at: Option<Point>,
    /// The seat that is to move, where seats take turns.
    pub turn: Option<usize>,
}

impl Status {
    /// With no popup, no typing, no countdown of its own and no turns.
    pub fn new(commands: &'static [Command], motion: Motion) -> Self {
        Self {
            commands,
            motion,
            has_popup: false,
            uses_corner: false,
            takes_letters: false,
            counts_itself_in: false,
            has_ready_beat: false,
            countdown_at: None,
            turn: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    /// Without input or an event, the last tick would have left the picture as it
    /// was, result pages included. The console then skips drawing.
    Still,
    Moving,
    /// An animation is running that the result waits for, unless the player skips it.
    Busy,
}
