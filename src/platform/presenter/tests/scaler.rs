//! The scaled picture, against the geometry that it stands for.

use super::support::{SIZES, Window, fitted, frame_of, noise, points};
use crate::{
    arcade::{Presentation, Scaling},
    platform::placement::Placement,
    raster::{Color, Frame, Point, Rect, SCREEN},
};

const WHITE: Color = Color(0xFF_FFFF);

fn colour_at(frame: &Frame, at: Point) -> Color {
    Color(if SCREEN.contains(at) { frame.pixels()[(at.y * SCREEN.w + at.x) as usize] } else { 0 })
}

#[test]
fn off_the_seams_a_pixel_is_exactly_the_one_that_the_pointer_is_on() {
    let frame = noise();
    for (index, (width, height)) in (0..).zip(SIZES) {
        for (turn, scaling) in (0..).zip(Scaling::ALL) {
            let presentation = Presentation { scaling, margin: index % 3, ..fitted((index + turn) % 4) };
            let placement = Placement::new(width, height, presentation);
            let window = Window::showing(&frame, placement);
            for at in points(placement.window).step_by(7) {
                let under = placement.on_turned(Rect::new(at.x, at.y, 1, 1));
                if !placement.picture.contains(at) || under.w * under.h == 1 {
                    assert_eq!(window.at(at), colour_at(&frame, placement.to_frame(at)), "{at:?} in {placement:?}");
                }
            }
        }
    }
}

#[test]
fn every_pixel_is_the_mean_of_what_it_covers() {
    let frame = noise();
    for (width, height) in SIZES.into_iter().chain([(224, 168), (180, 180)]) {
        let placement = Placement::new(width, height, fitted(0));
        let (window, picture) = (Window::showing(&frame, placement), placement.picture);
        let shares = |at: i32, picture: i32, frame: i32| {
            let [start, end] = [at, at + 1].map(|edge| f64::from(edge * frame) / f64::from(picture));
            (start as i32..end.ceil() as i32)
                .map(move |pixel| (pixel, (end.min((pixel + 1).into()) - start.max(pixel.into())) / (end - start)))
        };
        for at in points(picture).step_by(11) {
            let mut mean = [0.0; 3];
            for (y, down) in shares(at.y - picture.y, picture.h, SCREEN.h) {
                for (x, across) in shares(at.x - picture.x, picture.w, SCREEN.w) {
                    let levels = colour_at(&frame, Point::new(x, y)).channels();
                    mean.iter_mut().zip(levels).for_each(|(sum, level)| *sum += f64::from(level) * down * across);
                }
            }
            // Each of the two passes rounds its weights and its result.
            let is_near = |(level, mean): (u8, f64)| (f64::from(level) - mean).abs() < 2.0;
            assert!(window.at(at).channels().into_iter().zip(mean).all(is_near), "{at:?} in {placement:?}");
        }
    }
}

#[test]
fn no_stroke_is_wider_than_its_neighbour() {
    const APART: i32 = 8;
    let frame = frame_of(|at| if at.x % APART == APART / 2 { WHITE } else { Color(0) });
    for (width, height) in SIZES {
        let placement = Placement::new(width, height, fitted(0));
        let window = Window::showing(&frame, placement);
        for x in (APART / 2..SCREEN.w).step_by(APART as usize) {
            let around = Rect { h: 1, ..placement.on_window(Rect::new(x - 1, 100, 3, 1)) };
            let ink: f64 = points(around).map(|at| f64::from(window.at(at).channels()[1]) / 255.0).sum();
            let scale = f64::from(placement.picture.w) / f64::from(SCREEN.w);
            assert!((ink - scale).abs() < 0.01, "the stroke at {x} is {ink} wide in {placement:?}");
        }
    }
}

#[test]
fn a_flat_colour_fills_the_picture_exactly_in_any_window() {
    let colour = Color(0xFF_017F);
    let frame = frame_of(|_| colour);
    for (index, (width, height)) in (0..).zip(SIZES.into_iter().chain([(1, 1), (2, 900), (3000, 3), (33, 17)])) {
        let placement = Placement::new(width, height, Presentation { margin: 15, ..fitted(index % 4) });
        let window = Window::showing(&frame, placement);
        let expected = |at| if placement.picture.contains(at) { colour } else { Color(0) };
        assert!(points(placement.window).all(|at| window.at(at) == expected(at)), "{placement:?}");
    }
}
