//! Where things are on the screen.

use super::tiles::{Grid, Size};
use crate::{
    raster::{Point, Rect},
    rules::blocks::{Blocks, COLUMNS, VISIBLE_ROWS},
};

const FIELD: Rect = Rect::new(0, 36, Size::Large.side() * COLUMNS as i32, Size::Large.side() * VISIBLE_ROWS as i32);
/// The thickness of the well's walls.
pub const WALL: i32 = 6;

/// One player's part of the screen.
#[derive(Clone, Copy)]
pub struct Side {
    /// The twenty visible rows.
    pub field: Rect,
    pub hold: Rect,
    pub next: Rect,
    pub previews: Size,
    pub figures: Rect,
    /// The middle of the top of a call-out.
    pub call_out: Point,
}

const SOLO: Side = Side {
    field: FIELD.offset(245, 0),
    hold: Rect::new(129, 36, 104, 60),
    next: Rect::new(407, 36, 104, 206),
    previews: Size::Large,
    figures: Rect::new(407, 246, 104, 96),
    call_out: Point::new(181, 108),
};
pub const SCOREBOARD: Rect = Rect::new(129, 182, 104, 160);
pub const MATCH_CLOCK: Rect = Rect::new(290, 4, 60, 28);

const fn rival(left: i32) -> Side {
    Side {
        field: FIELD.offset(left + 84, 0),
        hold: Rect::new(left + 12, 36, 54, 48),
        next: Rect::new(left + 243, 36, 54, 146),
        previews: Size::Small,
        figures: Rect::new(left + 12, 196, 54, 146),
        call_out: Point::new(left + 281, 196),
    }
}

impl Side {
    pub fn of(game: &Blocks, seat: usize) -> Self {
        if game.terms().goal.is_match() { [rival(0), rival(328)][seat] } else { SOLO }
    }

    pub fn grid(self) -> Grid {
        Grid { corner: Point::new(self.field.x, self.field.bottom()), size: Size::Large }
    }

    /// The meter of incoming garbage, in a match.
    pub fn meter(self) -> Rect {
        Rect::new(self.field.x - WALL - 8, self.field.y, 7, self.field.h)
    }

    /// The player's name and rounds won, in a match.
    pub fn badge(self) -> Rect {
        Rect { y: self.hold.bottom() + 4, h: 40, ..self.hold }
    }
}
