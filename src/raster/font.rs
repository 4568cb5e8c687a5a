//! The pixel fonts, rasterised once by `fontdue` at their native sizes.

use std::sync::OnceLock;

use super::geometry::Rect;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    /// Capitals 7 pixels high: small print, and never anything that play needs.
    Small,
    /// Capitals 9 pixels high: sentences and menus.
    Body,
    /// Capitals 11 pixels high: figures.
    Large,
    /// Capitals 11 pixels high, heavy: headings and tiles.
    Bold,
}

/// A character's pixels, relative to the pen at the top of the capitals.
#[derive(Default)]
pub(super) struct Glyph {
    pub left: i32,
    pub top: i32,
    pub width: i32,
    pub advance: i32,
    /// One bit a pixel, the leftmost in bit 0.
    pub rows: Vec<u32>,
}

impl Glyph {
    pub fn bounds(&self) -> Rect {
        Rect::new(self.left, self.top, self.width, self.rows.len() as i32)
    }
}

struct Face {
    ascii: Vec<Glyph>,
    /// Sorted by character.
    others: Vec<(char, Glyph)>,
    missing: Glyph,
}

impl Font {
    /// The height of a capital letter.
    pub const fn height(self) -> i32 {
        match self {
            Self::Small => 7,
            Self::Body => 9,
            Self::Large | Self::Bold => 11,
        }
    }

    /// The distance from one line of a paragraph to the next.
    pub const fn line_height(self) -> i32 {
        self.height() + 4
    }

    /// The glyph for `character`, or a small box if the font lacks it.
    pub(super) fn glyph(self, character: char) -> &'static Glyph {
        static FACES: [OnceLock<Face>; 4] = [const { OnceLock::new() }; 4];
        let face = FACES[self as usize].get_or_init(|| self.load());
        // Not every face has a true minus.
        let character = if character == '−' { '–' } else { character };
        face.ascii.get(character as usize).unwrap_or_else(|| {
            let found = face.others.binary_search_by_key(&character, |(known, _)| *known);
            found.map_or(&face.missing, |index| &face.others[index].1)
        })
    }

    /// A box with a dot in it, which no letter or digit looks like.
    fn missing_glyph(self) -> Glyph {
        let width = self.height() - 2;
        let sides = 1 | 1 << (width - 1);
        let row = |y| match y {
            _ if y == 0 || y == self.height() - 1 => (1 << width) - 1,
            _ if y == self.height() / 2 => sides | 1 << (width / 2),
            _ => sides,
        };
        let rows = (0..self.height()).map(row).collect();
        Glyph { left: 0, top: 0, width, advance: width + 1, rows }
    }

    /// Galmuri's G differs from its 6 by a pixel or two. These have a hook, a bar and a foot.
    fn redrawn_g(self) -> Option<Glyph> {
        let picture = match self {
            Self::Small => ".###. #...# #.... #..## #...# #...# .####",
            Self::Body => ".####. #....# #..... #..... #..### #....# #....# #...## .###.#",
            Self::Large => return None,
            Self::Bold => {
                ".######. ######## ##....## ##...... ##...... ##..#### ##..#### ##....## ##...### ######## .####.##"
            }
        };
        let bits = |row: &str| row.bytes().rev().fold(0, |bits, pixel| bits << 1 | u32::from(pixel == b'#'));
        let width = picture.find(' ')? as i32;
        Some(Glyph { left: 0, top: 0, width, advance: width + 1, rows: picture.split(' ').map(bits).collect() })
    }

    fn load(self) -> Face {
        let file: &[u8] = match self {
            Self::Small => include_bytes!("../../fonts/Galmuri7.ttf"),
            Self::Body => include_bytes!("../../fonts/Galmuri9.ttf"),
            Self::Large => include_bytes!("../../fonts/Galmuri11.ttf"),
            Self::Bold => include_bytes!("../../fonts/Galmuri11-Bold.ttf"),
        };
        let font =
            fontdue::Font::from_bytes(file, fontdue::FontSettings::default()).expect("the embedded font is a TTF");
        let rasterise = |character| {
            // Galmuri is exactly crisp at one pixel more than its capitals.
            let (metrics, coverage) = font.rasterize(character, (self.height() + 1) as f32);
            let bits = |row: &[u8]| row.iter().rev().fold(0, |bits, &ink| bits << 1 | u32::from(ink > 127));
            let rows: Vec<u32> = coverage.chunks(metrics.width.max(1)).map(bits).collect();
            Glyph {
                left: metrics.xmin,
                top: self.height() - metrics.ymin - metrics.height as i32,
                width: metrics.width as i32,
                advance: metrics.advance_width.round() as i32,
                rows,
            }
        };
        let printable = |character: char| match character {
            'G' => self.redrawn_g().unwrap_or_else(|| rasterise(character)),
            _ if character.is_control() => Glyph::default(),
            _ => rasterise(character),
        };
        let mut others: Vec<_> =
            font.chars().keys().filter(|known| !known.is_ascii()).map(|&known| (known, rasterise(known))).collect();
        others.sort_by_key(|(known, _)| *known);
        Face { ascii: ('\0'..='\x7F').map(printable).collect(), others, missing: self.missing_glyph() }
    }
}
