//! The console's own settings.

use super::catalogue::GAMES;
use crate::{
    games::common::{COLOUR_VISION, REDUCED_MOTION},
    raster::{HEIGHT, WIDTH},
    ui::{Kind, Setting},
};

pub const PERCENT: Kind = Kind::Number { min: 0, max: 100, step: 10, unit: "%", zero: Some("Off") };

pub const MUSIC: Setting =
    Setting { id: "sound.music", label: "Music", help: "The volume of the tunes.", kind: PERCENT, default: 70 };

pub const EFFECTS: Setting = Setting {
    id: "sound.effects",
    label: "Effects",
    help: "The volume of the sound effects.",
    kind: PERCENT,
    default: 100,
};

pub const FULLSCREEN: Setting = Setting {
    id: "display.fullscreen",
    label: "Fullscreen",
    help: "F11 or Alt+Enter also switches.",
    kind: Kind::Toggle,
    default: 0,
};

pub const WINDOW_WIDTH: Setting = Setting {
    id: "display.window_width",
    label: "Window width",
    help: "Remembered from the last run.",
    kind: Kind::range(WIDTH, 16384),
    default: 2 * WIDTH,
};

pub const WINDOW_HEIGHT: Setting = Setting {
    id: "display.window_height",
    label: "Window height",
    kind: Kind::range(HEIGHT, 16384),
    default: 2 * HEIGHT,
    ..WINDOW_WIDTH
};

pub const SCANLINES: Setting = Setting {
    id: "display.scanlines",
    label: "Scanlines",
    help: "The look of a tube monitor, from 720p up. Never in Odd Shade.",
    kind: Kind::Toggle,
    default: 0,
};

pub const RUMBLE: Setting = Setting {
    id: "controls.rumble",
    label: "Rumble",
    help: "Pads that can, shake at big moments.",
    kind: Kind::Toggle,
    default: 1,
};

/// Every setting of the console and of every game, once each.
pub fn all() -> Vec<Setting> {
    let mut all =
        vec![MUSIC, EFFECTS, FULLSCREEN, WINDOW_WIDTH, WINDOW_HEIGHT, SCANLINES, REDUCED_MOTION, COLOUR_VISION, RUMBLE];
    for info in GAMES.iter().map(|game| game.info()) {
        for setting in info.settings.iter().chain(info.modes.iter().flat_map(|mode| mode.options)) {
            if !all.contains(setting) {
                all.push(*setting);
            }
        }
    }
    all.extend(super::cabinet::options::all());
    all
}
