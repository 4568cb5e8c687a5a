//! Wrapping and shortening text.

use super::proofs::{self, Misfit};
use crate::raster::{Color, Font, Frame, Point, Rect, TextStyle};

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

#[test]
fn proofs_tell_text_that_is_clipped_spills_or_overlaps_from_text_that_fits() {
    let (mut frame, style) = (Frame::default(), TextStyle::new(Font::Body, Color(0xFF_FFFF)));
    let mut canvas = frame.canvas();
    let proofs = proofs::of(|| {
        canvas.label("fits", Rect::new(0, 0, 60, 12), style);
        canvas.text("over it", Point::new(8, 2), style);
        canvas.fill(Rect::new(0, 0, 60, 14), Color(1));
        canvas.text("on a cover", Point::new(0, 2), style);
        canvas.label("much too wide", Rect::new(0, 20, 30, 12), style);
        canvas.paragraph("one\ntwo", Rect::new(0, 40, 60, 12), style);
        canvas.text("off the edge", Point::new(620, 80), style);
        canvas.fill(Rect::new(20, 100, 1, 12), Color(1));
        canvas.text("across a rim", Point::new(0, 100), style);
    });
    let misfits = Vec::from_iter(proofs.iter().map(|proof| proof.misfit.clone()));
    let (overlaps, spills) = (Some(Misfit::Overlaps("fits".into())), Some(Misfit::Spills));
    assert_eq!(misfits, [None, overlaps, None, spills.clone(), None, spills, Some(Misfit::Clipped), None]);
    assert_eq!([0, 7].map(|line| proofs[line].is_on_plain_ground), [true, false]);
}

#[test]
fn hangul_stands_off_from_a_digit() {
    assert_eq!(STYLE.width("6이"), STYLE.width("이6") + 1);
}
