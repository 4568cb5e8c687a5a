//! What a drill adds to the stage, and the pictures of its lessons.

use super::grid::{TileSize, field};
use crate::{
    games::course::LESSON_PICTURE,
    raster::{Point, Rect},
};

pub const CARD: Rect = Rect::new(53, 182, 180, 160);
pub const NOTE: Rect = Rect::new(407, 246, 221, 96);
/// Under the note's words: the keys to press, or how a stick asks for help.
pub const KEYS: Rect = Rect::new(NOTE.x + 10, NOTE.y + 44, NOTE.w - 20, 40);
pub const KEY_GAP: i32 = 4;
/// A replay's inputs.
pub const INPUTS: Rect = Rect::new(518, 147, 110, 91);

pub const EXAMPLE: Rect = field(Point::new(LESSON_PICTURE.center().x - 75, LESSON_PICTURE.h - 10), 7, TileSize::Large);
