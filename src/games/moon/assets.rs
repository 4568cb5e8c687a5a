//! The sheets and sounds, and where each sprite lies on its sheet.

use super::sky;
use crate::{
    games::{RESULT_PICTURE, ResultArt},
    raster::{Ramp, Rect, Sheet, Sprite, palette::*, sheet},
    rules::{
        Ending,
        moon::{Opponent, Phase, Side, Wildcard},
    },
    synth::{Sounds, sounds},
};

pub static SOUNDS: Sounds = sounds!("moon/effects.txt");

pub static LOGO: Sheet = sheet!("moon/logo.png");
pub static MARQUEE: Sheet = sheet!("moon/marquee.png");
pub static STAMPS: Sheet = sheet!("moon/stamps.png");
pub static BOARDS: Sheet = sheet!("moon/boards.png");
pub static MEDAL_PICTURES: Sheet = sheet!("moon/medals.png");
pub static MENU_FACES: Sheet = sheet!("moon/menu-cards.png");
pub static MENU_PANEL: Sheet = sheet!("moon/menu-panel.png");
pub const RESULT_ART: ResultArt =
    ResultArt { room: &BACKDROP, furniture: &RESULT_FURNITURE, scenes: &RESULT_SCENES, numerals: &NUMERALS };
static RESULT_FURNITURE: Sheet = sheet!("moon/result-furniture.png");
pub static LATER_PAGE: Sheet = sheet!("moon/result-page.png");
static RESULT_SCENES: Sheet = sheet!("moon/result-scenes.png");
static NUMERALS: Sheet = sheet!("moon/result-numerals.png");
pub static BACKDROP: Sheet = sheet!("moon/backdrop.png");
pub static MINIATURE_GROUND: Sheet = sheet!("moon/miniature.png");
/// A star that has no card on it.
pub static EMPTY_STAR: Sheet = sheet!("moon/socket.png");
pub static DOUBLE_STAR: Sheet = sheet!("moon/socket-double.png");
pub static GREAT_MOON: Sheet = sheet!("moon/great-moon.png");
pub static ACTORS: Sheet = sheet!("moon/actors.png");
static STARS: Sheet = sheet!("moon/stars.png");
static LARGE_STARS: Sheet = sheet!("moon/stars-large.png");
static GLOWS: Sheet = sheet!("moon/glows.png");
static CARDS: Sheet = sheet!("moon/cards.png");
static SMALL_MOONS: Sheet = sheet!("moon/ring.png");
static TINY_MOONS: Sheet = sheet!("moon/pips.png");
static PORTRAITS: Sheet = sheet!("moon/faces.png");
static WILDCARDS: Sheet = sheet!("moon/wildcards.png");
static CLOUDS: Sheet = sheet!("moon/clouds.png");
static HEARTS: Sheet = sheet!("moon/hearts.png");
static ENDINGS: Sheet = sheet!("moon/endings.png");

/// The side of a cell of [`CARDS`].
pub const CARD_CELL: i32 = 54;
/// The rows of [`CARDS`], as percentages of a card at rest.
pub const CARD_SIZES: [i32; 5] = [100, 105, 110, 117, 125];

/// A card is a frame with a face on top.
#[derive(Clone, Copy, Debug)]
pub enum CardLayer {
    Face(Phase),
    /// Its shape shows who owns the card.
    Frame(Option<Side>),
    Back,
    /// The frame of a card that was laid before the game, until somebody takes it.
    Laid,
    Glow,
}

impl CardLayer {
    /// Its whole cell, in one of the [`CARD_SIZES`].
    pub fn cell(self, row: i32) -> Sprite<'static> {
        let column = match self {
            Self::Face(phase) => phase.index() as i32,
            Self::Frame(None) => 8,
            Self::Frame(Some(Side::Player)) => 9,
            Self::Frame(Some(Side::Moon)) => 10,
            Self::Back => 11,
            Self::Laid => 12,
            Self::Glow => return GLOWS.cell(CARD_CELL, CARD_CELL, 0, row),
        };
        CARDS.cell(CARD_CELL, CARD_CELL, column, row)
    }

    /// The painted size nearest to `percent`, without its clear margin, which would take time to draw.
    pub fn sprite(self, percent: i32) -> Sprite<'static> {
        let row = (0..).zip(CARD_SIZES).min_by_key(|(_, size)| (size - percent).abs()).map_or(0, |(row, _)| row);
        let margin_at_rest = match self {
            Self::Face(_) => 13,
            Self::Frame(Some(Side::Moon)) | Self::Glow => 3,
            Self::Frame(_) | Self::Back | Self::Laid => 6,
        };
        // Each size up has a pixel less of margin.
        let painted = Rect::new(0, 0, CARD_CELL, CARD_CELL).inset(margin_at_rest - row);
        self.cell(row).part(painted)
    }
}

/// A column of the sheet of portraits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mood {
    #[default]
    Calm,
    Thinking,
    Glad,
    Upset,
    Smug,
    Worried,
    Shocked,
}

/// The colours that a side's frames are painted in.
pub const fn ramp(side: Side) -> Ramp {
    match side {
        Side::Player => CYANS,
        Side::Moon => REDS,
    }
}

pub fn small_moon(phase: Phase) -> Sprite<'static> {
    SMALL_MOONS.cell(18, 18, phase.index() as i32, 0)
}

pub fn tiny_moon(phase: Phase) -> Sprite<'static> {
    TINY_MOONS.cell(7, 7, phase.index() as i32, 0)
}

/// A side's face, in a round against `opponent`.
pub fn face(opponent: Opponent, side: Side, mood: Mood) -> Sprite<'static> {
    let is_red = side == Side::Moon && sky::is_eclipsed(opponent);
    PORTRAITS.cell(44, 44, mood as i32, side.index() as i32 + i32::from(is_red))
}

/// One of the stars that a level earns.
pub fn star(is_held: bool) -> Sprite<'static> {
    STARS.cell(13, 13, is_held.into(), 0)
}

pub fn large_star(is_held: bool) -> Sprite<'static> {
    LARGE_STARS.cell(27, 27, is_held.into(), 0)
}

/// A wildcard, or the empty place of one.
pub fn wildcard(wildcard: Option<Wildcard>) -> Sprite<'static> {
    WILDCARDS.cell(30, 30, wildcard.map_or(Wildcard::ALL.len() as i32, |wildcard| wildcard as i32), 0)
}

/// Over the star that a side has saved for itself.
pub fn cloud(side: Side) -> Sprite<'static> {
    CLOUDS.cell(44, 40, side.index() as i32, 0)
}

/// One of a voyage's lives.
pub fn heart(is_left: bool) -> Sprite<'static> {
    HEARTS.cell(13, 12, (!is_left).into(), 0)
}

pub fn ending(ending: Ending) -> Sprite<'static> {
    ENDINGS.cell(RESULT_PICTURE.w, RESULT_PICTURE.h, ending as i32, 0)
}
