//! The screen during play.

use super::grid::{Grid, TileSize, field};
use crate::{
    games::CREDIT_PLATE,
    raster::{Point, Rect},
    rules::blocks::{Blocks, Goal, VISIBLE_ROWS},
    ui::{portrait::Size, theme::LABEL},
};

const FIELD: Rect = field(Point::new(0, 336), VISIBLE_ROWS as i32, TileSize::Large);
/// The thickness of the well's walls and floor.
const WALL: i32 = 6;
const PORTRAIT: i32 = Size::Large.side();

/// Only a one-player game has these.
pub const SCOREBOARD: Rect = Rect::new(129, 172, 104, 170);
const SCORES: Rect = SCOREBOARD.inset(6);
pub const PROGRESS_METER: Rect = Rect::new(SCORES.x + 4, SCORES.bottom() - 9, SCORES.w - 8, 7);

pub const MATCH_CLOCK: Rect = Rect::new(290, 4, 60, 28);
/// The matches that each side has won in a series, on either side of the clock.
pub const SERIES_WINS: [Rect; 2] = [Rect::new(256, 4, 32, 28), Rect::new(352, 4, 32, 28)];

/// A replay's inputs.
pub const SOLO_INPUTS: Rect = Rect::new(12, 247, 110, 91);
pub const MATCH_INPUTS: [Rect; 2] = [Rect::new(243, 247, 68, 91), Rect::new(571, 247, 68, 91)];
/// The Pentathlon's shorter scoreboard, and its clock.
pub const HEAT_SCOREBOARD: Rect = Rect { h: 70, ..SCOREBOARD };
pub const EVENT_CLOCK: Rect = Rect::new(12, 31, 110, 76);
/// A cabinet's clock.
pub const PLATE_OF_CREDIT: Rect = CREDIT_PLATE.offset(10, 34);

/// How many pixels a well is knocked down by.
pub const SMALL_JOLT: i32 = 2;
pub const BIG_JOLT: i32 = 5;
/// From one column of the small pace chart to the next.
pub const PACE_PITCH: i32 = 4;
/// How far above its place a call-out starts.
pub const CALL_OUT_SLIDE: i32 = 8;
pub const CALL_OUT_LINE_GAP: i32 = 3;

/// One player's part of the screen.
#[derive(Clone, Copy)]
pub struct Side {
    /// The twenty visible rows.
    pub field: Rect,
    pub hold: Rect,
    pub next: Rect,
    pub preview_size: TileSize,
    pub figures: Rect,
    /// The middle of the top of a call-out.
    pub call_out: Point,
    /// The middle of a countdown that resumes play, clear of the well and of every panel.
    pub resumption: Point,
}

pub const SOLO: Side = Side {
    field: FIELD.offset(245, 0),
    hold: Rect::new(129, 36, 104, 60),
    next: Rect::new(407, 36, 104, 206),
    preview_size: TileSize::Large,
    figures: Rect::new(407, 246, 104, 96),
    call_out: Point::new(181, 103),
    resumption: Point::new(198, 141),
};
const CLASSIC: Side = Side { next: Rect { h: SOLO.hold.h, ..SOLO.next }, ..SOLO };
const MATCH: [Side; 2] = [side_of_match(0), side_of_match(328)];

const fn side_of_match(left: i32) -> Side {
    Side {
        field: FIELD.offset(left + 84, 0),
        hold: Rect::new(left + 12, 36, 54, 48),
        next: Rect::new(left + 243, 36, 54, 146),
        preview_size: TileSize::Small,
        figures: Rect::new(left + 12, 188, 54, 154),
        call_out: Point::new(left + 281, 196),
        resumption: Point::new(left + 278, 240),
    }
}

pub struct NamePlate {
    pub area: Rect,
    pub portrait: Point,
    pub name: Rect,
    pub stars: Point,
}

/// The well, and what is shown over it.
impl Side {
    pub fn of(game: &Blocks, seat: usize) -> Self {
        match game.terms().goal {
            goal if goal.is_match() => MATCH[seat],
            Goal::Classic => CLASSIC,
            _ => SOLO,
        }
    }

    pub fn grid(self) -> Grid {
        Grid::over(self.field, TileSize::Large)
    }

    /// The field with its walls and floor.
    pub fn well(self) -> Rect {
        Rect::new(self.field.x - WALL, self.field.y, self.field.w + 2 * WALL, self.field.h + WALL)
    }

    /// What the well covers even while it is jolted.
    pub fn always_under_well(self) -> Rect {
        self.well().intersect(self.well().offset(0, BIG_JOLT))
    }

    /// A line down the middle of each wall.
    pub fn wall_lines(self) -> [Rect; 2] {
        [self.field.x - WALL / 2, self.field.right() + WALL / 2].map(|x| Rect { x, w: 1, ..self.field })
    }

    pub fn warning_icons(self) -> [Point; 2] {
        [self.field.x - 3, self.field.right() + 2].map(|x| Point::new(x, self.field.y - 8))
    }

    pub fn confetti(self) -> Rect {
        Rect { h: 120, ..self.field }
    }

    /// The advice to hold, when the bot suggests a place for another piece.
    pub fn hold_advice(self) -> Point {
        self.down_the_middle(40)
    }

    pub fn banner(self) -> Point {
        self.down_the_middle(76)
    }

    pub fn countdown_plate(self, resumes: bool) -> Rect {
        Rect::around(if resumes { self.resumption } else { self.plate_center() }, 56, 56)
    }

    /// The word that says how a round ended.
    pub fn ending_plate(self) -> Rect {
        Rect::around(self.plate_center(), self.field.w - 4, 44)
    }

    fn plate_center(self) -> Point {
        self.down_the_middle(110)
    }

    fn down_the_middle(self, from_top: i32) -> Point {
        Point::new(self.field.center().x, self.field.y + from_top)
    }
}

/// The panels beside the well.
impl Side {
    /// The middle of piece `index`, of the `count` that come next.
    pub fn next_piece(self, index: i32, count: i32) -> Point {
        let queue = under_caption(self.next);
        let pitch = queue.h / count;
        Point::new(queue.center().x, queue.y + pitch * index + pitch / 2)
    }

    /// A figure beside its name, in a one-player game.
    pub fn figure_line(self, index: i32) -> Rect {
        let inside = self.inside_figures();
        Rect::new(inside.x + 2, inside.y + 14 * index, inside.w - 4, 14)
    }

    /// A figure under its name, in a match's narrower panel.
    pub fn figure_block(self, index: i32) -> Rect {
        stat_block(self.inside_figures(), index)
    }

    pub fn pace_chart(self) -> Rect {
        let inside = self.inside_figures();
        Rect { y: inside.bottom() - 22, h: 21, ..inside }
    }

    /// Who plays this side of a match, and the rounds that they have won.
    pub fn name_plate(self, has_portrait: bool) -> NamePlate {
        let portrait_height = if has_portrait { PORTRAIT + 2 } else { 0 };
        let area = Rect { y: self.hold.bottom() + 4, h: 40 + portrait_height, ..self.hold };
        let below = Rect { y: area.y + portrait_height, h: 40, ..area };
        NamePlate {
            area,
            portrait: Point::new(area.center().x - PORTRAIT / 2, area.y + 5),
            name: Rect::new(area.x + 4, below.y + 7, area.w - 8, LABEL.height()),
            stars: under_caption(below).center(),
        }
    }

    /// Over the well, where a handicap is named.
    pub fn shield_label(self) -> Point {
        Point::new(self.field.center().x, 2)
    }

    /// The incoming garbage, in a match.
    pub fn garbage_meter(self) -> Rect {
        Rect::new(self.field.x - WALL - 8, self.field.y, 7, self.field.h)
    }

    pub fn garbage_mark(self, row: i8) -> Rect {
        let meter = self.garbage_meter();
        Rect { x: meter.x, w: meter.w, ..self.grid().row(row) }.inset(1)
    }

    /// Where the number of rows that the rival has sent flies to.
    pub fn attack_target(self) -> Point {
        let meter = self.garbage_meter();
        Point::new(meter.center().x, meter.bottom() - 10)
    }

    fn inside_figures(self) -> Rect {
        self.figures.inset(7)
    }
}

pub fn caption(panel: Rect) -> Point {
    Point::new(panel.center().x, panel.y + 6)
}

pub fn under_caption(panel: Rect) -> Rect {
    Rect::new(panel.x, panel.y + 16, panel.w, panel.h - 21)
}

pub fn scoreboard_row(index: i32) -> Rect {
    stat_block(SCORES.offset(0, 1), index)
}

/// The star of one of the `rounds` that win a match, in a row around `center`.
pub fn star(center: Point, round: u8, rounds: u8) -> Point {
    let half_pitch = if rounds > 3 { 6 } else { 8 };
    center.offset(half_pitch * (2 * i32::from(round) + 1 - i32::from(rounds)), 0)
}

/// One of a column of captioned figures.
fn stat_block(column: Rect, index: i32) -> Rect {
    Rect { y: column.y + 29 * index, h: 28, ..column }
}
