//! The medals, in the order in which `scripts/art/medals_sudoku.py` paints them, and what they measure.

use crate::{
    games::{Aim, Measure, Medal, Metal},
    text::sudoku as text,
};

pub const SOLVED: Measure = Measure("solved");
pub const DAILY: Measure = Measure("daily");
pub const FLAWLESS: Measure = Measure("flawless");
pub const UNITS_AT_ONCE: Measure = Measure("units-at-once");
pub const OWN: Measure = Measure("own");
/// Digits finished before any unit.
pub const DIGITS_FIRST: Measure = Measure("digits-first");
/// Ticks.
pub const EASY: Measure = Measure("easy");
pub const HARD_SOLVED: Measure = Measure("hard-solved");
pub const EXPERT_SOLVED: Measure = Measure("expert-solved");
pub const MASTER_SOLVED: Measure = Measure("master-solved");
/// Ticks.
pub const HARD: Measure = Measure("hard");
/// Ticks.
pub const FLAWLESS_MASTER: Measure = Measure("flawless-master");

pub const TABLE: &[Medal] = &[
    Medal {
        id: "first-grid",
        title: text::MEDAL_FIRST_GRID,
        task: text::MEDAL_FIRST_GRID_TASK,
        metal: Metal::Bronze,
        mode: "easy",
        measure: SOLVED,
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
        id: "flawless",
        title: text::MEDAL_FLAWLESS,
        task: text::MEDAL_FLAWLESS_TASK,
        metal: Metal::Bronze,
        mode: "easy",
        measure: FLAWLESS,
        aim: Aim::Once,
    },
    Medal {
        id: "three-at-once",
        title: text::MEDAL_THREE_AT_ONCE,
        task: text::MEDAL_THREE_AT_ONCE_TASK,
        metal: Metal::Bronze,
        mode: "easy",
        measure: UNITS_AT_ONCE,
        aim: Aim::AtLeast(3),
    },
    Medal {
        id: "own",
        title: text::MEDAL_OWN,
        task: text::MEDAL_OWN_TASK,
        metal: Metal::Bronze,
        mode: "custom",
        measure: OWN,
        aim: Aim::Once,
    },
    Medal {
        id: "one-digit",
        title: text::MEDAL_ONE_DIGIT,
        task: text::MEDAL_ONE_DIGIT_TASK,
        metal: Metal::Silver,
        mode: "medium",
        measure: DIGITS_FIRST,
        aim: Aim::AtLeast(3),
    },
    Medal {
        id: "quick-easy",
        title: text::MEDAL_QUICK_EASY,
        task: text::MEDAL_QUICK_EASY_TASK,
        metal: Metal::Silver,
        mode: "easy",
        measure: EASY,
        aim: Aim::Within(300),
    },
    Medal {
        id: "hard",
        title: text::MEDAL_HARD,
        task: text::MEDAL_HARD_TASK,
        metal: Metal::Silver,
        mode: "hard",
        measure: HARD_SOLVED,
        aim: Aim::Once,
    },
    Medal {
        id: "expert",
        title: text::MEDAL_EXPERT,
        task: text::MEDAL_EXPERT_TASK,
        metal: Metal::Silver,
        mode: "expert",
        measure: EXPERT_SOLVED,
        aim: Aim::Once,
    },
    Medal {
        id: "master",
        title: text::MEDAL_MASTER,
        task: text::MEDAL_MASTER_TASK,
        metal: Metal::Gold,
        mode: "master",
        measure: MASTER_SOLVED,
        aim: Aim::Once,
    },
    Medal {
        id: "quick-hard",
        title: text::MEDAL_QUICK_HARD,
        task: text::MEDAL_QUICK_HARD_TASK,
        metal: Metal::Gold,
        mode: "hard",
        measure: HARD,
        aim: Aim::Within(360),
    },
    Medal {
        id: "flawless-master",
        title: text::MEDAL_FLAWLESS_MASTER,
        task: text::MEDAL_FLAWLESS_MASTER_TASK,
        metal: Metal::Gold,
        mode: "master",
        measure: FLAWLESS_MASTER,
        aim: Aim::Within(1200),
    },
];
