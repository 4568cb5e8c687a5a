//! The settings of sound, display, language and rumble.

use crate::{
    raster::{HEIGHT, WIDTH},
    settings::{Choice, Kind, Setting},
    text::{Language, console as text},
};

pub const LOUDNESS: Kind =
    Kind::Number { min: 0, max: 100, step: 10, show: |percent| text::Loudness { percent }.text() };

pub const MUSIC: Setting =
    Setting { id: "sound.music", label: text::MUSIC, help: text::MUSIC_HELP, kind: LOUDNESS, default: 70 };

pub const EFFECTS: Setting =
    Setting { id: "sound.effects", label: text::EFFECTS, help: text::EFFECTS_HELP, kind: LOUDNESS, default: 100 };

pub const FULLSCREEN: Setting =
    Setting::off("display.fullscreen", text::FULLSCREEN, text::FULLSCREEN_HELP, text::FULLSCREEN_OFF);

/// At this the picture is half its size, whichever way it is turned.
pub const SMALLEST_WINDOW_SIDE: i32 = HEIGHT / 2;

pub const WINDOW_WIDTH: Setting = Setting {
    id: "display.window_width",
    label: text::WINDOW_WIDTH,
    help: text::WINDOW_SIZE_HELP,
    kind: Kind::range(SMALLEST_WINDOW_SIDE, 16384),
    default: 2 * WIDTH,
};

pub const WINDOW_HEIGHT: Setting =
    Setting { id: "display.window_height", label: text::WINDOW_HEIGHT, default: 2 * HEIGHT, ..WINDOW_WIDTH };

pub const SCALING: Setting = Setting {
    id: "display.scaling",
    label: text::SCALING,
    help: text::SCALING_HELP,
    kind: Kind::Choice(&[
        Choice::new("auto", text::SCALING_AUTO).with_help(text::SCALING_AUTO_HELP),
        Choice::new("fit", text::SCALING_FIT).with_help(text::SCALING_FIT_HELP),
        Choice::new("whole", text::SCALING_WHOLE).with_help(text::SCALING_WHOLE_HELP),
    ]),
    default: 0,
};

pub const SCANLINES: Setting =
    Setting::off("display.scanlines", text::SCANLINES, text::SCANLINES_HELP, text::SCANLINES_OFF);

pub const HIGH_CONTRAST: Setting =
    Setting::off("display.high_contrast", text::HIGH_CONTRAST, text::HIGH_CONTRAST_HELP, text::HIGH_CONTRAST_OFF);

/// After the first, its choices are in the order of [`Language::ALL`].
pub const LANGUAGE: Setting = Setting {
    id: "display.language",
    label: text::LANGUAGE,
    help: text::LANGUAGE_HELP,
    kind: Kind::Choice(&[
        Choice::new("system", text::LANGUAGE_SYSTEM).with_help(text::LANGUAGE_SYSTEM_HELP),
        Choice::new(Language::English.code(), text::LANGUAGE_ENGLISH),
        Choice::new(Language::Korean.code(), text::LANGUAGE_KOREAN).with_help(text::LANGUAGE_KOREAN_HELP),
    ]),
    default: 0,
};

pub const SWAP_CONFIRM: Setting =
    Setting::off("controls.swap_confirm", text::SWAP_CONFIRM, text::SWAP_CONFIRM_HELP, text::SWAP_CONFIRM_OFF);

pub const RUMBLE: Setting = Setting::on("controls.rumble", text::RUMBLE, text::RUMBLE_HELP, text::RUMBLE_OFF);
