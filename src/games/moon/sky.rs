//! The campaign's skies and figures. They stay packed until a screen paints them.

use crate::{
    raster::{Sheet, Sprite, sheet},
    rules::moon::{
        Board, LEVELS, MASTER_LEVEL, Opponent,
        atlas::{self, KnownName},
    },
    text::{Message, sky as text},
};

pub const LEVELS_A_SKY: u8 = 5;
/// The size of one of [`Sky::small_figures`].
pub const SMALL_FIGURE: [i32; 2] = [156, 78];
/// How much of its board's size a small figure has, in per cent.
pub const SMALL_PERCENT: i32 = 30;

pub struct Sky {
    pub title: Message,
    pub picture: Sheet,
    /// Those of its levels, in a row.
    small_figures: Sheet,
    /// What the Moon says here when it has lost, and when it has won.
    pub concession: Message,
    pub boast: Message,
}

macro_rules! sky {
    ($name:literal, $number:literal, $title:ident, $concession:ident, $boast:ident) => {
        Sky {
            title: text::$title,
            picture: sheet!("moon/skies/", $name, ".png"),
            small_figures: sheet!("moon/figures/small-", $number, ".png"),
            concession: text::$concession,
            boast: text::$boast,
        }
    };
}

pub static SKIES: [Sky; (LEVELS / LEVELS_A_SKY) as usize] = [
    sky!("meadow", 1, MEADOW, MEADOW_CONCESSION, MEADOW_BOAST),
    sky!("sea", 2, SEA, SEA_CONCESSION, SEA_BOAST),
    sky!("forest", 3, FOREST, FOREST_CONCESSION, FOREST_BOAST),
    sky!("desert", 4, DESERT, DESERT_CONCESSION, DESERT_BOAST),
    sky!("peaks", 5, PEAKS, PEAKS_CONCESSION, PEAKS_BOAST),
    sky!("dawn", 6, DAWN, DAWN_CONCESSION, DAWN_BOAST),
];
pub static ECLIPSE: Sheet = sheet!("moon/skies/eclipse.png");

macro_rules! figures {
    ($($name:literal)+) => { [$(sheet!("moon/figures/", $name, ".png")),+] };
}

/// By level.
static FIGURES: [Sheet; LEVELS as usize] = figures![
    "window" "halo" "rowan" "twins" "wheel" "moth" "isles" "crown" "whale" "milky-way"
    "hare" "key" "boat" "owl" "serpent" "scales" "bee" "bell" "crab" "stag"
    "bridge" "hourglass" "spider" "swan" "castle" "turtle" "lyre" "wolf" "phoenix" "dragon"
];

/// Which of [`SKIES`] a level lies under.
pub fn index_of(level: u8) -> usize {
    ((level.clamp(1, LEVELS) - 1) / LEVELS_A_SKY).into()
}

pub fn levels_under(sky: usize) -> impl Iterator<Item = u8> + Clone {
    (1..=LEVELS_A_SKY).map(move |place| sky as u8 * LEVELS_A_SKY + place)
}

/// Whether this Moon ends a part of the campaign. It comes in an eclipse, with an entrance and a tune of its own.
pub fn is_eclipsed(opponent: Opponent) -> bool {
    matches!(opponent, Opponent::Level(MASTER_LEVEL | LEVELS))
}

/// None for a round that is played on the plain chart.
pub fn behind(opponent: Opponent) -> Option<&'static Sheet> {
    match opponent {
        _ if is_eclipsed(opponent) => Some(&ECLIPSE),
        Opponent::Level(level) | Opponent::Quick(level) | Opponent::Voyage(level) => {
            Some(&SKIES[index_of(level)].picture)
        }
        Opponent::Tutor => Some(&SKIES[0].picture),
        Opponent::Person | Opponent::Bot(_) | Opponent::Master | Opponent::Daily => None,
    }
}

/// A generated board has none.
pub fn figure(board: &Board) -> Option<&'static Sheet> {
    match atlas::look_up(&board.name)? {
        KnownName::Campaign { index } => FIGURES.get(index),
        KnownName::Generated { .. } => None,
    }
}

pub fn small_figure(level: u8) -> Sprite<'static> {
    let figures = &SKIES[index_of(level)].small_figures;
    figures.cell(SMALL_FIGURE[0], SMALL_FIGURE[1], ((level - 1) % LEVELS_A_SKY).into(), 0)
}
