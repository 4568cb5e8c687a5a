//! The colours of a diagram that differ between the two boards.

use crate::{
    games::sudoku::view::parts::Tint,
    raster::{Color, palette::*},
};

pub struct Inks {
    pub unit: Tint,
    pub region: Tint,
    /// The pattern, and then the two parts that may stand apart from it.
    pub patterns: [Tint; 3],
    pub removal: Tint,
    /// Whether those cells have a line round them too. A tint strong enough for a dark board would drown its notes.
    pub has_rims: bool,
    pub answer: Color,
    pub strike: Color,
    pub cross: Color,
    /// One for each branch of a forcing chain in turn.
    pub arrows: [Color; 4],
}

impl Inks {
    pub const LIGHT: Self = Self {
        unit: (WHITE, 190),
        region: (GOLD, 120),
        patterns: [(LIME, 170), (SKY, 130), (GOLD, 150)],
        removal: (BLUSH, 150),
        has_rims: false,
        answer: FERN,
        strike: WINE,
        cross: CRIMSON,
        arrows: [VIOLET, TEAL, NAVY, ORANGE],
    };

    pub const DARK: Self = Self {
        unit: (MIST, 85),
        region: (ORANGE, 95),
        patterns: [(GREEN, 60), (SKY, 70), (GOLD, 65)],
        removal: (RED, 70),
        has_rims: true,
        answer: LIME,
        strike: BLUSH,
        cross: BLUSH,
        arrows: [PINK, CYAN, WHITE, ORANGE],
    };
}
