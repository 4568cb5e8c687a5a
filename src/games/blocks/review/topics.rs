//! What a review marks, besides the costliest pieces.

use crate::{games::review::Topic, raster::palette::*, text::blocks_review as text, ui::theme::Icon};

/// In the order of [`Flag::ALL`](crate::rules::blocks::review::Flag::ALL).
pub const TOPICS: &[Topic] = &[
    Topic { name: text::MISSED_SPINS, icon: Icon::Bulb, color: PINK },
    Topic { name: text::MISSED_PERFECT_CLEARS, icon: Icon::Star, color: CREAM },
    Topic { name: text::FINESSE_FAULTS, icon: Icon::Plus, color: LIME },
    Topic { name: text::HESITATIONS, icon: Icon::Clock, color: SKY },
];
