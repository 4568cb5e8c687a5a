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

const fn centered(y: i32) -> Point {
    Point::new(HELP_PICTURE.center().x, y)
}
