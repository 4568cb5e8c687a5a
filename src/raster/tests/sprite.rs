//! Laying sprites on a frame.

use crate::raster::{
    Frame, Image, Point, Rect, WIDTH,
    image::Coverage,
    sprite::{lay_row, over},
};

fn image(width: i32, pixels: &[u32]) -> Image {
    Image::new(width, pixels.into())
}

fn corner(frame: &Frame, w: usize, h: usize) -> Vec<u32> {
    frame.pixels().chunks(WIDTH as usize).take(h).flat_map(|row| row[..w].to_vec()).collect()
}

#[test]
fn a_sprite_is_clipped_and_keeps_its_holes() {
    let mut frame = Frame::default();
    let picture = image(3, &[1, 2, 3, 4, 0xFF00_0005, 6]);
    frame.canvas().sprite(picture.whole(), Point::new(-1, -1));
    assert_eq!(corner(&frame, 3, 2), [0, 6, 0, 0, 0, 0]);
}

#[test]
fn rows_of_any_length_and_coverage_are_laid_as_their_pixels_would_be() {
    let kinds = [
        (Coverage::Solid, &[0][..]),
        (Coverage::Holes, &[0, 255, 255]),
        (Coverage::Translucent, &[0, 255, 0, 90, 200]),
    ];
    for ((coverage, transparencies), length) in
        kinds.into_iter().flat_map(|kind| (0..40).map(move |length| (kind, length)))
    {
        let source: Vec<u32> =
            (0..length).map(|at| transparencies[at * at / 11 % transparencies.len()] << 24 | 0xF0_1080).collect();
        let mut row = vec![0x20_C040; length];
        lay_row(&mut row, &source, coverage);
        assert_eq!(row, Vec::from_iter(source.iter().map(|&source| over(0x20_C040, source))));
    }
}

#[test]
fn a_nine_slice_keeps_corners_and_stretches_the_rest() {
    let mut frame = Frame::default();
    let panel = image(3, &[1, 2, 3, 4, 5, 6, 7, 8, 9]);
    frame.canvas().nine_slice(panel.whole(), 1, Rect::new(0, 0, 4, 4));
    assert_eq!(corner(&frame, 4, 4), [1, 2, 2, 3, 4, 5, 5, 6, 4, 5, 5, 6, 7, 8, 8, 9]);
}

#[test]
fn doubling_repeats_each_pixel_exactly() {
    let mut frame = Frame::default();
    frame.canvas().sprite_stretched(image(3, &[1, 2, 3]).whole(), Rect::new(0, 0, 6, 2));
    assert_eq!(corner(&frame, 6, 2), [1, 1, 2, 2, 3, 3, 1, 1, 2, 2, 3, 3]);
}
