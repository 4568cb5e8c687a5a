//! Scanlines, at whole scales and between them.

use std::f64::consts::TAU;

use super::support::{Window, fitted, frame_of};
use crate::{
    arcade::Presentation,
    platform::{placement::Placement, presenter::scanlines::darkness},
    raster::{Color, HEIGHT, Point},
};

fn lined(height: i32) -> Placement {
    Placement::new(2 * height, height, Presentation { scanlines: true, ..fitted(0) })
}

/// How strongly the light varies this many times down the picture, as a share of its mean.
fn ripple(darkness: &[u8], cycles: usize) -> f64 {
    let light: Vec<_> = darkness.iter().map(|&dark| (1.0 - f64::from(dark) / 256.0).powf(2.2)).collect();
    let mean = light.iter().sum::<f64>() / light.len() as f64;
    let part = |wave: fn(f64) -> f64| {
        let at_row = |(row, lit): (usize, &f64)| (lit - mean) * wave(TAU * (cycles * row) as f64 / light.len() as f64);
        light.iter().enumerate().map(at_row).sum::<f64>()
    };
    2.0 * part(f64::sin).hypot(part(f64::cos)) / light.len() as f64 / mean
}

#[test]
fn at_a_whole_scale_the_lowest_third_of_each_row_is_dark() {
    let frame = frame_of(|_| Color(0xFF_8040));
    for (times, dark_rows) in [(1, 0), (2, 1), (3, 1), (6, 2)] {
        let placement = lined(times * HEIGHT);
        let window = Window::showing(&frame, placement);
        for y in 0..placement.picture.h {
            let expected = if y % times < times - dark_rows { 0xFF_8040 } else { 0x9F_5028 };
            assert_eq!(window.at(Point::new(placement.picture.x, y)), Color(expected), "row {y} at {times} times");
        }
    }
}

#[test]
fn between_whole_scales_they_make_no_bands() {
    for height in (2 * HEIGHT..6 * HEIGHT).step_by(37).chain([768, 800, 899, 900, 1050, 1058, 1079, 1081]) {
        let darkness = darkness(lined(height));
        let lines = if height < 900 { height / 2 } else { HEIGHT } as usize;
        assert!(ripple(&darkness, lines) > 0.2, "there are not {lines} lines in {height} rows");
        for cycles in 1..HEIGHT as usize * 9 / 10 {
            assert!(ripple(&darkness, cycles) < 0.01, "{cycles} bands in {height} rows");
        }
    }
}
