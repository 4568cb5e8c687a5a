//! What the command line says about the window.

use super::presenter::Choice;

#[derive(Clone, Copy)]
pub struct Preferences {
    pub presenter: Choice,
    pub fullscreen: bool,
    pub kiosk: bool,
    /// In place of the operator's setting.
    pub quarter_turns: Option<u8>,
    pub mute: bool,
}
