//! The settings that are not any one game's.

mod console;
mod language;
pub mod operator;

#[cfg(feature = "platform")]
pub use console::SMALLEST_WINDOW_SIDE;
pub use console::{
    EFFECTS, FULLSCREEN, HIGH_CONTRAST, LANGUAGE, MUSIC, RUMBLE, SCALING, SCANLINES, SWAP_CONFIRM, WINDOW_HEIGHT,
    WINDOW_WIDTH,
};
pub use language::RunLanguage;

use super::game_list::GAMES;
use crate::settings::{
    Setting,
    shared::{COLOUR_VISION, REDUCED_MOTION},
};

/// Whether each player has their own. The picture, the volume and a cabinet's settings are the machine's.
pub fn is_personal(setting: &Setting) -> bool {
    let machines = [MUSIC, EFFECTS, FULLSCREEN, WINDOW_WIDTH, WINDOW_HEIGHT, SCALING, SCANLINES];
    !machines.contains(setting) && !setting.id.starts_with("cabinet.")
}

/// Every setting of the console and of every game, once each.
pub fn all() -> Vec<Setting> {
    let mut all = vec![
        MUSIC,
        EFFECTS,
        FULLSCREEN,
        WINDOW_WIDTH,
        WINDOW_HEIGHT,
        SCALING,
        SCANLINES,
        REDUCED_MOTION,
        HIGH_CONTRAST,
        COLOUR_VISION,
        LANGUAGE,
        RUMBLE,
        SWAP_CONFIRM,
    ];
    for info in GAMES.iter().map(|game| game.info()) {
        for setting in info.settings.iter().chain(info.modes.iter().flat_map(|mode| mode.options)) {
            if !all.contains(setting) {
                all.push(*setting);
            }
        }
    }
    all.extend(operator::all());
    all
}
