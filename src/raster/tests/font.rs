//! The fonts' measurements.

use super::proofs::lacking_glyphs;
use crate::raster::Font;

#[test]
fn capitals_are_as_tall_as_each_font_says() {
    for font in [Font::Small, Font::Body, Font::Large, Font::Bold] {
        let glyph = font.glyph('H');
        let inked: Vec<i32> = (glyph.top..).zip(&glyph.rows).filter(|(_, row)| **row != 0).map(|(y, _)| y).collect();
        assert_eq!(inked, Vec::from_iter(0..font.height()), "{font:?}");
    }
}

#[test]
fn every_font_has_the_syllables_of_names_and_says_when_it_lacks_one() {
    assert_eq!(lacking_glyphs("ㄱㅣ가김민준힝 뷁Ж"), "뷁Ж");
}

#[test]
fn hangul_is_no_taller_than_capitals() {
    for font in [Font::Small, Font::Body, Font::Large, Font::Bold] {
        for glyph in "가를훨쀼".chars().map(|syllable| font.glyph(syllable)) {
            assert!(glyph.top >= 0 && glyph.bounds().bottom() <= font.height(), "{font:?}");
        }
    }
}
