//! What a game supplies for its menu: a table of cards, and their art.

use crate::{
    raster::{Color, Rect, Sheet, palette::*},
    text::Message,
};

/// The size of one card in a game's sheet of them.
pub const MENU_CARD: Rect = Rect::new(0, 0, 96, 140);
/// The size of the panel under the cards.
pub const MENU_PANEL: Rect = Rect::new(0, 0, 568, 106);
/// Where the board that records are written on, and the player's plate beside it, lie in a game's sheet of boards.
pub const RECORDS_BOARD: Rect = Rect::new(0, 0, 520, 272);
pub const RECORDS_PLATE: Rect = Rect::new(RECORDS_BOARD.right(), 0, 96, 126);

pub struct Menu {
    /// At most five, since the console puts Continue before them. Each mode is on exactly one.
    pub cards: &'static [MenuCard],
    /// A [`MENU_CARD`] for Continue, then one for each of `cards`.
    pub faces: &'static Sheet,
    /// A blank [`MENU_PANEL`] in the game's materials.
    pub panel: &'static Sheet,
    /// A blank [`RECORDS_BOARD`] and [`RECORDS_PLATE`] in the same.
    pub boards: &'static Sheet,
    pub inks: Inks,
}

pub struct MenuCard {
    pub title: Message,
    /// The ids of its modes. The first is offered until the player chooses another.
    pub modes: &'static [&'static str],
}

impl MenuCard {
    pub const fn new(title: Message, modes: &'static [&'static str]) -> Self {
        Self { title, modes }
    }
}

/// The colours in which the console writes on the cards and the panel.
#[derive(Clone, Copy)]
pub struct Inks {
    pub heading: Color,
    pub body: Color,
    /// For what matters less.
    pub quiet: Color,
    /// The rim of a choice that is not in hand, and the ground of one that is.
    pub rule: Color,
    pub marker: Color,
}

impl Inks {
    pub const ON_PAPER: Self = Self { heading: CRIMSON, body: COCOA, quiet: WALNUT, rule: TAN, marker: GOLD };

    pub const fn on_dark(heading: Color, marker: Color) -> Self {
        Self { heading, body: WHITE, quiet: CLOUD, rule: MIST, marker }
    }
}
