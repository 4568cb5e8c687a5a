//! What the room says when it refuses something.

use crate::{
    rules::{
        TICKS_PER_SECOND,
        blocks::{
            fumen::{FumenError, MOST_PAGES},
            practice::PracticeRefusal,
        },
    },
    text::blocks_practice as text,
};

const REMARK_TICKS: u32 = 4 * TICKS_PER_SECOND;

/// Its words, and the ticks for which they stay.
#[derive(Default)]
pub struct Remark(Option<(String, u32)>);

impl Remark {
    /// Says nothing where the refusal's sound is enough.
    pub fn about(refusal: PracticeRefusal) -> Self {
        let words = match refusal {
            PracticeRefusal::FullRow => text::FULL_ROW.into(),
            PracticeRefusal::Fumen(FumenError::NotFound) => text::NO_FUMEN.into(),
            PracticeRefusal::Fumen(FumenError::OldVersion) => text::OLD_FUMEN.into(),
            PracticeRefusal::Fumen(FumenError::TooLong(bytes)) => text::LongFumen { bytes }.text(),
            PracticeRefusal::Fumen(FumenError::TooManyPages) => text::ManyPages { pages: MOST_PAGES }.text(),
            PracticeRefusal::Fumen(FumenError::CutShort(page)) => text::CutFumen { page }.text(),
            PracticeRefusal::Fumen(FumenError::Damaged(page)) => text::DamagedFumen { page }.text(),
            PracticeRefusal::Fumen(FumenError::OffTheField(page)) => text::TallFumen { page }.text(),
            _ => return Self::default(),
        };
        Self(Some((words, REMARK_TICKS)))
    }

    pub fn words(&self) -> Option<&str> {
        self.0.as_ref().map(|(words, _)| words.as_str())
    }

    pub fn tick(&mut self) {
        self.0.take_if(|(_, ticks)| {
            *ticks -= 1;
            *ticks == 0
        });
    }
}
