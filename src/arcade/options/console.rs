//! The settings of sound, display and rumble.

use crate::{
    raster::{HEIGHT, WIDTH},
    settings::{Kind, Setting},
    text::console as text,
};

pub const LOUDNESS: Kind =
    Kind::Number { min: 0, max: 100, step: 10, show: |percent| text::Loudness { percent }.text() };

pub const MUSIC: Setting =
    Setting { id: "sound.music", label: text::MUSIC, help: text::MUSIC_HELP, kind: LOUDNESS, default: 70 };

pub const EFFECTS: Setting =
    Setting { id: "sound.effects", label: text::EFFECTS, help: text::EFFECTS_HELP, kind: LOUDNESS, default: 100 };

pub const FULLSCREEN: Setting = Setting::off("display.fullscreen", text::FULLSCREEN, text::FULLSCREEN_HELP);

pub const WINDOW_WIDTH: Setting = Setting {
    id: "display.window_width",
    label: text::WINDOW_WIDTH,
    help: text::WINDOW_SIZE_HELP,
    kind: Kind::range(WIDTH, 16384),
    default: 2 * WIDTH,
};

pub const WINDOW_HEIGHT: Setting = Setting {
    id: "display.window_height",
    label: text::WINDOW_HEIGHT,
    kind: Kind::range(HEIGHT, 16384),
    default: 2 * HEIGHT,
    ..WINDOW_WIDTH
};

pub const SCANLINES: Setting = Setting::off("display.scanlines", text::SCANLINES, text::SCANLINES_HELP);

pub const SWAP_CONFIRM: Setting = Setting::off("controls.swap_confirm", text::SWAP_CONFIRM, text::SWAP_CONFIRM_HELP);

pub const RUMBLE: Setting = Setting::on("controls.rumble", text::RUMBLE, text::RUMBLE_HELP);
