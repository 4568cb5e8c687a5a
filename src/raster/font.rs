//! The pixel fonts, rasterised by `fontdue` at their native sizes, a page at a time as they are first needed.

use std::sync::OnceLock;

use super::geometry::Rect;
use crate::deflated::{self, Bytes};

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

/// As in `scripts/subset-fonts`, which cuts the pages.
const SYLLABLES_A_PAGE: usize = 196;
/// One of lone letters, and then the syllables.
const HANGUL_PAGES: usize = 1 + ('힣' as usize - '가' as usize + 1).div_ceil(SYLLABLES_A_PAGE);

/// Glyphs, sorted by character.
type Page = Vec<(char, Glyph)>;

struct Face {
    ascii: Vec<Glyph>,
    latin: Page,
    hangul: [OnceLock<Page>; HANGUL_PAGES],
    missing: Glyph,
}

fn hangul_page(character: char) -> Option<usize> {
    match character {
        'ㄱ'..='ㅣ' => Some(0),
        '가'..='힣' => Some(1 + (character as usize - '가' as usize) / SYLLABLES_A_PAGE),
        _ => None,
    }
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
    #[inline]
    pub(super) fn glyph(self, character: char) -> &'static Glyph {
        let face = self.face();
        face.ascii.get(character as usize).or_else(|| self.find(character)).unwrap_or(&face.missing)
    }

    pub fn has(self, character: char) -> bool {
        self.find(character).is_some()
    }

    fn find(self, character: char) -> Option<&'static Glyph> {
        let face = self.face();
        // Not every face has a true minus.
        let character = if character == '−' { '–' } else { character };
        face.ascii.get(character as usize).or_else(|| {
            let page = hangul_page(character).map_or(&face.latin, |number| {
                face.hangul[number].get_or_init(|| self.rasterise_page(&parse(self.files().1, number)))
            });
            page.binary_search_by_key(&character, |(known, _)| *known).ok().map(|index| &page[index].1)
        })
    }

    #[inline(always)]
    fn face(self) -> &'static Face {
        static FACES: [OnceLock<Face>; 4] = [const { OnceLock::new() }; 4];
        FACES[self as usize].get_or_init(|| self.load())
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

    /// Its Latin font, and its collection of pages of Hangul.
    fn files(self) -> (&'static [u8], &'static Bytes) {
        macro_rules! files {
            ($face:literal) => {{
                static HANGUL: Bytes = Bytes::new(|| deflated::read!("fonts/", $face, "-Hangul.ttc"));
                (include_bytes!(concat!("../../fonts/", $face, ".ttf")), &HANGUL)
            }};
        }
        match self {
            Self::Small => files!("Galmuri7"),
            Self::Body => files!("Galmuri9"),
            Self::Large => files!("Galmuri11"),
            Self::Bold => files!("Galmuri11-Bold"),
        }
    }

    fn load(self) -> Face {
        let font = parse(self.files().0, 0);
        let printable = |character: char| match character {
            'G' => self.redrawn_g().unwrap_or_else(|| self.rasterise(&font, character)),
            _ if character.is_control() => Glyph::default(),
            _ => self.rasterise(&font, character),
        };
        Face {
            ascii: ('\0'..='\x7F').map(printable).collect(),
            latin: self.rasterise_page(&font),
            hangul: [const { OnceLock::new() }; HANGUL_PAGES],
            missing: self.missing_glyph(),
        }
    }

    /// All that `font` has beyond ASCII.
    fn rasterise_page(self, font: &fontdue::Font) -> Page {
        let characters = font.chars().keys().filter(|known| !known.is_ascii());
        let mut page = Page::from_iter(characters.map(|&known| (known, self.rasterise(font, known))));
        page.sort_by_key(|(known, _)| *known);
        page
    }

    fn rasterise(self, font: &fontdue::Font, character: char) -> Glyph {
        // Galmuri is exactly crisp at one pixel more than its capitals.
        let (metrics, coverage) = font.rasterize(character, (self.height() + 1) as f32);
        let bits = |row: &[u8]| row.iter().rev().fold(0, |bits, &ink| bits << 1 | u32::from(ink > 127));
        Glyph {
            left: metrics.xmin,
            top: self.height() - metrics.ymin - metrics.height as i32,
            width: metrics.width as i32,
            advance: metrics.advance_width.round() as i32,
            rows: coverage.chunks(metrics.width.max(1)).map(bits).collect(),
        }
    }
}

fn parse(file: &[u8], page: usize) -> fontdue::Font {
    let settings = fontdue::FontSettings { collection_index: page as u32, ..Default::default() };
    fontdue::Font::from_bytes(file, settings).expect("the embedded font has that page")
}
