use crate::raster::{Color, Font, Frame, Point, SCREEN, TextStyle, contrast::ratio, palette::*};

#[test]
fn ratios_are_the_wcags() {
    let on_white = [0, 0x76_7676, 0xFF_0000, 0xFF_FFFF].map(|ink| ratio(Color(ink), Color(0xFF_FFFF)));
    assert_eq!(on_white.map(|ratio| (ratio * 100.0).round()), [2100.0, 454.0, 400.0, 100.0]);
}

#[test]
fn in_high_contrast_any_ink_reads_at_seven_to_one_against_its_ground_or_its_plate() {
    for (ink, ground) in
        [(MIST, NIGHT), (WHITE, TEAL), (RUST, PAPER), (Color(0x77_7777), Color(0x77_7777)), (IRIS, VOID)]
    {
        let mut frame = Frame::default();
        let mut canvas = frame.canvas();
        canvas.fill(SCREEN, ground);
        canvas.in_high_contrast(true).text("H", Point::new(10, 10), TextStyle::new(Font::Body, ink));
        let [beside, stroke] = [9, 10].map(|x| Color(frame.pixels()[12 * 640 + x]));
        assert!(ratio(stroke, beside) >= 7.0, "{ink:?} on {ground:?} became {stroke:?} on {beside:?}");
    }
}
