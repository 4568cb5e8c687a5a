//! The medals, in the order in which `scripts/art/medals_shades.py` paints them, and what they measure.

use crate::{
    games::{Aim, Measure, Medal, Metal},
    text::shades as text,
};

pub const STAGES_CLEARED: Measure = Measure("stages-cleared");
/// Stages.
pub const DAILY: Measure = Measure("daily");
/// Stages.
pub const ZEN: Measure = Measure("zen");
pub const LAST_SECOND: Measure = Measure("last-second");
/// Ticks.
pub const FIND_TIME: Measure = Measure("find-time");
pub const TIMED_STAGES: Measure = Measure("timed-stages");
pub const CLEAN_STAGES: Measure = Measure("clean-stages");
/// Quick stages in a row.
pub const QUICK_RUN: Measure = Measure("quick-run");
pub const POINTS: Measure = Measure("points");
pub const CLEAN_TIMED_STAGES: Measure = Measure("clean-timed-stages");

pub const TABLE: &[Medal] = &[
    Medal {
        id: "ten-stages",
        title: text::MEDAL_TEN_STAGES,
        task: text::MEDAL_TEN_STAGES_TASK,
        metal: Metal::Bronze,
        mode: "classic",
        measure: STAGES_CLEARED,
        aim: Aim::AtLeast(10),
    },
    Medal {
        id: "daily",
        title: text::MEDAL_DAILY,
        task: text::MEDAL_DAILY_TASK,
        metal: Metal::Bronze,
        mode: "daily",
        measure: DAILY,
        aim: Aim::AtLeast(15),
    },
    Medal {
        id: "zen",
        title: text::MEDAL_ZEN,
        task: text::MEDAL_ZEN_TASK,
        metal: Metal::Bronze,
        mode: "zen",
        measure: ZEN,
        aim: Aim::AtLeast(20),
    },
    Medal {
        id: "last-second",
        title: text::MEDAL_LAST_SECOND,
        task: text::MEDAL_LAST_SECOND_TASK,
        metal: Metal::Bronze,
        mode: "classic",
        measure: LAST_SECOND,
        aim: Aim::Once,
    },
    Medal {
        id: "blink",
        title: text::MEDAL_BLINK,
        task: text::MEDAL_BLINK_TASK,
        metal: Metal::Bronze,
        mode: "classic",
        measure: FIND_TIME,
        aim: Aim::Within(1),
    },
    Medal {
        id: "thirty-stages",
        title: text::MEDAL_THIRTY_STAGES,
        task: text::MEDAL_THIRTY_STAGES_TASK,
        metal: Metal::Silver,
        mode: "classic",
        measure: TIMED_STAGES,
        aim: Aim::AtLeast(30),
    },
    Medal {
        id: "no-miss",
        title: text::MEDAL_NO_MISS,
        task: text::MEDAL_NO_MISS_TASK,
        metal: Metal::Silver,
        mode: "zen",
        measure: CLEAN_STAGES,
        aim: Aim::AtLeast(25),
    },
    Medal {
        id: "quick-run",
        title: text::MEDAL_QUICK_RUN,
        task: text::MEDAL_QUICK_RUN_TASK,
        metal: Metal::Silver,
        mode: "classic",
        measure: QUICK_RUN,
        aim: Aim::AtLeast(15),
    },
    Medal {
        id: "points",
        title: text::MEDAL_POINTS,
        task: text::MEDAL_POINTS_TASK,
        metal: Metal::Silver,
        mode: "classic",
        measure: POINTS,
        aim: Aim::AtLeast(5_000_000),
    },
    Medal {
        id: "fifty-stages",
        title: text::MEDAL_FIFTY_STAGES,
        task: text::MEDAL_FIFTY_STAGES_TASK,
        metal: Metal::Gold,
        mode: "classic",
        measure: TIMED_STAGES,
        aim: Aim::AtLeast(50),
    },
    Medal {
        id: "every-stage",
        title: text::MEDAL_EVERY_STAGE,
        task: text::MEDAL_EVERY_STAGE_TASK,
        metal: Metal::Gold,
        mode: "zen",
        measure: STAGES_CLEARED,
        aim: Aim::AtLeast(60),
    },
    Medal {
        id: "flawless",
        title: text::MEDAL_FLAWLESS,
        task: text::MEDAL_FLAWLESS_TASK,
        metal: Metal::Gold,
        mode: "classic",
        measure: CLEAN_TIMED_STAGES,
        aim: Aim::AtLeast(60),
    },
];
