//! The pictures of the help pages. Words and notes are placed by the middle of their top edge.

use crate::{
    games::HELP_PICTURE,
    raster::{Point, Rect},
};

pub const WON_ROUND_GUESSES: [Point; 3] = [centered(40), centered(78), centered(116)];
pub const WON_ROUND_NOTE: Point = centered(166);

/// A marked guess, with a note above that names the answer and one below that explains the marks.
pub struct Example {
    pub answer: Point,
    pub guess: Point,
    pub explanation: Point,
}

pub const ONE_MARKED_EXAMPLE: Example =
    Example { answer: centered(22), guess: centered(40), explanation: centered(80) };
pub const EXACT_FIRST_EXAMPLE: Example =
    Example { answer: centered(124), guess: centered(142), explanation: centered(182) };

pub const HARD_FIRST_GUESS: Point = centered(24);
pub const HARD_REFUSED_GUESS: Point = centered(76);
pub const HARD_REFUSED_NOTE: Point = centered(115);
pub const HARD_TAKEN_GUESS: Point = centered(146);
pub const HARD_TAKEN_NOTE: Point = centered(185);

pub const FIRST_HINT_NOTE: Point = centered(34);
pub const FIRST_HINT_SLIP: Rect = Rect::around(centered(64), 200, 23);
pub const SECOND_HINT_NOTE: Point = centered(118);
pub const SECOND_HINT_ROW: Point = centered(136);

/// The top left of each of a duel's boards, and the note under it.
pub const DUEL_BOARDS: [(Point, Rect); 2] =
    [(Point::new(21, 48), Rect::new(10, 128, 100, 52)), (Point::new(131, 48), Rect::new(120, 128, 100, 52))];

/// The top left of each of a quad's boards, which stand two by two, and of the keys under them.
pub const QUAD_BOARDS: [Point; 4] = [Point::new(34, 14), Point::new(126, 14), Point::new(34, 74), Point::new(126, 74)];
pub const QUAD_KEYS: Point = Point::new(51, 140);
pub const QUAD_NOTE: Point = centered(176);

pub const EVASIVE_NOTE: Point = centered(30);
/// The top left of the first guess. The words left stand beside each.
pub const EVASIVE_BOARD: Point = Point::new(30, 60);
pub const EVASIVE_ROW_PITCH: i32 = 24;

/// The row with gaps, and the note under it.
pub const GAPS_ROW: Point = centered(26);
pub const GAPS_NOTE: Point = centered(66);
/// The quick keys are drawn as on the stage, and moved by this.
pub const QUICK_KEYS_SHIFT: Point = Point::new(HELP_PICTURE.center().x - 320, -160);
pub const QUICK_KEYS_NOTE: Point = centered(186);

const fn centered(y: i32) -> Point {
    Point::new(HELP_PICTURE.center().x, y)
}
