//! The pictures of Help, with a module for each page.

use crate::{games::HELP_PICTURE, raster::Point};

const MIDDLE: i32 = HELP_PICTURE.w / 2;
const CHAIN_PITCH: i32 = 52;

/// The centre of one of a row of `count` cards around `center`.
pub const fn chain_card(center: Point, index: usize, count: usize) -> Point {
    center.offset(CHAIN_PITCH * (2 * index as i32 + 1 - count as i32) / 2, 0)
}

pub mod pairs {
    use super::{MIDDLE, Point};

    pub const RING: Point = Point::new(MIDDLE, 62);
    pub const EXAMPLES: [Example; 2] = [example(58), example(172)];

    pub struct Example {
        pub cards: Point,
        pub name: Point,
        pub points: Point,
    }

    const fn example(x: i32) -> Example {
        Example { cards: Point::new(x, 148), name: Point::new(x, 174), points: Point::new(x, 197) }
    }
}

pub mod cycles {
    use super::{CHAIN_PITCH, MIDDLE, Point};

    pub const CHAIN: Point = Point::new(MIDDLE, 32);
    pub const CHAIN_POINTS: Point = Point::new(MIDDLE, 66);
    pub const FORK: Point = Point::new(MIDDLE - 20, 148);
    /// The middle of the two cards that end at the fork.
    pub const STEM: Point = FORK.offset(-CHAIN_PITCH / 2, 0);
    pub const BRANCH_ENDS: [Point; 2] = [FORK.offset(56, -32), FORK.offset(56, 32)];

    pub const fn branch_points(end: Point) -> Point {
        end.offset(40, 0)
    }
}

pub mod steals {
    use super::{CHAIN_PITCH, MIDDLE, Point};

    pub const LABEL_BEFORE: Point = Point::new(MIDDLE, 18);
    pub const CHAIN_BEFORE: Point = Point::new(MIDDLE - CHAIN_PITCH / 2, 56);
    pub const EMPTY_STAR: Point = CHAIN_BEFORE.offset(2 * CHAIN_PITCH, 0);
    pub const ARROW: Point = Point::new(EMPTY_STAR.x, 98);
    pub const LABEL_AFTER: Point = Point::new(MIDDLE, 104);
    pub const CHAIN_AFTER: Point = Point::new(MIDDLE, 142);
    pub const POINTS: Point = Point::new(MIDDLE, 184);
}

pub mod wildcards {
    use super::Point;
    use crate::{games::moon::layout::wildcards::SIZE, raster::Rect};

    /// In four rows of three.
    pub const fn picture(index: i32) -> Rect {
        Rect::around(Point::new(40 + 75 * (index % 3), 23 + 53 * (index / 3)), SIZE, SIZE)
    }

    pub const fn name(picture: Rect) -> Point {
        picture.center().offset(0, 21)
    }
}
