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

#[test]
fn only_the_parts_that_have_changed_are_painted_again() {
    let (backdrop, mut frame, painted) = (Backdrop::default(), Frame::default(), std::cell::Cell::new(0));
    let shown = [('a', [1, 2]), ('a', [1, 2]), ('a', [1, 3]), ('b', [1, 3])].map(|(key, colors)| {
        let paint_part = |&(x, color): &(i32, u32), canvas: &mut Canvas| {
            painted.set(painted.get() + 1);
            canvas.plot(Point::new(x, 0), Color(color));
        };
        let (parts, paint) = ([(0, colors[0]), (1, colors[1])], |canvas: &mut Canvas| canvas.fill(SCREEN, Color(9)));
        backdrop.draw_with_parts(key, &parts, &mut frame.canvas(), paint, paint_part);
        (painted.take(), frame.pixels()[..3].to_vec())
    });
    assert_eq!(shown, [(2, vec![1, 2, 9]), (0, vec![1, 2, 9]), (1, vec![1, 3, 9]), (2, vec![1, 3, 9])]);
}
