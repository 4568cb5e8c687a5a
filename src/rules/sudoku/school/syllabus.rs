//! The lessons, in the order in which they are taught.

use serde::{Deserialize, Serialize};

use crate::rules::{
    Invalid,
    sudoku::{
        Rating,
        logic::{
            Effort,
            Technique::{self, *},
        },
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Chapter {
    Singles,
    Crossings,
    Sets,
    Fish,
    Links,
    Wings,
    Uniqueness,
    Fins,
    Chains,
    AlmostLocked,
    Forcing,
}

struct Entry {
    technique: Technique,
    chapter: Chapter,
    /// A position is set only once every step rated lower has been taken, so that the pattern is no padded simpler one.
    floor: u8,
    /// Of looking for the technique once, or of setting out on a look that counts its own work.
    cost: Effort,
    /// Other names under which the solver knows instances of this technique.
    kin: &'static [Technique],
}

const fn lesson(technique: Technique, chapter: Chapter, floor: u8, cost: Effort) -> Entry {
    Entry { technique, chapter, floor, cost, kin: &[] }
}

const ONE_DIGIT_CHAINS: &[Technique] = &[Skyscraper, Kite, TurbotFish, EmptyRectangle, ThreeLinks, XChain];

const SYLLABUS: &[Entry] = &[
    lesson(LastDigit, Chapter::Singles, 0, 1),
    lesson(HiddenSingle, Chapter::Singles, 0, 1),
    lesson(NakedSingle, Chapter::Singles, 0, 1),
    lesson(Pointing, Chapter::Crossings, 25, 3),
    lesson(Claiming, Chapter::Crossings, 25, 3),
    lesson(NakedPair, Chapter::Sets, 25, 4),
    lesson(HiddenPair, Chapter::Sets, 25, 5),
    lesson(NakedTriple, Chapter::Sets, 35, 6),
    lesson(HiddenTriple, Chapter::Sets, 35, 8),
    lesson(NakedQuad, Chapter::Sets, 40, 10),
    lesson(HiddenQuad, Chapter::Sets, 40, 12),
    lesson(XWing, Chapter::Fish, 31, 3),
    lesson(Swordfish, Chapter::Fish, 35, 5),
    lesson(Jellyfish, Chapter::Fish, 40, 8),
    lesson(Skyscraper, Chapter::Links, 40, 50),
    lesson(Kite, Chapter::Links, 40, 50),
    Entry { kin: &[Skyscraper, Kite], ..lesson(TurbotFish, Chapter::Links, 40, 50) },
    Entry { kin: &[TurbotFish], ..lesson(EmptyRectangle, Chapter::Links, 40, 50) },
    lesson(ThreeLinks, Chapter::Links, 44, 90),
    lesson(XyWing, Chapter::Wings, 40, 25),
    lesson(XyzWing, Chapter::Wings, 40, 25),
    lesson(WWing, Chapter::Wings, 40, 8),
    lesson(WxyzWing, Chapter::Wings, 45, 35),
    lesson(WideWing, Chapter::Wings, 56, 75),
    lesson(UniqueRectangle, Chapter::Uniqueness, 40, 25),
    lesson(UniqueLoop, Chapter::Uniqueness, 40, 25),
    lesson(Bug, Chapter::Uniqueness, 40, 3),
    lesson(FinnedXWing, Chapter::Fins, 40, 5),
    lesson(FinnedSwordfish, Chapter::Fins, 44, 5),
    lesson(FinnedJellyfish, Chapter::Fins, 44, 5),
    Entry { kin: ONE_DIGIT_CHAINS, ..lesson(XChain, Chapter::Chains, 58, 150) },
    lesson(XyChain, Chapter::Chains, 62, 150),
    Entry { kin: ONE_DIGIT_CHAINS, ..lesson(AlternatingChain, Chapter::Chains, 69, 600) },
    lesson(AlsXz, Chapter::AlmostLocked, 62, 10),
    lesson(AlsXyWing, Chapter::AlmostLocked, 62, 10),
    lesson(Nishio, Chapter::Forcing, 58, 10),
    lesson(CellChain, Chapter::Forcing, 69, 10),
    lesson(UnitChain, Chapter::Forcing, 69, 10),
    lesson(DynamicChain, Chapter::Forcing, 69, 10),
];

/// One lesson. It is stored as its id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Subject(usize);

impl Subject {
    pub const FIRST: Self = Self(0);

    pub fn all() -> impl ExactSizeIterator<Item = Self> {
        (0..SYLLABUS.len()).map(Self)
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::all().find(|subject| subject.id() == id)
    }

    /// The lesson that teaches `technique`.
    pub fn of(technique: Technique) -> Self {
        Self::all().find(|subject| subject.technique() == technique).unwrap_or(Self::FIRST)
    }

    /// Its place in the course.
    pub const fn index(self) -> usize {
        self.0
    }

    pub const fn id(self) -> &'static str {
        self.technique().id()
    }

    pub const fn technique(self) -> Technique {
        SYLLABUS[self.0].technique
    }

    pub const fn chapter(self) -> Chapter {
        SYLLABUS[self.0].chapter
    }

    /// Whether its answer is a digit to write, and not a note to cross out.
    pub const fn places_a_digit(self) -> bool {
        self.technique().is_single()
    }

    pub(super) const fn floor(self) -> Rating {
        Rating(SYLLABUS[self.0].floor)
    }

    pub(super) const fn cost(self) -> Effort {
        SYLLABUS[self.0].cost
    }

    /// Its technique, and then the special cases of that.
    pub(super) fn accepted(self) -> impl Iterator<Item = Technique> {
        let own = self.technique();
        [own].into_iter().chain(SYLLABUS[self.0].kin.iter().copied().filter(move |&kin| kin != own))
    }
}

impl TryFrom<String> for Subject {
    type Error = Invalid;

    fn try_from(id: String) -> Result<Self, Invalid> {
        Self::from_id(&id).ok_or_else(|| Invalid::new(format!("there is no lesson {id:?}")))
    }
}

impl From<Subject> for String {
    fn from(subject: Subject) -> Self {
        subject.id().into()
    }
}
