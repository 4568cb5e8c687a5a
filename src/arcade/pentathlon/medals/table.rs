//! The medals, in the order in which `scripts/art/medals_pentathlon.py` paints them, and what they measure.

use crate::{
    games::{Aim, Measure, Medal, Metal},
    text::pentathlon as text,
};

pub const FINISHED: Measure = Measure("finished");
/// These four are points, without any head start.
pub const BEST_EVENT: Measure = Measure("best-event");
pub const WORST_EVENT: Measure = Measure("worst-event");
pub const TOTAL: Measure = Measure("total");
pub const DAILY: Measure = Measure("daily");
pub const PARTY_WON: Measure = Measure("party-won");
pub const COMEBACK: Measure = Measure("comeback");
pub const MASTER_BEATEN: Measure = Measure("master-beaten");

pub const TABLE: &[Medal] = &[
    Medal {
        id: "finish",
        title: text::MEDAL_FINISH,
        task: text::MEDAL_FINISH_TASK,
        metal: Metal::Bronze,
        mode: "solo",
        measure: FINISHED,
        aim: Aim::Once,
    },
    Medal {
        id: "good-event",
        title: text::MEDAL_GOOD_EVENT,
        task: text::MEDAL_GOOD_EVENT_TASK,
        metal: Metal::Bronze,
        mode: "solo",
        measure: BEST_EVENT,
        aim: Aim::AtLeast(600),
    },
    Medal {
        id: "tortoise",
        title: text::MEDAL_TORTOISE,
        task: text::MEDAL_TORTOISE_TASK,
        metal: Metal::Bronze,
        mode: "solo",
        measure: TOTAL,
        aim: Aim::AtLeast(1500),
    },
    Medal {
        id: "daily",
        title: text::MEDAL_DAILY,
        task: text::MEDAL_DAILY_TASK,
        metal: Metal::Bronze,
        mode: "daily",
        measure: DAILY,
        aim: Aim::AtLeast(1000),
    },
    Medal {
        id: "party",
        title: text::MEDAL_PARTY,
        task: text::MEDAL_PARTY_TASK,
        metal: Metal::Bronze,
        mode: "party",
        measure: PARTY_WON,
        aim: Aim::Once,
    },
    Medal {
        id: "hare",
        title: text::MEDAL_HARE,
        task: text::MEDAL_HARE_TASK,
        metal: Metal::Silver,
        mode: "solo",
        measure: TOTAL,
        aim: Aim::AtLeast(3000),
    },
    Medal {
        id: "all-rounder",
        title: text::MEDAL_ALL_ROUNDER,
        task: text::MEDAL_ALL_ROUNDER_TASK,
        metal: Metal::Silver,
        mode: "solo",
        measure: WORST_EVENT,
        aim: Aim::AtLeast(500),
    },
    Medal {
        id: "great-event",
        title: text::MEDAL_GREAT_EVENT,
        task: text::MEDAL_GREAT_EVENT_TASK,
        metal: Metal::Silver,
        mode: "solo",
        measure: BEST_EVENT,
        aim: Aim::AtLeast(1000),
    },
    Medal {
        id: "comeback",
        title: text::MEDAL_COMEBACK,
        task: text::MEDAL_COMEBACK_TASK,
        metal: Metal::Silver,
        mode: "party",
        measure: COMEBACK,
        aim: Aim::Once,
    },
    Medal {
        id: "cheetah",
        title: text::MEDAL_CHEETAH,
        task: text::MEDAL_CHEETAH_TASK,
        metal: Metal::Gold,
        mode: "solo",
        measure: TOTAL,
        aim: Aim::AtLeast(4500),
    },
    Medal {
        id: "master",
        title: text::MEDAL_MASTER,
        task: text::MEDAL_MASTER_TASK,
        metal: Metal::Gold,
        mode: "party",
        measure: MASTER_BEATEN,
        aim: Aim::Once,
    },
    Medal {
        id: "five-star",
        title: text::MEDAL_FIVE_STAR,
        task: text::MEDAL_FIVE_STAR_TASK,
        metal: Metal::Gold,
        mode: "solo",
        measure: WORST_EVENT,
        aim: Aim::AtLeast(900),
    },
];
