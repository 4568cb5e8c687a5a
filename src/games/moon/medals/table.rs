//! The medals, in the order in which `scripts/art/medals_moon.py` paints them, and what they measure.

use crate::{
    games::{Aim, Measure, Medal, Metal},
    text::moon as text,
};

pub const LEVEL: Measure = Measure("level");
/// Its cards.
pub const CYCLE: Measure = Measure("cycle");
pub const WINNING_CYCLE: Measure = Measure("winning-cycle");
pub const STOLEN: Measure = Measure("stolen");
pub const STOLEN_FROM_THE_MOON: Measure = Measure("stolen-from-the-moon");
pub const DAILY: Measure = Measure("daily");
pub const DUEL: Measure = Measure("duel");
/// Its points, against the Moon.
pub const MOVE: Measure = Measure("move");
/// A level won with no wildcard spent.
pub const LEVEL_UNAIDED: Measure = Measure("level-unaided");
pub const ENDLESS_LEAD: Measure = Measure("endless-lead");

pub const TABLE: &[Medal] = &[
    Medal {
        id: "first-win",
        title: text::MEDAL_FIRST_WIN,
        task: text::MEDAL_FIRST_WIN_TASK,
        metal: Metal::Bronze,
        mode: "campaign",
        measure: LEVEL,
        aim: Aim::Once,
    },
    Medal {
        id: "cycle",
        title: text::MEDAL_CYCLE,
        task: text::MEDAL_CYCLE_TASK,
        metal: Metal::Bronze,
        mode: "campaign",
        measure: CYCLE,
        aim: Aim::AtLeast(3),
    },
    Medal {
        id: "steal",
        title: text::MEDAL_STEAL,
        task: text::MEDAL_STEAL_TASK,
        metal: Metal::Bronze,
        mode: "campaign",
        measure: STOLEN,
        aim: Aim::AtLeast(2),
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
        id: "duel",
        title: text::MEDAL_DUEL,
        task: text::MEDAL_DUEL_TASK,
        metal: Metal::Bronze,
        mode: "duel",
        measure: DUEL,
        aim: Aim::Once,
    },
    Medal {
        id: "half-way",
        title: text::MEDAL_HALF_WAY,
        task: text::MEDAL_HALF_WAY_TASK,
        metal: Metal::Silver,
        mode: "campaign",
        measure: LEVEL,
        aim: Aim::AtLeast(5),
    },
    Medal {
        id: "big-move",
        title: text::MEDAL_BIG_MOVE,
        task: text::MEDAL_BIG_MOVE_TASK,
        metal: Metal::Silver,
        mode: "endless",
        measure: MOVE,
        aim: Aim::AtLeast(12),
    },
    Medal {
        id: "no-wildcards",
        title: text::MEDAL_NO_WILDCARDS,
        task: text::MEDAL_NO_WILDCARDS_TASK,
        metal: Metal::Silver,
        mode: "campaign",
        measure: LEVEL_UNAIDED,
        aim: Aim::AtLeast(7),
    },
    Medal {
        id: "big-steal",
        title: text::MEDAL_BIG_STEAL,
        task: text::MEDAL_BIG_STEAL_TASK,
        metal: Metal::Silver,
        mode: "campaign",
        measure: STOLEN_FROM_THE_MOON,
        aim: Aim::AtLeast(6),
    },
    Medal {
        id: "campaign",
        title: text::MEDAL_CAMPAIGN,
        task: text::MEDAL_CAMPAIGN_TASK,
        metal: Metal::Gold,
        mode: "campaign",
        measure: LEVEL,
        aim: Aim::AtLeast(10),
    },
    Medal {
        id: "full-cycle",
        title: text::MEDAL_FULL_CYCLE,
        task: text::MEDAL_FULL_CYCLE_TASK,
        metal: Metal::Gold,
        mode: "campaign",
        measure: WINNING_CYCLE,
        aim: Aim::AtLeast(8),
    },
    Medal {
        id: "endless",
        title: text::MEDAL_ENDLESS,
        task: text::MEDAL_ENDLESS_TASK,
        metal: Metal::Gold,
        mode: "endless",
        measure: ENDLESS_LEAD,
        aim: Aim::AtLeast(10),
    },
];
