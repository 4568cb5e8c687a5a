//! The paintings, in the order in which `scripts/art/paintings_shades.py` paints them, and how far each is restored.

use crate::{
    rules::shades::STAGES,
    text::{Message, shades as text},
};

pub struct Painting {
    pub name: Message,
    /// A sentence for its card.
    pub note: Message,
    /// The stages that restore it. Each must have at least one of the [`STROKES`].
    pub stages: u32,
}

/// The brush strokes in which colour comes back.
pub const STROKES: u32 = 120;

const fn painting(name: Message, note: Message, stages: u32) -> Painting {
    Painting { name, note, stages }
}

pub const PAINTINGS: [Painting; 9] = [
    painting(text::PAINTING_BALLOONS, text::PAINTING_BALLOONS_NOTE, 12),
    painting(text::PAINTING_KOI, text::PAINTING_KOI_NOTE, 24),
    painting(text::PAINTING_LIGHTHOUSE, text::PAINTING_LIGHTHOUSE_NOTE, 36),
    painting(text::PAINTING_TULIPS, text::PAINTING_TULIPS_NOTE, 48),
    painting(text::PAINTING_FOX, text::PAINTING_FOX_NOTE, 60),
    painting(text::PAINTING_HARBOUR, text::PAINTING_HARBOUR_NOTE, 80),
    painting(text::PAINTING_AURORA, text::PAINTING_AURORA_NOTE, 100),
    painting(text::PAINTING_PEACOCK, text::PAINTING_PEACOCK_NOTE, STROKES),
    painting(text::PAINTING_CHAMELEON, text::PAINTING_CHAMELEON_NOTE, STAGES as u32),
];
/// The stages of any games add up to restore the paintings before this one. It takes all of one game's.
pub const MASTERPIECE: usize = PAINTINGS.len() - 1;

/// One painting, with so many of its stages cleared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Work {
    pub index: usize,
    pub done: u32,
}

impl Work {
    pub fn whole(index: usize) -> Self {
        Self { index, done: PAINTINGS[index].stages }
    }

    /// The paintings before the masterpiece, once `total` stages have been cleared in all.
    pub fn series(total: u32) -> impl Iterator<Item = Self> {
        let mut left = total;
        (0..MASTERPIECE).map(move |index| {
            let done = left.min(PAINTINGS[index].stages);
            left -= done;
            Self { index, done }
        })
    }

    /// What is being restored in a game that has `cleared` stages, which are among the `total`.
    pub fn on_easel(total: u32, cleared: usize) -> Self {
        let masterpiece = Self { index: MASTERPIECE, done: cleared as u32 };
        Self::series(total).find(|work| !work.is_finished()).unwrap_or(masterpiece)
    }

    /// The last painting of the series that the latest `stages` of the `total` have finished.
    pub fn finished_by(stages: u32, total: u32) -> Option<Self> {
        let changes = Self::series(total.saturating_sub(stages)).zip(Self::series(total));
        changes.filter(|(before, now)| now.is_finished() && !before.is_finished()).map(|(_, now)| now).last()
    }

    pub fn painting(self) -> &'static Painting {
        &PAINTINGS[self.index]
    }

    pub fn is_finished(self) -> bool {
        self.done >= self.painting().stages
    }

    pub fn fraction(self) -> f32 {
        self.done as f32 / self.painting().stages as f32
    }

    /// How many of the [`STROKES`] have their colour.
    pub fn strokes(self) -> u32 {
        self.done * STROKES / self.painting().stages
    }

    pub fn a_stage_ago(self) -> Self {
        Self { done: self.done.saturating_sub(1), ..self }
    }
}
