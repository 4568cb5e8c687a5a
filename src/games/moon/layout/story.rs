//! The Moon's bubble, a steal, a win, an entrance, a new idea and an ending.

use super::stage::SKY;
use crate::{
    raster::{Point, Rect},
    ui::STAGE,
};

pub const BUBBLE: Rect = Rect::new(124, 4, 184, 38);
pub const BUBBLE_TEXT: Rect = Rect::new(BUBBLE.x + 7, BUBBLE.y, BUBBLE.w - 14, BUBBLE.h);
/// The tip of its tail, at the Moon's panel.
pub const BUBBLE_TAIL: Point = Point::new(BUBBLE.x - 8, BUBBLE.y + 27);

/// What earns the level's stars, in one line over the board.
pub const GOALS: Rect = Rect::new(128, 44, 440, 11);
pub const GOAL_GAP: i32 = 8;
/// The top right corner of the count of cards until late links open.
pub const LATE_COUNT: Point = Point::new(630, 44);

/// The two slanted bands of a steal. The thief's is above the board.
pub const STEAL_BANDS: [Rect; 2] = [Rect::new(119, 0, 521, 57), Rect::new(119, 292, 521, 52)];
pub const THIEF: Point = Point::new(176, 28);
pub const STEAL_TITLE: Rect = Rect::new(210, 0, 340, 56);
pub const VICTIM: Point = Point::new(588, 319);
pub const STEAL_COUNT: Point = Point::new(140, 326);
pub const MOST_LOOT: usize = 19;

/// Where a stolen card ends up.
pub const fn loot(index: usize) -> Point {
    Point::new(STEAL_COUNT.x + 9 + 20 * index as i32, 309)
}

/// It covers the caption and the hand. A win's stars and a new idea are both told here.
pub const STRIP: Rect = Rect::new(122, 290, 514, 52);
pub const IDEA_TITLE: Point = STRIP.origin().offset(11, 8);
pub const IDEA_TEXT: Rect = Rect::new(IDEA_TITLE.x, IDEA_TITLE.y + 14, 404, 26);
pub const IDEA_BUTTON: Rect = Rect::new(STRIP.right() - 90, STRIP.y + 12, 78, 28);

/// The centre of one of a win's stars, and the room for its task.
pub const fn award(index: usize) -> (Point, Rect) {
    let (left, width) = [(10, 70), (118, 120), (280, 188)][index];
    let star = Point::new(STRIP.x + left + 14, STRIP.center().y);
    (star, Rect::new(star.x + 20, STRIP.y, width, STRIP.h))
}

/// The sun of an entrance, which the sky of the eclipse has in the same place.
pub const SUN: Point = SKY.center();
pub const SUN_RADIUS: i32 = 112;
/// How far from the sun the Moon starts.
pub const APPROACH: i32 = 380;
/// The picture has a crown above the face.
pub const GREAT_MOON: Point = SUN.offset(0, -30);
pub const ENTRANCE_LEVEL: Point = Point::new(128, 104);
pub const ENTRANCE_TITLE: Point = ENTRANCE_LEVEL.offset(0, 20);
pub const ENTRANCE_PANEL: Rect = Rect::new(24, 166, 208, 64);

pub const ENDING_PANEL: Rect = Rect::new(132, 244, 376, 92);
pub const ENDING_TEXT: Rect = Rect::new(ENDING_PANEL.x + 16, ENDING_PANEL.y + 20, ENDING_PANEL.w - 32, 40);
pub const ENDING_BUTTON: Rect = Rect::new(ENDING_PANEL.right() - 98, ENDING_PANEL.bottom() - 36, 86, 28);
pub const ENDING_STARS: Point = Point::new(ENDING_TEXT.x + 6, ENDING_BUTTON.center().y);
/// The star and the Moon.
pub const ACTORS: [Point; 2] = [Point::new(68, 274), Point::new(STAGE.w - 68, 274)];
pub const ACTOR_SIZE: [i32; 2] = [96, 116];

/// The centre of one of the ten figures over an ending.
pub const fn ending_figure(index: usize) -> Point {
    // Rows of three, four and three.
    let place = index as i32 * 160;
    match index {
        0..3 => Point::new(160 + place, 41),
        3..7 => Point::new(place - 400, 116),
        _ => Point::new(place - 960, 192),
    }
}
