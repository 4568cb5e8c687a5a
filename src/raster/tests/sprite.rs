//! Laying sprites on a frame.

use crate::raster::{
    Color, Frame, Image, Point, Rect, SCREEN, WIDTH,
    rows::{self, over},
    stretches::Coverage,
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
        rows::lay(&mut row, &source, coverage);
        assert_eq!(row, Vec::from_iter(source.iter().map(|&source| over(0x20_C040, source))));
    }
}

#[test]
fn rows_of_any_length_are_blended_as_their_pixels_would_be() {
    let scrambled = |at: u32| at.wrapping_mul(2_654_435_761);
    for (length, alpha) in (0..14).flat_map(|length| [0, 1, 127, 128, 254, 255].map(|alpha| (length, alpha))) {
        let under = Vec::from_iter((0..length).map(|at| scrambled(at + 50) & 0xFF_FFFF));
        let (source, color) = (Vec::from_iter((0..length).map(scrambled)), Color(0xF0_1080));
        let opacity = |top: u32| (((!top >> 24) * (u32::from(alpha) + 1)) >> 8) as u8;
        let check = |lay: &dyn Fn(&mut [u32]), mix: &dyn Fn(Color, u32) -> Color| {
            let mut row = under.clone();
            lay(&mut row);
            assert_eq!(row, Vec::from_iter(under.iter().zip(&source).map(|(&under, &top)| mix(Color(under), top).0)));
        };
        check(&|row| rows::tint(row, color, alpha), &|under, _| under.mix(color, alpha));
        check(&|row| rows::lay_faded(row, &source, alpha), &|under, top| under.mix(Color(top), opacity(top)));
        check(&|row| rows::lay_shape(row, &source, color, alpha), &|under, top| under.mix(color, opacity(top)));
        let stencil = Vec::from_iter(source.iter().map(|top| top & 0xFF_FFFF | ((top >> 31) * 0xFF00_0000)));
        let stencilled = |under: Color, top: u32| if top >> 31 == 0 { under.mix(color, alpha) } else { under };
        check(&|row| rows::lay_stencil(row, &stencil, color, alpha), &stencilled);
    }
}

#[test]
fn a_hole_or_a_veil_shows_wherever_it_is_in_a_sprite_of_any_width() {
    let (mut frame, under) = (Frame::default(), 0x20_C040);
    for (width, transparency) in (1..=50).flat_map(|width| [(width, 255), (width, 90)]) {
        // Row `y` has one at column `y`, and the last row has none.
        let pixel = |at: u32| (u32::from(at % width == at / width) * transparency) << 24 | at;
        let pixels = Vec::from_iter((0..width * (width + 1)).map(pixel));
        frame.canvas().fill(SCREEN, Color(under));
        frame.canvas().sprite(image(width as i32, &pixels).whole(), Point::default());
        let expected = Vec::from_iter(pixels.iter().map(|&pixel| over(under, pixel)));
        assert_eq!(corner(&frame, width as usize, width as usize + 1), expected, "{width}");
    }
}

#[test]
fn any_part_of_a_wide_sprite_is_laid_as_its_pixels_would_be() {
    let (width, under) = (300, 0x20_C040);
    let transparency = |at: u32| [0, 255, 255, 0, [0, 255][at as usize % 2], 90][(at / 37 + at / 300) as usize % 6];
    let pixels = Vec::from_iter((0..4 * width as u32).map(|at| transparency(at) << 24 | at));
    let picture = image(width, &pixels);
    for (left, shift) in [(0, 0), (5, 3), (16, -40), (131, -1), (0, 500)] {
        let mut frame = Frame::default();
        frame.canvas().fill(SCREEN, Color(under));
        frame.canvas().sprite(picture.whole().part(Rect::new(left, 1, 160, 3)), Point::new(shift, -1));
        let expected = (0..3 * WIDTH).map(|at| match (at % WIDTH - shift, at / WIDTH) {
            (x @ 0..160, y @ 0..2) => over(under, pixels[((y + 2) * width + left + x) as usize]),
            _ => under,
        });
        assert_eq!(corner(&frame, WIDTH as usize, 3), Vec::from_iter(expected), "{left} {shift}");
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
fn a_clipped_nine_slice_is_a_part_of_the_whole() {
    let area = Rect::new(2, 1, 14, 12);
    for transparencies in [[0, 0, 0], [0, 255, 90]] {
        let panel = image(7, &Vec::from_iter((0..49).map(|at| transparencies[at as usize % 3] << 24 | (at + 1) << 2)));
        let mut whole = Frame::default();
        whole.canvas().nine_slice(panel.whole(), 3, area);
        for window in (0..17).flat_map(|x| [1, 2, 9].map(|w| Rect::new(x, x / 2, w, 5))) {
            let mut part = Frame::default();
            part.canvas().clipped(window).nine_slice(panel.whole(), 3, area);
            let shown = |(at, pixel): (i32, u32)| if window.contains(Point::new(at % 20, at / 20)) { pixel } else { 0 };
            assert_eq!(
                corner(&part, 20, 14),
                Vec::from_iter((0..).zip(corner(&whole, 20, 14)).map(shown)),
                "{window:?}"
            );
        }
    }
}

#[test]
fn doubling_repeats_each_pixel_exactly() {
    let mut frame = Frame::default();
    frame.canvas().sprite_stretched(image(3, &[1, 2, 3]).whole(), Rect::new(0, 0, 6, 2));
    assert_eq!(corner(&frame, 6, 2), [1, 1, 2, 2, 3, 3, 1, 1, 2, 2, 3, 3]);
}
