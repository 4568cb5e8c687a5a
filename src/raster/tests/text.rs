//! Wrapping and shortening text.

use crate::raster::{Color, Font, TextStyle};

const STYLE: TextStyle = TextStyle::new(Font::Body, Color(1));

#[test]
fn wrapping_breaks_at_spaces_and_newlines() {
    let width = STYLE.width("one two");
    assert_eq!(STYLE.wrap("one two three\n\nsix", width), ["one two", "three", "", "six"]);
}

#[test]
fn no_wrapped_line_is_too_wide_and_no_letter_is_lost() {
    let text = "a café of incomprehensibilities, and more";
    for width in 12..200 {
        let lines = STYLE.wrap(text, width);
        assert!(lines.iter().all(|line| STYLE.width(line) <= width), "{lines:?} at {width}");
        assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
    }
}

#[test]
fn shortened_text_fits() {
    let short = STYLE.shorten("a rather long name for a gamepad", 80);
    assert!(short.ends_with("...") && STYLE.width(&short) <= 80, "{short}");
}
