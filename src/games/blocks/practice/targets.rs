//! Everything in the room that can be pointed at, and the way from each to the next.

use crate::{
    games::blocks::{
        info::practice::{FEED, GRAVITY},
        layout::{
            practice::{self as layout, FUMEN},
            stage::SOLO,
        },
    },
    raster::{Point, Rect},
    rules::blocks::{
        COLUMNS, Kind, Tile, VISIBLE_ROWS,
        practice::{Practice, QUEUE_SLOTS},
    },
    text::{Message, blocks_practice as text},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    /// Opens the editor, or closes it.
    Editor,
    Undo,
    Redo,
    Retry,
    Reshuffle,
    Hint,
    Clear,
    Mirror,
    Paste,
    CopyBoard,
    CopyMoves,
}

/// By [`Tool`]: its label and its tip.
const BUTTONS: [(Message, Message); layout::BUTTONS.len()] = [
    (text::EDIT, text::PLAY_TIP),
    (text::UNDO, text::UNDO_TIP),
    (text::REDO, text::REDO_TIP),
    (text::RETRY, text::RETRY_TIP),
    (text::RESHUFFLE, text::RESHUFFLE_TIP),
    (text::HINT, text::HINT_TIP),
    (text::CLEAR, text::CLEAR_TIP),
    (text::MIRROR, text::MIRROR_TIP),
    (text::PASTE, text::PASTE_TIP),
    (text::COPY_BOARD, text::COPY_BOARD_TIP),
    (text::COPY_MOVES, text::COPY_MOVES_TIP),
];

impl Tool {
    pub fn label(self, room: &Practice) -> Message {
        if self == Self::Editor && room.is_editing() { text::PLAY } else { BUTTONS[self as usize].0 }
    }
}

/// A value between two arrows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dial {
    Gravity,
    Feed,
    Page,
}

impl Dial {
    pub fn row(self) -> Rect {
        [layout::option(0), layout::option(1), layout::button(FUMEN, 3).offset(0, 4)][self as usize]
    }
}

/// What a cell can be painted with. None rubs out.
pub type Brush = Option<Tile>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Cell(i8, i8),
    Hold,
    Slot(u8),
    Brush(Brush),
    Tool(Tool),
    /// With -1 for the left arrow, and 1 for the right.
    Arrow(Dial, i32),
}

impl Target {
    pub fn area(self) -> Rect {
        match self {
            Self::Cell(x, y) => SOLO.grid().cell(x, y),
            Self::Hold => layout::hold_slot(),
            Self::Slot(slot) => layout::slot(slot.into()),
            Self::Brush(brush) => layout::brush(brushes().take_while(|&other| other != brush).count() as i32),
            Self::Tool(tool) => layout::BUTTONS[tool as usize],
            Self::Arrow(dial, direction) => layout::arrow(dial.row(), direction),
        }
    }

    pub fn tip(self, room: &Practice) -> Message {
        match self {
            Self::Cell(..) => text::CELL_TIP,
            Self::Hold | Self::Slot(_) => text::SLOT_TIP,
            Self::Brush(None) => text::ERASER_TIP,
            Self::Brush(Some(_)) => text::BRUSH_TIP,
            Self::Tool(tool) => BUTTONS[tool as usize].1,
            Self::Arrow(Dial::Gravity, _) => GRAVITY.help,
            Self::Arrow(Dial::Feed, _) => FEED.help_at(room.feed() as i32),
            Self::Arrow(Dial::Page, _) => text::PAGE_TIP,
        }
    }

    /// The nearest of `targets` in a direction on the screen, preferring those that are straight ahead.
    pub fn neighbour(self, targets: &[Self], (dx, dy): (i32, i32)) -> Option<Self> {
        let here = self.area();
        let cost = |target: Self| {
            let there = target.area();
            let (gap_x, gap_y) = (gap(here.x, here.w, there.x, there.w), gap(here.y, here.h, there.y, there.h));
            let (ahead, aside) = if dx == 0 { (gap_y, gap_x) } else { (gap_x, gap_y) };
            let (across, down) = (there.center().x - here.center().x, there.center().y - here.center().y);
            let drift = (across * dy + down * dx).abs();
            (ahead >= 0 && across * dx + down * dy > 0).then_some((ahead + SIDESTEP_COST * aside.max(0), drift))
        };
        targets
            .iter()
            .filter_map(|&target| Some((cost(target)?, target)))
            .min_by_key(|&(cost, _)| cost)
            .map(|best| best.1)
    }
}

/// A pixel to the side counts as this many ahead.
const SIDESTEP_COST: i32 = 3;

/// The space between two spans, each a start and a length. It is negative if they overlap.
fn gap(start: i32, length: i32, other_start: i32, other_length: i32) -> i32 {
    (other_start - start - length).max(start - other_start - other_length)
}

fn brushes() -> impl Iterator<Item = Brush> {
    Kind::ALL.into_iter().map(|kind| Some(Tile::Of(kind))).chain([Some(Tile::Garbage), None])
}

/// The buttons and arrows that are on show.
pub fn buttons(room: &Practice, has_clipboard: bool) -> Vec<Target> {
    use Tool::*;
    let mut tools = vec![Editor, Undo, Redo, Retry, Reshuffle, Hint];
    tools.extend([Clear, Mirror].into_iter().filter(|_| room.is_editing()));
    tools.extend([Paste, CopyBoard, CopyMoves].into_iter().filter(|_| has_clipboard));
    let has_pages = room.book().is_some_and(|(pages, _)| pages.len() > 1);
    let dials = [Dial::Gravity, Dial::Feed].into_iter().chain(has_pages.then_some(Dial::Page));
    let arrows = dials.flat_map(|dial| [-1, 1].map(|direction| Target::Arrow(dial, direction)));
    tools.into_iter().map(Target::Tool).chain(arrows).collect()
}

/// What is on show only in the editor, cells apart.
pub fn swatches() -> impl Iterator<Item = Target> {
    (0..QUEUE_SLOTS as u8).map(Target::Slot).chain(brushes().map(Target::Brush))
}

pub fn all(room: &Practice, has_clipboard: bool) -> Vec<Target> {
    let mut targets = buttons(room, has_clipboard);
    if room.is_editing() {
        targets.extend(swatches().chain([Target::Hold]));
        targets.extend((0..VISIBLE_ROWS).flat_map(|y| (0..COLUMNS as i8).map(move |x| Target::Cell(x, y))));
    }
    targets
}

pub fn under(point: Point, room: &Practice, has_clipboard: bool) -> Option<Target> {
    all(room, has_clipboard).into_iter().find(|target| target.area().contains(point))
}
