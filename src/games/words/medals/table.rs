//! The medals, in the order in which `scripts/art/medals_words.py` paints them, and what they measure.

use crate::{
    games::{Aim, Measure, Medal, Metal},
    text::words as text,
};

pub const FOUND: Measure = Measure("found");
pub const DAILY: Measure = Measure("daily");
pub const LAST_TRY: Measure = Measure("last-try");
pub const SHORTEST: Measure = Measure("shortest");
pub const HARD: Measure = Measure("hard");
/// Letters of one guess.
pub const MISPLACED: Measure = Measure("misplaced");
pub const LENGTH: Measure = Measure("length");
pub const TRIES_TAKEN: Measure = Measure("tries-taken");
/// Tries, after a first that missed every letter.
pub const FROM_NOTHING: Measure = Measure("from-nothing");
/// Words in a row, as `runs` counts them.
pub const SHARP_RUN: Measure = Measure("sharp-run");
pub const QUICK_RUN: Measure = Measure("quick-run");
pub const LONG_RUN: Measure = Measure("long-run");

pub const TABLE: &[Medal] = &[
    Medal {
        id: "first-word",
        title: text::MEDAL_FIRST_WORD,
        task: text::MEDAL_FIRST_WORD_TASK,
        metal: Metal::Bronze,
        mode: "classic",
        measure: FOUND,
        aim: Aim::Once,
    },
    Medal {
        id: "daily",
        title: text::MEDAL_DAILY,
        task: text::MEDAL_DAILY_TASK,
        metal: Metal::Bronze,
        mode: "daily",
        measure: DAILY,
        aim: Aim::Once,
    },
    Medal {
        id: "last-try",
        title: text::MEDAL_LAST_TRY,
        task: text::MEDAL_LAST_TRY_TASK,
        metal: Metal::Bronze,
        mode: "classic",
        measure: LAST_TRY,
        aim: Aim::Once,
    },
    Medal {
        id: "short",
        title: text::MEDAL_SHORT,
        task: text::MEDAL_SHORT_TASK,
        metal: Metal::Bronze,
        mode: "classic",
        measure: SHORTEST,
        aim: Aim::Once,
    },
    Medal {
        id: "hard",
        title: text::MEDAL_HARD,
        task: text::MEDAL_HARD_TASK,
        metal: Metal::Bronze,
        mode: "hard",
        measure: HARD,
        aim: Aim::Once,
    },
    Medal {
        id: "mixed-up",
        title: text::MEDAL_MIXED_UP,
        task: text::MEDAL_MIXED_UP_TASK,
        metal: Metal::Silver,
        mode: "classic",
        measure: MISPLACED,
        aim: Aim::AtLeast(4),
    },
    Medal {
        id: "long",
        title: text::MEDAL_LONG,
        task: text::MEDAL_LONG_TASK,
        metal: Metal::Silver,
        mode: "classic",
        measure: LENGTH,
        aim: Aim::AtLeast(8),
    },
    Medal {
        id: "three-tries",
        title: text::MEDAL_THREE_TRIES,
        task: text::MEDAL_THREE_TRIES_TASK,
        metal: Metal::Silver,
        mode: "classic",
        measure: TRIES_TAKEN,
        aim: Aim::AtMost(3),
    },
    Medal {
        id: "from-nothing",
        title: text::MEDAL_FROM_NOTHING,
        task: text::MEDAL_FROM_NOTHING_TASK,
        metal: Metal::Silver,
        mode: "classic",
        measure: FROM_NOTHING,
        aim: Aim::AtMost(4),
    },
    Medal {
        id: "sharp-run",
        title: text::MEDAL_SHARP_RUN,
        task: text::MEDAL_SHARP_RUN_TASK,
        metal: Metal::Gold,
        mode: "classic",
        measure: SHARP_RUN,
        aim: Aim::AtLeast(4),
    },
    Medal {
        id: "quick-run",
        title: text::MEDAL_QUICK_RUN,
        task: text::MEDAL_QUICK_RUN_TASK,
        metal: Metal::Gold,
        mode: "classic",
        measure: QUICK_RUN,
        aim: Aim::AtLeast(5),
    },
    Medal {
        id: "long-run",
        title: text::MEDAL_LONG_RUN,
        task: text::MEDAL_LONG_RUN_TASK,
        metal: Metal::Gold,
        mode: "classic",
        measure: LONG_RUN,
        aim: Aim::AtLeast(6),
    },
];
