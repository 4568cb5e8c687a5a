//! The placards on the walls, and the lines on each.

use crate::{
    games::SMALL_CREDIT_PLATE,
    raster::{Point, Rect},
    ui::theme::LABEL,
};

const MARGIN: i32 = 10;
/// How far a large figure jumps when it changes.
pub const HOP_HEIGHT: i32 = 4;

pub const SCORE: Rect = Rect::new(12, 44, 126, 92);
/// A cell of the score's digits. The highest score has eight, and two commas, and they fit its placard.
pub const DIGIT: Rect = Rect::new(0, 0, 12, 22);
pub const COMMA_WIDTH: i32 = 5;
pub const SCORE_DIVIDER: Rect = band(SCORE, 65, 1);
pub const BEST_LINE: Rect = line(SCORE, 73);
/// Where flying points land.
pub const POINTS_END: Point = figure(SCORE).center().offset(0, 18);

pub const PROGRESS: Rect = Rect::new(12, 144, 126, 108);
pub const STAGE_COUNT_LINE: Rect = line(PROGRESS, 42);
pub const PROGRESS_METER: Rect = band(PROGRESS, 60, 7);
pub const TILES_LINE: Rect = line(PROGRESS, 74);
pub const CLOSENESS_LINE: Rect = line(PROGRESS, 89);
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

/// It shows a stage's two colours side by side. A replay has its inputs there instead.
pub const PAIR: Rect = INPUTS;
/// A heat of the Pentathlon has no painting, so the colours take its place.
pub const PAIR_IN_HEAT: Rect = Rect { x: CLOCK.x, ..PROGRESS };

pub const fn instruction(pair: Rect) -> Rect {
    band(pair, pair.h / 2 - 6, 38)
}

/// It is shorter if it has the vision's line under it.
pub const fn swatch(pair: Rect, has_vision: bool) -> Rect {
    band(pair, 25, pair.h - if has_vision { 47 } else { 34 })
}

pub const fn vision_line(pair: Rect) -> Rect {
    line(pair, pair.h - 18)
}

/// The plate that holds a placard's title.
pub const fn title(placard: Rect) -> Rect {
    Rect { h: 15, ..placard.inset(5) }
}

/// A placard's large figure.
pub const fn figure(placard: Rect) -> Rect {
    band(placard, 29, 22)
}

/// A band between a placard's margins, starting `down` from its top.
pub const fn band(placard: Rect, down: i32, height: i32) -> Rect {
    Rect::new(placard.x + MARGIN, placard.y + down, placard.w - 2 * MARGIN, height)
}

/// A band for one line of text.
pub const fn line(placard: Rect, down: i32) -> Rect {
    band(placard, down, LABEL.height())
}

/// A replay's inputs.
pub const INPUTS: Rect = Rect { y: PROGRESS.bottom() + 8, h: 74, ..PROGRESS };
/// A cabinet's clock.
pub const PLATE_OF_CREDIT: Rect = SMALL_CREDIT_PLATE.offset(509, 288);
