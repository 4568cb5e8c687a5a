//! The framed board in the middle of the screen, and the walls beside it.

use crate::{
    raster::{Point, Rect},
    ui::STAGE,
};

pub const FRAME: Rect = Rect::new(149, 1, 342, 342);
const FRAME_WIDTH: i32 = 9;
pub const BOARD: Rect = FRAME.inset(FRAME_WIDTH);

/// The frame's top and bottom.
pub const FRAME_RAILS: [Rect; 2] =
    [Rect { h: FRAME_WIDTH, ..FRAME }, Rect { y: BOARD.bottom(), h: FRAME_WIDTH, ..FRAME }];
/// The frame's left and right sides, between the rails.
pub const FRAME_POSTS: [Rect; 2] =
    [Rect { x: FRAME.x, w: FRAME_WIDTH, ..BOARD }, Rect { x: BOARD.right(), w: FRAME_WIDTH, ..BOARD }];

pub const LEFT_WALL: Rect = Rect { w: FRAME.x, ..STAGE };
pub const RIGHT_WALL: Rect = Rect { x: FRAME.right(), w: STAGE.w - FRAME.right(), ..STAGE };

/// All of the stage that the frame and its board leave bare.
pub const ROUND_THE_FRAME: [Rect; 4] = [
    LEFT_WALL,
    RIGHT_WALL,
    Rect { y: 0, h: FRAME.y, ..FRAME },
    Rect { y: FRAME.bottom(), h: STAGE.h - FRAME.bottom(), ..FRAME },
];

pub const POINTER_SIDE: i32 = 13;

/// The middles of the arrowheads on the frame of `board` that point at `target`: above it, below, left and right.
pub const fn pointers(board: Rect, target: Point) -> [Point; 4] {
    let track = board.inset(-POINTER_SIDE / 2 - 1);
    [
        Point::new(target.x, track.y),
        Point::new(target.x, track.bottom() - 1),
        Point::new(track.x, target.y),
        Point::new(track.right() - 1, target.y),
    ]
}

/// Where points that are `width` wide set off for the score, from a tile whose middle is at `y`.
pub fn points_start(y: i32, width: i32) -> Point {
    Point::new(FRAME.x - (width / 2 + 3).max(28), y)
}

/// Where the frame glitters as they do.
pub const fn points_glitter(y: i32) -> Rect {
    Rect::new(FRAME.x - 8, y - 6, 4, 12)
}
