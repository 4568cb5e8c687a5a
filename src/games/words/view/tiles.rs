//! Tiles and keys, in each size and with each mark.

use crate::{
    games::words::{
        assets::{BLANKS, TILES},
        info::settings::HIGH_CONTRAST,
        layout::tiles as layout,
    },
    raster::{Canvas, Color, Font, Point, Rect, Sprite, TextStyle, palette::*},
    rules::words::{Mark, Word},
    settings::Settings,
};

/// How a tile looks: a row of both sheets. An exact mark is square, a present one round and an absent one sunk.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Face {
    Empty,
    Plain,
    Absent,
    Present,
    Exact,
    PresentInBlue,
    ExactInOrange,
}

impl Face {
    /// The face of a letter that is marked, or not yet.
    pub fn of(mark: Option<Mark>, settings: &Settings) -> Self {
        match (mark, settings.is_on(&HIGH_CONTRAST)) {
            (None, _) => Self::Plain,
            (Some(Mark::Absent), _) => Self::Absent,
            (Some(Mark::Present), false) => Self::Present,
            (Some(Mark::Present), true) => Self::PresentInBlue,
            (Some(Mark::Exact), false) => Self::Exact,
            (Some(Mark::Exact), true) => Self::ExactInOrange,
        }
    }

    pub fn ink(self) -> Color {
        match self {
            Self::Empty | Self::Absent => MIST,
            Self::Plain | Self::Present => COCOA,
            Self::Exact | Self::ExactInOrange | Self::PresentInBlue => VOID,
        }
    }

    /// The same colour in the shared text.
    pub fn square(self) -> char {
        match self {
            Self::Empty | Self::Plain | Self::Absent => '⬛',
            Self::Present => '🟨',
            Self::Exact => '🟩',
            Self::PresentInBlue => '🟦',
            Self::ExactInOrange => '🟧',
        }
    }

    pub fn tile(self, letter: Option<char>) -> Sprite<'static> {
        let column = letter.map_or(26, |letter| letter as i32 - 'a' as i32);
        TILES.cell(layout::TILE, layout::TILE, column, self as i32)
    }

    pub fn blank(self, size: Size) -> Sprite<'static> {
        BLANKS.cell(layout::BLANK_CELL, layout::BLANK_CELL, size as i32, self as i32).part(size.area())
    }

    /// Draws a blank with its letter in one of the console's fonts.
    pub fn draw(self, canvas: &mut Canvas, size: Size, letter: Option<char>, at: Point) {
        canvas.sprite(self.blank(size), at);
        if let Some(letter) = letter {
            self.draw_letter(canvas, size, letter, size.area().offset(at.x, at.y));
        }
    }

    /// Only the letter, on a blank that may have been stretched to fill `place`.
    pub fn draw_letter(self, canvas: &mut Canvas, size: Size, letter: char, place: Rect) {
        let (font, top) = match size {
            Size::Key => (Font::Bold, layout::KEY_LETTER_TOP),
            Size::Small => (Font::Body, layout::SMALL_LETTER_TOP),
            Size::Tiny => (Font::Small, layout::TINY_LETTER_TOP),
        };
        let (style, mut bytes) = (TextStyle::new(font, self.ink()), [0; 4]);
        let capital = letter.to_ascii_uppercase().encode_utf8(&mut bytes);
        canvas.text(capital, place.origin().offset((place.w - style.width(capital)) / 2, top), style);
    }

    /// A mark too small for a letter, on a dark ground. It keeps its shape: a square, a ring or a dash.
    pub fn draw_pip(self, canvas: &mut Canvas, pip: Rect) {
        match self {
            Self::Exact => canvas.fill(pip, GREENS.base),
            Self::ExactInOrange => canvas.fill(pip, ORANGE),
            Self::Present | Self::PresentInBlue => {
                canvas.fill_rounded(pip, if self == Self::Present { GOLD } else { CYANS.base });
                canvas.fill(Rect::around(pip.center(), 2 - pip.w % 2, 2 - pip.h % 2), VOID);
            }
            Self::Empty | Self::Plain | Self::Absent => canvas.fill(Rect { y: pip.center().y, h: 1, ..pip }, IRIS),
        }
    }
}

/// The sizes below a full tile: the columns of the sheet of blanks.
#[derive(Clone, Copy)]
pub enum Size {
    Key,
    Small,
    Tiny,
}

impl Size {
    const fn area(self) -> Rect {
        match self {
            Self::Key => layout::KEY,
            Self::Small => layout::SMALL,
            Self::Tiny => layout::TINY,
        }
    }
}

/// Draws a marked word in small tiles, from its top left corner.
pub fn draw_small_word(canvas: &mut Canvas, word: Word, marks: &[Mark], at: Point, settings: &Settings) {
    for ((place, letter), &mark) in (0..).zip(word.letters()).zip(marks) {
        let at = at.offset(place * layout::SMALL_PITCH, 0);
        Face::of(Some(mark), settings).draw(canvas, Size::Small, Some(letter), at);
    }
}

/// The same without marks.
pub fn draw_plain_word(canvas: &mut Canvas, word: Word, at: Point) {
    draw_word_on(canvas, word, Face::Plain, at);
}

/// The same with one `face` under every letter.
pub fn draw_word_on(canvas: &mut Canvas, word: Word, face: Face, at: Point) {
    for (place, letter) in (0..).zip(word.letters()) {
        face.draw(canvas, Size::Small, Some(letter), at.offset(place * layout::SMALL_PITCH, 0));
    }
}

/// Draws a marked word in full tiles, from the middle of its top edge.
pub fn draw_word(canvas: &mut Canvas, word: Word, faces: impl IntoIterator<Item = Face>, at: Point) {
    let tiles = word.letters().zip(faces).map(|(letter, face)| face.tile(Some(letter)));
    draw_row(canvas, word.len(), tiles, at);
}

/// Draws a row of `length` full tiles, from the middle of its top edge.
pub fn draw_row<'a>(canvas: &mut Canvas, length: usize, tiles: impl IntoIterator<Item = Sprite<'a>>, at: Point) {
    let left = at.offset(-layout::span(length) / 2, 0);
    for (place, tile) in (0..).zip(tiles) {
        canvas.sprite(tile, left.offset(place * layout::TILE_PITCH, 0));
    }
}
