//! The two looks of the board.

use super::{diagram::Inks, parts::Tint};
use crate::{
    games::sudoku::{assets::Shade, info::settings::DARK},
    raster::{Color, palette::*},
    settings::Settings,
};

pub struct Look {
    pub shade: Shade,
    pub margin: Color,
    pub note: Color,
    pub note_on_colour: Color,
    /// What tells coloured candidates apart, besides their colour.
    pub crayon_edge: Color,
    /// The ground of a corner mark, and its figure.
    pub corner: (Color, Color),
    /// What is about to be written, or joined.
    pub preview: Color,
    pub peer: Tint,
    pub equal: Tint,
    /// A cell that the locked highlight picks out by its notes.
    pub noted: Tint,
    /// The line round such a cell.
    pub noted_edge: Color,
    pub selected: Tint,
    pub clash: Tint,
    /// How strongly the crayons are laid on, out of 255.
    pub wash: u8,
    pub diagram: Inks,
}

impl Look {
    pub const LIGHT: Self = Self {
        shade: Shade::Light,
        margin: COCOA,
        note: DUSK,
        note_on_colour: DUSK,
        crayon_edge: INDIGO,
        corner: (WALNUT, WHITE),
        preview: RUST,
        peer: (WHITE, 135),
        equal: (GOLD, 170),
        noted: (GOLD, 90),
        noted_edge: RUST,
        selected: (CREAM, 200),
        clash: (BLUSH, 170),
        wash: 255,
        diagram: Inks::LIGHT,
    };

    pub const DARK: Self = Self {
        shade: Shade::Dark,
        margin: CLOUD,
        note: CLOUD,
        note_on_colour: WHITE,
        crayon_edge: WHITE,
        corner: (MIST, VOID),
        preview: ORANGE,
        peer: (IRIS, 70),
        equal: (RUST, 190),
        noted: (TEAL, 90),
        noted_edge: CYAN,
        selected: (IRIS, 170),
        clash: (CRIMSON, 150),
        wash: 215,
        diagram: Inks::DARK,
    };

    pub fn of(settings: &Settings) -> &'static Self {
        if settings.is_on(&DARK) { &Self::DARK } else { &Self::LIGHT }
    }
}
