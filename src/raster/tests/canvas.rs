//! Clipping and moving a canvas.

use crate::raster::{Color, Frame, Rect};

#[test]
fn nested_canvases_clip_and_move_together() {
    let mut frame = Frame::default();
    let mut canvas = frame.canvas();
    let mut outer = canvas.within(Rect::new(630, -2, 50, 4));
    outer.shifted(8, 0).fill(Rect::new(0, -100, 1000, 1000), Color(1));
    let painted: Vec<usize> = (0..frame.pixels().len()).filter(|&at| frame.pixels()[at] == 1).collect();
    assert_eq!(painted, [638, 639, 1278, 1279]);
}
