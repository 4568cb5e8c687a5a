//! The fonts' measurements.

use crate::raster::Font;

#[test]
fn capitals_are_as_tall_as_each_font_says() {
    for font in [Font::Small, Font::Body, Font::Large, Font::Bold] {
        let glyph = font.glyph('H');
        let inked: Vec<i32> = (glyph.top..).zip(&glyph.rows).filter(|(_, row)| **row != 0).map(|(y, _)| y).collect();
        assert_eq!(inked, Vec::from_iter(0..font.height()), "{font:?}");
    }
}
