//! A backdrop is a faithful copy, and is painted no more than it must be.

use crate::raster::{Backdrop, Canvas, Color, Frame, Point, Rect, SCREEN};

#[test]
fn it_is_painted_again_only_for_another_key_or_contrast() {
    let (backdrop, mut frame) = (Backdrop::default(), Frame::default());
    let shown = [(1, 'a', false), (2, 'a', false), (3, 'b', false), (4, 'b', true), (5, 'b', true)].map(
        |(color, key, is_high_contrast)| {
            let paint = |canvas: &mut Canvas| canvas.fill(SCREEN, Color(color));
            backdrop.draw(key, &mut frame.canvas().in_high_contrast(is_high_contrast), paint);
            frame.pixels()[0]
        },
    );
    assert_eq!(shown, [1, 1, 3, 4, 4]);
}

#[test]
fn it_is_shifted_and_clipped_as_if_painted_in_place() {
    let paint = |canvas: &mut Canvas| {
        canvas.fill(SCREEN, Color(1));
        canvas.plot(Point::new(20, 30), Color(2));
    };
    let (mut copied, mut painted, window) = (Frame::default(), Frame::default(), Rect::new(9, 5, 40, 40));
    Backdrop::default().draw((), &mut copied.canvas().shifted(-4, 7).clipped(window), paint);
    paint(&mut painted.canvas().shifted(-4, 7).clipped(window));
    assert!(copied == painted && copied.pixels().contains(&2));
}
