//! The settings, and the options that are chosen before a round.

use crate::{
    games::Deal,
    rules::words::duel,
    settings::{Choice, Kind, Setting},
    text::{words as text, words_duel, words_play},
};

pub const LENGTH: Setting = Setting {
    id: "words.length",
    label: text::SETTING_LENGTH,
    help: text::SETTING_LENGTH_HELP,
    kind: Kind::range(3, 8),
    default: 5,
};

pub const DUEL_LENGTH: Setting = Setting {
    id: "words.duel_length",
    help: words_duel::SETTING_LENGTH_HELP,
    kind: Kind::range(*duel::LENGTHS.start() as i32, *duel::LENGTHS.end() as i32),
    ..LENGTH
};

pub const DAILY_RULES: Setting = Setting {
    id: "words.daily_rules",
    label: words_play::SETTING_RULES,
    help: words_play::SETTING_RULES_HELP,
    kind: Kind::Choice(&[
        Choice::new("classic", text::MODE_CLASSIC).with_help(words_play::SETTING_RULES_CLASSIC),
        Choice::new("hard", text::MODE_HARD).with_help(words_play::SETTING_RULES_HARD),
    ]),
    default: 0,
};

pub const QUICK_KEYS: Setting = Setting::off(
    "words.quick_keys",
    words_play::QUICK_KEYS,
    words_play::SETTING_QUICK_KEYS_HELP,
    words_play::SETTING_QUICK_KEYS_OFF,
);

pub const KEYBOARDS: &[Choice] = &[
    Choice::new("qwerty", text::KEYBOARD_QWERTY),
    Choice::new("azerty", text::KEYBOARD_AZERTY),
    Choice::new("qwertz", text::KEYBOARD_QWERTZ),
    Choice::new("dvorak", text::KEYBOARD_DVORAK),
    Choice::new("colemak", text::KEYBOARD_COLEMAK),
    Choice::new("abc", text::KEYBOARD_ABC),
];

pub const KEYBOARD: Setting = Setting {
    id: "words.keyboard",
    label: text::SETTING_KEYBOARD,
    help: text::SETTING_KEYBOARD_HELP,
    kind: Kind::Choice(KEYBOARDS),
    default: 0,
};

pub const HIGH_CONTRAST: Setting = Setting::off(
    "words.high_contrast",
    text::SETTING_HIGH_CONTRAST,
    text::SETTING_HIGH_CONTRAST_HELP,
    text::SETTING_HIGH_CONTRAST_OFF,
);

/// How many letters the answer has. Only a mode that offers the setting heeds it.
pub fn length(deal: &Deal) -> usize {
    (if deal.mode.options.contains(&LENGTH) { deal.settings.get(&LENGTH) } else { LENGTH.default }) as usize
}
