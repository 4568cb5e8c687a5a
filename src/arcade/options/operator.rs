//! The operator's settings. They live in the settings file, under `[cabinet]`.

use std::sync::LazyLock;

use super::console::{LOUDNESS, RUMBLE, SCALING, SCANLINES, SWAP_CONFIRM};
use crate::{
    arcade::game_list::{GAMES, GameRef},
    settings::{Choice, Kind, Setting},
    text::{cabinet as text, coin_op},
};

fn show_seconds(seconds: i32) -> String {
    text::Seconds { seconds }.text()
}

pub const PRICE: Setting = Setting {
    id: "cabinet.coins_per_credit",
    label: text::PRICE,
    help: text::PRICE_HELP,
    kind: Kind::Number { min: 0, max: 20, step: 1, show: |coins| text::Coins { coins }.text() },
    default: 0,
};

pub const DIFFICULTY: Setting = Setting {
    id: "cabinet.difficulty",
    label: coin_op::DIFFICULTY,
    help: coin_op::DIFFICULTY_HELP,
    kind: Kind::Number { min: 1, max: 5, step: 1, show: |level| coin_op::DifficultyValue { level }.text() },
    default: 3,
};
pub const VOLUME: Setting =
    Setting { id: "cabinet.volume", label: text::VOLUME, help: text::VOLUME_HELP, kind: LOUDNESS, default: 100 };

pub const ATTRACT_SOUND: Setting = Setting {
    id: "cabinet.attract_sound",
    label: text::ATTRACT_SOUND,
    help: text::ATTRACT_SOUND_HELP,
    kind: Kind::Toggle { help_when_off: text::ATTRACT_SOUND_OFF },
    default: 1,
};

pub const ATTRACT_AFTER: Setting = Setting {
    id: "cabinet.attract_seconds",
    label: text::ATTRACT_AFTER,
    help: text::ATTRACT_AFTER_HELP,
    kind: Kind::Number { min: 10, max: 600, step: 10, show: show_seconds },
    default: 30,
};

pub const ABANDON_AFTER: Setting = Setting {
    id: "cabinet.abandon_seconds",
    label: text::ABANDON_AFTER,
    help: text::ABANDON_AFTER_HELP,
    kind: Kind::Number { min: 30, max: 1800, step: 30, show: show_seconds },
    default: 180,
};

pub const DIM_AFTER: Setting = Setting {
    id: "cabinet.dim_minutes",
    label: text::DIM_AFTER,
    help: text::DIM_AFTER_HELP,
    kind: Kind::Number { min: 1, max: 120, step: 1, show: |minutes| text::Minutes { minutes }.text() },
    default: 10,
};

pub const ROTATION: Setting = Setting {
    id: "cabinet.rotation",
    label: text::ROTATION,
    help: text::ROTATION_HELP,
    kind: Kind::Choice(&[
        Choice::new("0", text::ROTATION_NONE),
        Choice::new("90", text::ROTATION_QUARTER),
        Choice::new("180", text::ROTATION_HALF),
        Choice::new("270", text::ROTATION_THREE_QUARTERS),
    ]),
    default: 0,
};

pub const MARGIN: Setting = Setting {
    id: "cabinet.overscan_percent",
    label: text::MARGIN,
    help: text::MARGIN_HELP,
    kind: Kind::Number { min: 0, max: 15, step: 1, show: |percent| text::MarginPercent { percent }.text() },
    default: 0,
};

pub const NO_PIN: i32 = -1;

pub const PIN: Setting = Setting {
    id: "cabinet.pin",
    label: text::PIN,
    help: text::PIN_HELP,
    kind: Kind::range(NO_PIN, 9999),
    default: NO_PIN,
};

/// Whether each game is offered, in the order of [`GAMES`].
pub static OFFERS: LazyLock<Vec<Setting>> = LazyLock::new(|| {
    let offer = |game: &GameRef| Setting {
        id: format!("cabinet.offer_{}", game.info().id).leak(),
        label: game.info().title,
        help: text::OFFER_HELP,
        kind: Kind::Toggle { help_when_off: text::OFFER_OFF },
        default: 1,
    };
    GAMES.iter().map(offer).collect()
});

pub fn all() -> Vec<Setting> {
    [
        &[PRICE, VOLUME, ATTRACT_SOUND, ATTRACT_AFTER, ABANDON_AFTER, DIM_AFTER, ROTATION, MARGIN, PIN, DIFFICULTY],
        &OFFERS[..],
    ]
    .concat()
}

/// Whether a change to it is kept on a cabinet. Any other goes when the player does.
pub fn is_operators(setting: &Setting) -> bool {
    setting.id.starts_with("cabinet.") || [RUMBLE, SCALING, SCANLINES, SWAP_CONFIRM].contains(setting)
}
