//! The operator's settings. They live in the settings file, under `[cabinet]`.

use std::sync::LazyLock;

use super::console::{LOUDNESS, RUMBLE, SCALING, SCANLINES, SWAP_CONFIRM};
use crate::{
    arcade::game_list::{GAMES, GameRef},
    games::{Info, Mode, Role},
    settings::{Choice, Kind, Setting},
    text::{cabinet as text, coin_op, operator},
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

/// Whether each mode is offered, by its game's id.
static MODE_OFFERS: LazyLock<Vec<(&str, &Mode, Setting)>> = LazyLock::new(|| {
    let of_game = |game: &'static Info| {
        let is_variant = |mode: &Mode| game.modes.iter().any(|other| other.id != mode.id && other.covers(mode.id));
        game.modes.iter().filter(move |mode| mode.role != Role::Tutorial && !is_variant(mode)).map(move |mode| {
            let id = format!("cabinet.offer_{}_{}", game.id, mode.id.replace('-', "_")).leak();
            (game.id, mode, Setting::on(id, mode.title, operator::MODE_OFFERED, operator::MODE_NOT_OFFERED))
        })
    };
    GAMES.iter().flat_map(|game| of_game(game.info())).collect()
});

/// A game's modes, each with its switch. A tutorial has none, and a mode's variants share its own.
pub fn mode_offers(game: &str) -> impl Iterator<Item = (&'static Mode, &'static Setting)> {
    MODE_OFFERS.iter().filter(move |(id, ..)| *id == game).map(|(_, mode, offer)| (*mode, offer))
}

pub const VENUE: Setting = Setting::text("cabinet.venue", operator::VENUE, operator::VENUE_HELP);

pub const MESSAGE: [Setting; 3] = [
    Setting::text("cabinet.message_1", operator::FIRST_LINE, operator::MESSAGE_HELP),
    Setting::text("cabinet.message_2", operator::SECOND_LINE, operator::MESSAGE_HELP),
    Setting::text("cabinet.message_3", operator::THIRD_LINE, operator::MESSAGE_HELP),
];

const BUNDLE_COINS: Setting = Setting {
    id: "cabinet.bundle_1_coins",
    label: operator::FIRST_BUNDLE_COINS,
    help: operator::BUNDLE_COINS_HELP,
    kind: Kind::Number { min: 0, max: 100, step: 1, show: |coins| operator::BundleCoins { coins }.text() },
    default: 0,
};

const BUNDLE_CREDITS: Setting = Setting {
    id: "cabinet.bundle_1_credits",
    label: operator::FIRST_BUNDLE_CREDITS,
    help: operator::BUNDLE_CREDITS_HELP,
    kind: Kind::Number { min: 1, max: 200, step: 1, show: |credits| operator::BundleCredits { credits }.text() },
    default: 1,
};

/// Each bundle's coins, and the credits that they buy.
pub const BUNDLES: [[Setting; 2]; 2] = [
    [BUNDLE_COINS, BUNDLE_CREDITS],
    [
        Setting { id: "cabinet.bundle_2_coins", label: operator::SECOND_BUNDLE_COINS, ..BUNDLE_COINS },
        Setting { id: "cabinet.bundle_2_credits", label: operator::SECOND_BUNDLE_CREDITS, ..BUNDLE_CREDITS },
    ],
];

/// Sticks that send keys cannot be seen until they are pressed, so the operator may say what there is.
pub const CONTROLS: Setting = Setting {
    id: "cabinet.controls",
    label: operator::CONTROLS,
    help: operator::CONTROLS_HELP,
    kind: Kind::Choice(&[
        Choice::new("auto", operator::CONTROLS_AUTO).with_help(operator::CONTROLS_AUTO_HELP),
        Choice::new("touch", operator::CONTROLS_TOUCH).with_help(operator::CONTROLS_TOUCH_HELP),
        Choice::new("one-stick", operator::CONTROLS_ONE).with_help(operator::CONTROLS_ONE_HELP),
        Choice::new("two-sticks", operator::CONTROLS_TWO).with_help(operator::CONTROLS_TWO_HELP),
    ]),
    default: 0,
};

pub fn all() -> Vec<Setting> {
    let modes = Vec::from_iter(MODE_OFFERS.iter().map(|&(.., offer)| offer));
    let venue = [&[VENUE, CONTROLS], &MESSAGE[..], BUNDLES.as_flattened()].concat();
    [
        &[PRICE, VOLUME, ATTRACT_SOUND, ATTRACT_AFTER, ABANDON_AFTER, DIM_AFTER, ROTATION, MARGIN, PIN, DIFFICULTY],
        &venue[..],
        &OFFERS,
        &modes,
    ]
    .concat()
}

/// Whether a change to it is kept on a cabinet. Any other goes when the player does.
pub fn is_operators(setting: &Setting) -> bool {
    setting.id.starts_with("cabinet.") || [RUMBLE, SCALING, SCANLINES, SWAP_CONFIRM].contains(setting)
}
