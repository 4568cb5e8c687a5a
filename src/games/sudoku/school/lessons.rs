//! The table of lessons, and what the school keeps for each player.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::{
    games::{
        Memory,
        course::{Course, Lesson, Marks},
        sudoku::{ideas, wording},
    },
    rules::sudoku::{
        logic::Technique,
        school::{Chapter, School, Subject},
    },
    text::{Message, sudoku_school as text},
};

const QUICK: [u16; 3] = [3, 6, 10];
const SLOW: [u16; 3] = [1, 3, 5];

static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| Subject::all().map(describe).collect());
pub static COURSE: LazyLock<Course> = LazyLock::new(|| Course { title: text::MODE, lessons: &LESSONS });

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Learning {
    pub marks: Marks,
}

impl Memory for Learning {}

impl Learning {
    /// With all that this visit has added. Adding the same visit again changes nothing.
    pub fn after(&self, school: &School) -> Self {
        let mut marks = self.marks.clone();
        school.best_runs().iter().for_each(|(&subject, &run)| marks.note(lesson_of(subject), run));
        Self { marks }
    }
}

pub fn lesson_of(subject: Subject) -> &'static Lesson {
    &LESSONS[subject.index()]
}

fn describe(subject: Subject) -> Lesson {
    Lesson {
        id: subject.id(),
        chapter: chapter(subject.chapter()),
        title: wording::technique(subject.technique()),
        about: ideas::of(subject.technique()),
        goal: if subject.places_a_digit() { text::GOAL_PLACE } else { text::GOAL_REMOVE },
        runs: if subject.places_a_digit() { QUICK } else { SLOW },
    }
}

fn chapter(chapter: Chapter) -> Message {
    match chapter {
        Chapter::Singles => text::CHAPTER_SINGLES,
        Chapter::Crossings => text::CHAPTER_CROSSINGS,
        Chapter::Sets => text::CHAPTER_SETS,
        Chapter::Fish => text::CHAPTER_FISH,
        Chapter::Links => text::CHAPTER_LINKS,
        Chapter::Wings => text::CHAPTER_WINGS,
        Chapter::Uniqueness => text::CHAPTER_UNIQUENESS,
        Chapter::Fins => text::CHAPTER_FINS,
        Chapter::Chains => text::CHAPTER_CHAINS,
        Chapter::AlmostLocked => text::CHAPTER_ALMOST_LOCKED,
        Chapter::Forcing => text::CHAPTER_FORCING,
    }
}

pub fn how_to_spot(technique: Technique) -> Message {
    match technique {
        Technique::LastDigit => text::SPOT_LAST_DIGIT,
        Technique::HiddenSingle => text::SPOT_HIDDEN_SINGLE,
        Technique::NakedSingle => text::SPOT_NAKED_SINGLE,
        Technique::Pointing => text::SPOT_POINTING,
        Technique::Claiming => text::SPOT_CLAIMING,
        Technique::NakedPair => text::SPOT_NAKED_PAIR,
        Technique::HiddenPair => text::SPOT_HIDDEN_PAIR,
        Technique::NakedTriple => text::SPOT_NAKED_TRIPLE,
        Technique::HiddenTriple => text::SPOT_HIDDEN_TRIPLE,
        Technique::NakedQuad => text::SPOT_NAKED_QUAD,
        Technique::HiddenQuad => text::SPOT_HIDDEN_QUAD,
        Technique::XWing => text::SPOT_X_WING,
        Technique::Swordfish => text::SPOT_SWORDFISH,
        Technique::Jellyfish => text::SPOT_JELLYFISH,
        Technique::Skyscraper => text::SPOT_SKYSCRAPER,
        Technique::Kite => text::SPOT_KITE,
        Technique::TurbotFish => text::SPOT_TURBOT_FISH,
        Technique::EmptyRectangle => text::SPOT_EMPTY_RECTANGLE,
        Technique::ThreeLinks => text::SPOT_THREE_LINKS,
        Technique::XyWing => text::SPOT_XY_WING,
        Technique::XyzWing => text::SPOT_XYZ_WING,
        Technique::WWing => text::SPOT_W_WING,
        Technique::WxyzWing => text::SPOT_WXYZ_WING,
        Technique::WideWing => text::SPOT_WIDE_WING,
        Technique::UniqueRectangle => text::SPOT_UNIQUE_RECTANGLE,
        Technique::UniqueLoop => text::SPOT_UNIQUE_LOOP,
        Technique::Bug => text::SPOT_BUG,
        Technique::FinnedXWing => text::SPOT_FINNED_X_WING,
        Technique::FinnedSwordfish => text::SPOT_FINNED_SWORDFISH,
        Technique::FinnedJellyfish => text::SPOT_FINNED_JELLYFISH,
        Technique::XChain => text::SPOT_X_CHAIN,
        Technique::XyChain => text::SPOT_XY_CHAIN,
        Technique::AlternatingChain => text::SPOT_ALTERNATING_CHAIN,
        Technique::AlsXz => text::SPOT_ALS_XZ,
        Technique::AlsXyWing => text::SPOT_ALS_XY_WING,
        Technique::Nishio => text::SPOT_NISHIO,
        Technique::CellChain => text::SPOT_CELL_CHAIN,
        Technique::UnitChain => text::SPOT_UNIT_CHAIN,
        Technique::DynamicChain => text::SPOT_DYNAMIC_CHAIN,
    }
}
