//! The star map: one sky at a time, over a panel about the chosen level.

use crate::{
    games::moon::sky::{LEVELS_A_SKY, SMALL_FIGURE, SMALL_PERCENT},
    raster::{Point, Rect},
    rules::moon::CHART,
    ui::STAGE,
};

/// The sky is drawn this much higher than in play, so that its horizon clears the panel.
pub const SKY_LIFT: i32 = 46;
pub const TITLE: Point = Point::new(STAGE.center().x, 9);
/// To the sky before, and to the next.
pub const TURNS: [Rect; 2] = [Rect::new(196, 5, 28, 28), Rect::new(416, 5, 28, 28)];
pub const HEADING: Point = Point::new(12, 13);
pub const TOTAL_STAR: Point = Point::new(622, 18);
pub const TOTAL: Point = Point::new(611, 13);

pub const PANEL: Rect = Rect::new(8, 262, 624, 78);
pub const FACE: Point = Point::new(PANEL.x + 34, PANEL.center().y);
pub const LEVEL: Point = Point::new(PANEL.x + 62, PANEL.y + 16);
pub const NAME: Point = LEVEL.offset(0, 15);
pub const NOTE: Rect = Rect::new(LEVEL.x, NAME.y + 17, 134, 12);
/// Where the game's menu has its own, so that a pointer need not move.
pub const PLAY: Rect = Rect::new(496, 281, 120, 40);
/// How far the marker over the chosen figure bobs.
pub const BOB: i32 = 3;

/// The dot that stands for one of the skies.
pub const fn sky_dot(index: usize) -> Point {
    Point::new(TITLE.x - 30 + 12 * index as i32, 29)
}

pub const fn figure(level: u8) -> Rect {
    let place = ((level - 1) % LEVELS_A_SKY) as i32;
    Rect::around(Point::new(86 + 117 * place, 184 - 98 * (place % 2)), SMALL_FIGURE[0], SMALL_FIGURE[1])
}

/// Where a node of a level's board lies on its figure.
pub const fn node(level: u8, [x, y]: [i32; 2]) -> Point {
    figure(level).center().offset((x - CHART[0] / 2) * SMALL_PERCENT / 100, (y - CHART[1] / 2) * SMALL_PERCENT / 100)
}

/// The level's number and its stars, on the road between the two rows of figures.
pub const fn plate(level: u8) -> Rect {
    let center = figure(level).center();
    Rect::around(center.offset(0, 49), 72, 18)
}

pub const fn plate_number(level: u8) -> Rect {
    Rect { w: 26, ..plate(level) }
}

pub const fn plate_star(level: u8, index: usize) -> Point {
    plate(level).center().offset(13 * index as i32 - 2, 0)
}

/// What a pointer must hit.
pub const fn target(level: u8) -> Rect {
    let figure = figure(level);
    Rect { h: plate(level).bottom() - figure.y, ..figure }
}

/// The centre of one of the panel's stars, and the room for its task.
pub const fn task(index: usize) -> (Point, Rect) {
    let star = Point::new(PANEL.x + 206, PANEL.y + 20 + 18 * index as i32);
    (star, Rect::new(star.x + 11, star.y - 6, 250, 13))
}
