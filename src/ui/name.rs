//! Showing a player's name, which may be long and in any script.

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use crate::raster::{Canvas, Rect, TextStyle};

/// Draws `name` halfway down `area`, aligned as `style` says, and never wider.
pub fn draw(canvas: &mut Canvas, name: &str, area: Rect, style: TextStyle) {
    canvas.label(&fit(name, area.w, style), area, style);
}

/// `name` as it is shown in `width`, for use in a sentence.
pub fn fit(name: &str, width: i32, style: TextStyle) -> String {
    Some(style.shorten(&shown(name), width)).filter(|short| style.width(short) <= width).unwrap_or_default()
}

/// As much of the end of `name` as fits in `width`, for a field that is being typed in.
pub fn fit_end(name: &str, width: i32, style: TextStyle) -> String {
    let mut end = shown(name);
    while style.width(&end) > width {
        end.remove(0);
    }
    end
}

/// `name` less what a reader sees as its last character.
pub fn without_last(name: &str) -> &str {
    name.grapheme_indices(true).next_back().map_or(name, |(start, _)| &name[..start])
}

/// One character for each that a reader sees, so that an emoji built of several shows as one box.
pub fn shown(name: &str) -> String {
    name.graphemes(true).filter_map(|cluster| cluster.nfc().next()).collect()
}
