//! The operator's settings. They live in the settings file, under `[cabinet]`.

use std::sync::LazyLock;

use crate::{
    arcade::{
        catalogue::{GAMES, GameRef},
        options::{PERCENT, RUMBLE, SCANLINES},
    },
    ui::{Kind, Setting},
};

const fn number(min: i32, max: i32, step: i32, unit: &'static str, zero: Option<&'static str>) -> Kind {
    Kind::Number { min, max, step, unit, zero }
}

pub const PRICE: Setting = Setting {
    id: "cabinet.coins_per_credit",
    label: "Price of a credit",
    help: "A game costs one credit for each player.",
    kind: number(0, 20, 1, " coins", Some("Free play")),
    default: 0,
};

pub const VOLUME: Setting =
    Setting { id: "cabinet.volume", label: "Volume", help: "All of the cabinet's sound.", kind: PERCENT, default: 100 };

pub const ATTRACT_SOUND: Setting = Setting {
    id: "cabinet.attract_sound",
    label: "Attract sound",
    help: "Whether demos can be heard.",
    kind: Kind::Toggle,
    default: 1,
};

pub const ATTRACT_AFTER: Setting = Setting {
    id: "cabinet.attract_seconds",
    label: "Attract after",
    help: "Idle seconds in the lobby; other menus wait twice as long.",
    kind: number(10, 600, 10, " seconds", None),
    default: 30,
};

pub const ABANDON_AFTER: Setting = Setting {
    id: "cabinet.abandon_seconds",
    label: "End a game after",
    help: "Idle seconds before its last 20 are counted down.",
    kind: number(30, 1800, 30, " seconds", None),
    default: 180,
};

pub const DIM_AFTER: Setting = Setting {
    id: "cabinet.dim_minutes",
    label: "Dim after",
    help: "Minutes of attract mode before it dims and drifts.",
    kind: number(1, 120, 1, " minutes", None),
    default: 10,
};

pub const ROTATION: Setting = Setting {
    id: "cabinet.rotation",
    label: "Rotation",
    help: "Degrees clockwise; --rotate overrides it.",
    kind: Kind::Choice(&["0", "90", "180", "270"]),
    default: 0,
};

pub const MARGIN: Setting = Setting {
    id: "cabinet.overscan_percent",
    label: "Overscan margin",
    help: "Kept clear at each edge. The picture shrinks in whole steps.",
    kind: number(0, 15, 1, "%", Some("None")),
    default: 0,
};

pub const NO_PIN: i32 = -1;

pub const PIN: Setting = Setting {
    id: "cabinet.pin",
    label: "PIN",
    help: "Four digits that guard the operator's menu; -1 is none.",
    kind: Kind::range(NO_PIN, 9999),
    default: NO_PIN,
};

/// Whether each game is offered, in the catalogue's order.
pub static OFFERS: LazyLock<Vec<Setting>> = LazyLock::new(|| {
    let offer = |game: &GameRef| Setting {
        id: format!("cabinet.offer_{}", game.info().id).leak(),
        label: game.info().title,
        help: "Whether this game has a cabinet in the lobby.",
        kind: Kind::Toggle,
        default: 1,
    };
    GAMES.iter().map(offer).collect()
});

pub fn all() -> Vec<Setting> {
    [&[PRICE, VOLUME, ATTRACT_SOUND, ATTRACT_AFTER, ABANDON_AFTER, DIM_AFTER, ROTATION, MARGIN, PIN], &OFFERS[..]]
        .concat()
}

pub fn is_operators(setting: &Setting) -> bool {
    setting.id.starts_with("cabinet.") || [RUMBLE, SCANLINES].contains(setting)
}
