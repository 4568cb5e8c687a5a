//! The parts of the kit that work without a screen.

use super::{
    format::{clock, stopwatch, thousands},
    picker::{neighbour, row_of},
};
use crate::raster::Rect;

#[test]
fn numbers_and_times_read_as_people_write_them() {
    assert_eq!([0, 999, 1_002_030].map(thousands), ["0", "999", "1,002,030"]);
    assert_eq!([59, 3600, 60 * 3847].map(clock), ["0:00", "1:00", "1:04:07"]);
    assert_eq!(stopwatch(60 * 247 + 15), "4:07.25");
}

#[test]
fn the_cursor_wraps_in_its_row_and_finds_the_nearest_in_the_next() {
    let targets = [row_of(3, Rect::new(0, 0, 90, 10), 30, 0), row_of(2, Rect::new(0, 12, 90, 10), 45, 0)].concat();
    assert_eq!(neighbour(&targets, 2, (1, 0)), 0);
    assert_eq!(neighbour(&targets, 0, (-1, 0)), 2);
    assert_eq!(neighbour(&targets, 2, (0, 1)), 4);
    assert_eq!(neighbour(&targets, 3, (0, 1)), 0);
}
