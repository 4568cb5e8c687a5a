//! What a review marks, besides the costliest turns.

use crate::{
    games::review::Topic,
    raster::palette::*,
    rules::sudoku::review::{Analysis, Basis},
    text::sudoku_review as text,
    ui::theme::Icon,
};

#[derive(Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Flag {
    Stall,
    Early,
    Mistake,
    Hint,
}

impl Flag {
    pub const ALL: [Self; 4] = [Self::Stall, Self::Early, Self::Mistake, Self::Hint];

    pub fn marks(self, analysis: &Analysis, index: usize) -> bool {
        let (turn, basis) = (&analysis.turns()[index], analysis.findings().get(index).and_then(|found| found.basis));
        match self {
            Self::Stall => analysis.is_stall(turn),
            Self::Early => matches!(basis, Some(Basis::HardStep | Basis::Leap)) && !turn.was_hinted,
            Self::Mistake => matches!(basis, Some(Basis::Wrong(_))),
            Self::Hint => turn.was_hinted,
        }
    }
}

/// In the order of [`Flag::ALL`].
pub const TOPICS: &[Topic] = &[
    Topic { name: text::STALLS, icon: Icon::Clock, color: SKY },
    Topic { name: text::EARLY_DIGITS, icon: Icon::Right, color: CREAM },
    Topic { name: text::MISTAKES, icon: Icon::Cross, color: PINK },
    Topic { name: text::HINTS, icon: Icon::Bulb, color: LIME },
];
