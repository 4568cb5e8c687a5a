//! The four placards on the walls, and the lines on each.

use crate::{
    games::CREDIT_PLATE,
    raster::{Point, Rect},
    ui::theme::LABEL,
};

const MARGIN: i32 = 10;
/// How far a large figure jumps when it changes.
pub const HOP_HEIGHT: i32 = 4;

pub const SCORE: Rect = Rect::new(12, 44, 126, 92);
pub const SCORE_DIVIDER: Rect = band(SCORE, 65, 1);
pub const BEST_LINE: Rect = line(SCORE, 73);
/// Where flying points land.
pub const POINTS_END: Point = figure(SCORE).center().offset(0, 18);

pub const PROGRESS: Rect = Rect::new(12, 144, 126, 108);
pub const STAGE_COUNT_LINE: Rect = line(PROGRESS, 42);
pub const PROGRESS_METER: Rect = band(PROGRESS, 60, 7);
pub const TILES_LINE: Rect = line(PROGRESS, 74);
pub const DIFFERENCE_LINE: Rect = line(PROGRESS, 89);
pub const MILESTONE_GLITTER: Rect = Rect::around(figure(PROGRESS).center(), 60, 24);

/// In Zen, it shows the lives instead.
pub const CLOCK: Rect = Rect { x: 502, ..SCORE };
pub const CLOCK_METER: Rect = band(CLOCK, 60, 7);
pub const WORTH_LINE: Rect = line(CLOCK, 73);
pub const PENALTY_START: Point = figure(CLOCK).center().offset(42, 0);
pub const PENALTY_END: Point = PENALTY_START.offset(0, 12);
pub const LIVES: Point = figure(CLOCK).center().offset(0, 2);
pub const LIVES_DIVIDER: Rect = band(CLOCK, 65, 1);
pub const HEART_SIDE: i32 = 28;
pub const HEART_PITCH: i32 = HEART_SIDE + 4;

/// It shows a stage's two colours side by side.
pub const PAIR: Rect = Rect { x: 502, ..PROGRESS };
pub const INSTRUCTION: Rect = band(PAIR, 40, 50);
pub const SWATCH: Rect = band(PAIR, 26, 56);
/// The swatch when it leaves room for the vision's line.
pub const SHORT_SWATCH: Rect = Rect { h: 42, ..SWATCH };
pub const VISION_LINE: Rect = line(PAIR, 74);
pub const PAIR_DIFFERENCE_LINE: Rect = line(PAIR, 89);

/// The plate that holds a placard's title.
pub const fn title(placard: Rect) -> Rect {
    Rect { h: 15, ..placard.inset(5) }
}

/// A placard's large figure.
pub const fn figure(placard: Rect) -> Rect {
    band(placard, 29, 22)
}

/// A band between a placard's margins, starting `down` from its top.
const fn band(placard: Rect, down: i32, height: i32) -> Rect {
    Rect::new(placard.x + MARGIN, placard.y + down, placard.w - 2 * MARGIN, height)
}

/// A band for one line of text.
const fn line(placard: Rect, down: i32) -> Rect {
    band(placard, down, LABEL.height())
}

/// A replay's inputs.
pub const INPUTS: Rect = Rect { y: PROGRESS.bottom() + 8, h: 74, ..PROGRESS };
/// A cabinet's clock.
pub const PLATE_OF_CREDIT: Rect = CREDIT_PLATE.offset(19, 260);
