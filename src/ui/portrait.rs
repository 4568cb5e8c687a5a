//! The players' drawn faces.

use crate::{
    raster::{Canvas, Point, Rect, Sheet, Sprite, sheet},
    text::{Message, faces as text},
};

/// A column for each of [`TABLE`], with the large picture over the small.
static SHEET: Sheet = sheet!("console/portraits.png");

/// Each id, which is stored and so never changes, and its name. The guest comes last.
const TABLE: &[(&str, Message)] = &[
    ("fox", text::PORTRAIT_FOX),
    ("owl", text::PORTRAIT_OWL),
    ("cat", text::PORTRAIT_CAT),
    ("frog", text::PORTRAIT_FROG),
    ("panda", text::PORTRAIT_PANDA),
    ("bunny", text::PORTRAIT_BUNNY),
    ("penguin", text::PORTRAIT_PENGUIN),
    ("bat", text::PORTRAIT_BAT),
    ("ghost", text::PORTRAIT_GHOST),
    ("robot", text::PORTRAIT_ROBOT),
    ("alien", text::PORTRAIT_ALIEN),
    ("dragon", text::PORTRAIT_DRAGON),
    ("moon", text::PORTRAIT_MOON),
    ("gran", text::PORTRAIT_GRAN),
    ("captain", text::PORTRAIT_CAPTAIN),
    ("poppy", text::PORTRAIT_POPPY),
    ("ace", text::PORTRAIT_ACE),
    ("pilot", text::PORTRAIT_PILOT),
    ("dj", text::PORTRAIT_DJ),
    ("wizard", text::PORTRAIT_WIZARD),
    ("guest", text::PORTRAIT_GUEST),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    /// For a row of a table, or the bar.
    Small,
    /// For a card.
    Large,
}

impl Size {
    pub const fn side(self) -> i32 {
        match self {
            Self::Small => 12,
            Self::Large => 32,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Portrait(usize);

impl Portrait {
    /// How many there are to choose from.
    pub const COUNT: usize = TABLE.len() - 1;
    /// A silhouette, which no player can choose.
    pub const GUEST: Self = Self(Self::COUNT);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    /// The portrait called `id`. Without such a one, a player's `number` picks one, so that players differ.
    pub fn of(id: Option<&str>, number: usize) -> Self {
        Self::all().find(|portrait| Some(portrait.id()) == id).unwrap_or(Self(number % Self::COUNT))
    }

    /// The face of an opponent that is not a person.
    pub fn bot() -> Self {
        Self::of(Some("robot"), 0)
    }

    pub fn id(self) -> &'static str {
        TABLE[self.0].0
    }

    pub fn name(self) -> Message {
        TABLE[self.0].1
    }

    /// Draws a square tile with its top left corner `at` a point.
    pub fn draw(self, canvas: &mut Canvas, at: Point, size: Size) {
        canvas.sprite(self.sprite(size), at);
    }

    /// Draws the large tile over `area`, whose side should be a whole number of times its own.
    pub fn draw_enlarged(self, canvas: &mut Canvas, area: Rect) {
        canvas.sprite_stretched(self.sprite(Size::Large), area);
    }

    fn sprite(self, size: Size) -> Sprite<'static> {
        let top = if size == Size::Large { 0 } else { Size::Large.side() };
        SHEET.part(Rect::new(self.0 as i32 * Size::Large.side(), top, size.side(), size.side()))
    }
}
