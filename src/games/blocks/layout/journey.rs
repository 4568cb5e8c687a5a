//! The city behind a marathon, as `scripts/art/journey_blocks.py` paints it, and its ending.

use crate::{
    games::RESULT_PICTURE,
    raster::{Point, Rect},
    ui::STAGE,
};

/// All that has lights in it, and the size of the cells in which they are lit.
pub const LIT_AREA: Rect = Rect::new(0, 80, STAGE.w, STAGE.h - 80);
const BAY: i32 = 6;
const STOREY: i32 = 8;
const SHORE: i32 = 288;
/// What the well and the panels hide most of.
const BEHIND_PLAY: Rect = Rect::new(120, 0, 400, STAGE.h);

/// Where pieces appear. It is kept dark whatever the sky does.
pub const ABOVE_WELL: Rect = Rect::new(245, 0, 150, 36);

pub const SUN: Rect = Rect::new(0, 0, 72, 72);
pub const SUN_BELOW: Point = Point::new(320, 292);
pub const SUN_RISEN: Point = Point::new(320, 168);
/// The sun's glitter on the water.
pub const SUN_PATH: Rect = Rect::new(300, 294, 40, 48);

pub const FIREWORKS: [Point; 6] = [
    Point::new(200, 96),
    Point::new(430, 70),
    Point::new(310, 120),
    Point::new(110, 60),
    Point::new(510, 110),
    Point::new(330, 56),
];
pub const GREETING: Rect = Rect::new(170, 40, 300, 72);
pub const GREETING_TITLE: Rect = Rect { y: GREETING.y + 12, h: 28, ..GREETING };
pub const GREETING_LINE: Rect = Rect { y: GREETING.y + 44, h: 14, ..GREETING };
/// Where each balloon ends up. They all rise from behind the city.
pub const BALLOONS: [Point; 3] = [Point::new(196, 146), Point::new(420, 128), Point::new(250, 174)];
pub const BALLOON_RISE: i32 = 130;
/// The part of the morning that is the result's picture.
pub const RESULT_VIEW: Rect = RESULT_PICTURE.offset(128, 116);

/// Something that crosses the stage from left to right, again and again.
#[derive(Clone, Copy)]
pub struct Passer {
    /// Its place in the sheet of props.
    prop: i32,
    top: i32,
    /// The pixels that it goes across, and down, in ten ticks.
    speed: (i32, i32),
    /// How far it goes before it starts again.
    lap: i32,
}

const PROP: Rect = Rect::new(SUN.w, 0, 48, 32);
const AIRSHIP: Passer = Passer { prop: 0, top: 2, speed: (2, 0), lap: 720 };
const COMET: Passer = Passer { prop: 1, top: -20, speed: (24, 12), lap: 1500 };
const FERRY: Passer = Passer { prop: 2, top: 290, speed: (2, 0), lap: 700 };
const BIRDS: Passer = Passer { prop: 3, top: 56, speed: (7, 0), lap: 800 };
/// The birds of the ending, which fly under the greeting.
pub const FLOCK: Passer = Passer { top: GREETING.bottom(), ..BIRDS };
pub const BALLOON: Passer = Passer { prop: 4, top: 44, speed: (2, 0), lap: 700 };
/// By hour.
pub const PASSERS: [Passer; 8] = [AIRSHIP, COMET, AIRSHIP, FERRY, FERRY, BIRDS, BALLOON, BIRDS];

impl Passer {
    /// One of its two frames, in the sheet of props.
    pub fn frame(self, ticks: u32) -> Rect {
        PROP.offset(self.prop % 3 * PROP.w, (self.prop / 3 * 2 + (ticks / 24 % 2) as i32) * PROP.h)
    }

    pub fn at(self, ticks: u32) -> Point {
        let (across, down) = self.speed;
        let gone = (i64::from(ticks) * i64::from(across) / 10 % i64::from(self.lap)) as i32;
        let top = self.top + gone * down / across;
        // What falls burns out above the roofs.
        Point::new(gone - PROP.w, if down > 0 && top > LIT_AREA.y - PROP.h { -PROP.h } else { top })
    }
}

pub fn window_cells() -> impl Iterator<Item = Rect> {
    let row = |y| (0..LIT_AREA.w).step_by(BAY as usize).map(move |x| Rect::new(x, y, BAY.min(LIT_AREA.w - x), STOREY));
    (LIT_AREA.y..LIT_AREA.bottom()).step_by(STOREY as usize).flat_map(row)
}

pub fn is_in_view(cell: Rect) -> bool {
    cell.bottom() < SHORE && cell.intersect(BEHIND_PLAY).is_empty()
}

/// The glints of [`SUN_PATH`], which lengthen as the sun rises by a `fraction`.
pub fn glints(fraction: f32) -> impl Iterator<Item = Rect> {
    (0..SUN_PATH.h / 3).map(move |row| {
        let width = ((SUN_PATH.w - row * 2 + row * row * 7 % 17) as f32 * fraction) as i32;
        Rect::new(SUN_PATH.center().x - width / 2 + row * 5 % 9 - 4, SUN_PATH.y + 3 * row, width, 1)
    })
}
