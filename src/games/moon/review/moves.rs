//! One of the reviewed side's cards, and what is known about it.

use crate::{
    games::review::{Grade, Topic},
    raster::palette::*,
    rules::moon::{
        Round, Wildcard,
        bot::appraisal::{Appraisal, Prospect},
        scoring::Haul,
    },
    text::moon as text,
    ui::theme::Icon,
};

/// The least [loss](Appraisal::loss) of each grade. In a close game, a point is about 17.
const GRADES: [(u32, Grade); 4] = [(150, Grade::Blunder), (75, Grade::Mistake), (30, Grade::Slip), (5, Grade::Good)];

/// In the order of [`Move::topics`].
pub const TOPICS: &[Topic] = &[
    Topic { name: text::TOPIC_ROBBED, icon: Icon::Warning, color: RED },
    Topic { name: text::CHAIN_STEAL, icon: Icon::Star, color: GOLD },
    Topic { name: text::TOPIC_WILDCARD, icon: Icon::Plus, color: PINK },
];

pub struct Move {
    /// The round as the card was about to be played, with any wildcard spent.
    pub round: Round,
    pub slot: usize,
    pub node: usize,
    pub wildcard: Option<Wildcard>,
    pub is_steal: bool,
    /// What the other side's next card scored, and whether that was a Chain Steal.
    pub reply: u32,
    pub was_robbed: bool,
    pub appraisal: Option<Appraisal>,
}

impl Move {
    pub fn topics(&self) -> [bool; 3] {
        [self.was_robbed, self.is_steal, self.wildcard.is_some()]
    }

    pub fn haul(&self, prospect: Prospect) -> Haul {
        self.round.preview(self.round.turn(), prospect.slot, prospect.node).unwrap_or_default()
    }
}

pub fn grade(appraisal: Appraisal) -> Grade {
    GRADES.into_iter().find(|&(least, _)| appraisal.loss >= least).map_or(Grade::Best, |(_, grade)| grade)
}

/// A prospect's chances, to the nearest per cent.
pub fn percent(prospect: Prospect) -> u32 {
    (prospect.chances + 5) / 10
}
