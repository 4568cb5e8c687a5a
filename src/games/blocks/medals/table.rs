//! The medals, in the order in which `scripts/art/medals_blocks.py` paints them, and what they measure.

use crate::{
    games::{Aim, Measure, Medal, Metal},
    text::blocks as text,
};

pub const LINES: Measure = Measure("lines");
pub const LINES_AT_ONCE: Measure = Measure("lines-at-once");
pub const T_SPIN: Measure = Measure("t-spin");
pub const DIG: Measure = Measure("dig");
pub const MATCH: Measure = Measure("match");
/// Pieces in a row that cleared lines.
pub const COMBO: Measure = Measure("combo");
pub const MARATHON_LINES: Measure = Measure("marathon-lines");
/// Ticks.
pub const SPRINT: Measure = Measure("sprint");
/// Points.
pub const ULTRA: Measure = Measure("ultra");
/// The lines that emptied the field.
pub const PERFECT_CLEAR: Measure = Measure("perfect-clear");
/// Its strength.
pub const CPU_BEATEN: Measure = Measure("cpu-beaten");

pub const TABLE: &[Medal] = &[
    Medal {
        id: "ten-lines",
        title: text::MEDAL_TEN_LINES,
        task: text::MEDAL_TEN_LINES_TASK,
        metal: Metal::Bronze,
        mode: "marathon",
        measure: LINES,
        aim: Aim::AtLeast(10),
    },
    Medal {
        id: "quad",
        title: text::MEDAL_QUAD,
        task: text::MEDAL_QUAD_TASK,
        metal: Metal::Bronze,
        mode: "marathon",
        measure: LINES_AT_ONCE,
        aim: Aim::AtLeast(4),
    },
    Medal {
        id: "t-spin",
        title: text::MEDAL_T_SPIN,
        task: text::MEDAL_T_SPIN_TASK,
        metal: Metal::Bronze,
        mode: "zen",
        measure: T_SPIN,
        aim: Aim::Once,
    },
    Medal {
        id: "dig",
        title: text::MEDAL_DIG,
        task: text::MEDAL_DIG_TASK,
        metal: Metal::Bronze,
        mode: "dig",
        measure: DIG,
        aim: Aim::Once,
    },
    Medal {
        id: "match",
        title: text::MEDAL_MATCH,
        task: text::MEDAL_MATCH_TASK,
        metal: Metal::Bronze,
        mode: "versus",
        measure: MATCH,
        aim: Aim::Once,
    },
    Medal {
        id: "combo",
        title: text::MEDAL_COMBO,
        task: text::MEDAL_COMBO_TASK,
        metal: Metal::Silver,
        mode: "endless",
        measure: COMBO,
        aim: Aim::AtLeast(5),
    },
    Medal {
        id: "marathon",
        title: text::MEDAL_MARATHON,
        task: text::MEDAL_MARATHON_TASK,
        metal: Metal::Silver,
        mode: "marathon",
        measure: MARATHON_LINES,
        aim: Aim::AtLeast(150),
    },
    Medal {
        id: "sprint",
        title: text::MEDAL_SPRINT,
        task: text::MEDAL_SPRINT_TASK,
        metal: Metal::Silver,
        mode: "sprint",
        measure: SPRINT,
        aim: Aim::Within(120),
    },
    Medal {
        id: "ultra",
        title: text::MEDAL_ULTRA,
        task: text::MEDAL_ULTRA_TASK,
        metal: Metal::Silver,
        mode: "daily",
        measure: ULTRA,
        aim: Aim::AtLeast(20_000),
    },
    Medal {
        id: "perfect-clear",
        title: text::MEDAL_PERFECT_CLEAR,
        task: text::MEDAL_PERFECT_CLEAR_TASK,
        metal: Metal::Gold,
        mode: "endless",
        measure: PERFECT_CLEAR,
        aim: Aim::AtLeast(4),
    },
    Medal {
        id: "master",
        title: text::MEDAL_MASTER,
        task: text::MEDAL_MASTER_TASK,
        metal: Metal::Gold,
        mode: "cpu",
        measure: CPU_BEATEN,
        aim: Aim::AtLeast(5),
    },
    Medal {
        id: "fast-sprint",
        title: text::MEDAL_FAST_SPRINT,
        task: text::MEDAL_FAST_SPRINT_TASK,
        metal: Metal::Gold,
        mode: "sprint",
        measure: SPRINT,
        aim: Aim::Within(45),
    },
];
