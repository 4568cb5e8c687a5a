//! The screen of a round in play.

use super::card;
use crate::{
    games::SMALL_CREDIT_PLATE,
    raster::{Point, Rect},
    rules::moon::{Board, CHART, Side},
    ui::{portrait::Size, theme::HEADING},
};

/// Where the centres of the board's cards may lie.
const STARS: Rect = Rect::new(148, 75, CHART[0], CHART[1]);
/// All that the board's cards may cover.
pub const SKY: Rect = STARS.inset(-24);
/// How far the board is pushed sideways at each moment of a Chain Steal's jolt.
pub const SHAKE: [i32; 6] = [3, -3, 2, -2, 1, -1];

/// Above the board, so that it does not hide the cards that it is about.
pub const MOVE_BANNER: Point = Point::new(SKY.center().x, 25);
pub const VERDICT_BANNER: Point = SKY.center();
pub const CONFETTI: Rect = SKY.inset(70);

pub const MODE_LABEL: Point = Point::new(128, 10);
pub const BOARD_NAME: Point = MODE_LABEL.offset(0, 14);
pub const DECK_LABEL: Point = Point::new(630, 10);
pub const DECK_COUNT: Point = DECK_LABEL.offset(0, 14);
pub const RING_PANEL: Rect = Rect::new(5, 115, 112, 114);
/// The Pentathlon's clock, beside its small board.
pub const EVENT_CLOCK: Rect = Rect::new(523, 263, 112, 76);
/// A cabinet's clock.
pub const PLATE_OF_CREDIT: Rect = SMALL_CREDIT_PLATE.offset(5, 76);
/// A replay's inputs, by seat, each beside its side's panel.
pub const INPUTS: [Rect; 2] = [Rect::new(5, 239, 112, 25), Rect::new(5, 80, 112, 25)];

pub const CAPTION_PANEL: Rect = Rect::new(122, 295, 184, 44);
/// A title with no detail under it is centred in all of this.
pub const CAPTION_INSIDE: Rect = CAPTION_PANEL.inset(8);
pub const CAPTION_TITLE: Rect = Rect { h: 13, ..CAPTION_INSIDE };
pub const CAPTION_DETAIL: Point = CAPTION_INSIDE.origin().offset(0, 18);

/// The widths that a player's name is cut to, in a sentence.
pub const NAME_IN_CAPTION: i32 = 116;
pub const NAME_IN_BANNER: i32 = 260;

pub const LESSON_PANEL: Rect = Rect::new(492, 66, 142, 214);
const LESSON_INSIDE: Rect = LESSON_PANEL.inset(12);
pub const LESSON_NUMBER: Point = LESSON_INSIDE.origin();
pub const LESSON_TITLE: Point = LESSON_NUMBER.offset(0, 14);
pub const LESSON_TEXT: Rect = Rect { h: 160, ..LESSON_INSIDE.offset(0, 31) };
/// Under a comment, which is shorter than a task.
pub const LESSON_BUTTON: Rect = Rect { y: LESSON_INSIDE.bottom() - 28, h: 28, ..LESSON_INSIDE };

/// How far a card stands out of the hand once it is taken up.
pub const CARD_LIFT: i32 = 4;
/// How far a new card slides into the hand, from the edge of the screen.
pub const CARD_SLIDE: i32 = 46;
/// How high a total jumps when points reach it.
pub const TOTAL_JUMP: i32 = 4;

const HAND_PITCH: i32 = 46;

/// The panel with one side's portrait and points.
pub struct ScorePanel {
    pub area: Rect,
    pub name: Rect,
    pub turn_marker: Point,
    pub portrait: Point,
    /// A player's own, which is smaller.
    pub own_portrait: Rect,
    pub total: Rect,
    pub cards_owned: Point,
    /// Outside the panel, towards the middle of the screen.
    pub series_wins: Point,
}

pub const fn score_panel(side: Side) -> ScorePanel {
    let area = match side {
        Side::Moon => Rect::new(5, 5, 112, 72),
        Side::Player => Rect::new(5, 267, 112, 72),
    };
    let corner = area.origin();
    ScorePanel {
        area,
        name: Rect::new(corner.x + 8, corner.y + 8, 84, HEADING.height()),
        turn_marker: corner.offset(area.w - 13, 13),
        portrait: corner.offset(5, 21),
        own_portrait: Rect::around(corner.offset(27, 44), Size::Large.side(), Size::Large.side()),
        total: Rect::around(corner.offset(79, 36), 58, 22),
        cards_owned: corner.offset(79, 53),
        series_wins: area.center().offset(0, towards_board(side) * 45 - 3),
    }
}

/// The centre of a card in a hand.
pub const fn hand_card(side: Side, slot: usize) -> Point {
    let y = match side {
        Side::Moon => 26,
        Side::Player => 319,
    };
    Point::new(SKY.center().x + HAND_PITCH * (slot as i32 - 1), y)
}

/// The way from a side's hand to the board: 1 is down the screen, and -1 up.
pub const fn towards_board(side: Side) -> i32 {
    match side {
        Side::Moon => 1,
        Side::Player => -1,
    }
}

/// Where a node of the board is drawn.
pub fn star(board: &Board, node: usize) -> Point {
    let [x, y] = board.stars[node];
    STARS.origin().offset(x, y)
}

pub fn link_middle(board: &Board, [a, b]: [usize; 2]) -> Point {
    star(board, a).towards(star(board, b), 0.5)
}

pub fn board_card(board: &Board, node: usize) -> Rect {
    card::area(star(board, node))
}
