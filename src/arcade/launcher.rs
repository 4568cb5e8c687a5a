//! What `--exit-to-launcher` adds, for front ends such as EmulationStation and Steam.

use super::input::SelectAndStart;
use crate::rules::TICKS_PER_SECOND;

const EXIT_HOLD: u32 = TICKS_PER_SECOND;

#[derive(Default)]
pub struct Launcher {
    pub select_and_start: SelectAndStart,
    /// The program went straight into a game or a replay, so the player never asked for the lobby.
    pub skipped_lobby: bool,
}

impl Launcher {
    /// Lets a tick pass, and says whether it is time to go back to the front end.
    pub fn tick(&mut self, is_at_lobby: bool) -> bool {
        self.select_and_start.tick() >= EXIT_HOLD || (self.skipped_lobby && is_at_lobby)
    }
}
