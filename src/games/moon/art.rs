//! The sheets, and how a card is put together from them.

use crate::{
    raster::{Canvas, Point, Ramp, Rect, Sheet, Sprite, palette::*, sheet},
    rules::{
        Ending,
        moon::{Card, Phase, Side, Wildcard},
    },
};

pub static LOGO: Sheet = sheet!("moon/logo.png");
pub static MARQUEE: Sheet = sheet!("moon/marquee.png");
pub static BACKDROP: Sheet = sheet!("moon/backdrop.png");
pub static SOCKET: Sheet = sheet!("moon/socket.png");
static CARDS: Sheet = sheet!("moon/cards.png");
static RING: Sheet = sheet!("moon/ring.png");
static PIPS: Sheet = sheet!("moon/pips.png");
static FACES: Sheet = sheet!("moon/faces.png");
static WILDCARDS: Sheet = sheet!("moon/wildcards.png");
static ENDINGS: Sheet = sheet!("moon/endings.png");

const CARD_CELL: i32 = 54;
/// The clear margins of a face and of a frame at rest, which are not drawn. Each size up has a pixel less.
const FACE_MARGIN: i32 = 13;
const FRAME_MARGIN: i32 = 3;
/// The rows of the sheet of cards, as percentages of a card at rest.
const SIZES: [i32; 5] = [100, 105, 110, 117, 125];

/// The columns that follow the eight faces.
#[derive(Clone, Copy)]
enum Layer {
    Plain = 8,
    Player,
    Moon,
    Back,
    Glow,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mood {
    #[default]
    Calm,
    Thinking,
    Glad,
    Upset,
}

pub const fn ramp(side: Side) -> Ramp {
    match side {
        Side::Player => CYANS,
        Side::Moon => REDS,
    }
}

/// The painted size nearest to `percent`, without its `margin`.
fn cell(column: i32, percent: i32, margin: i32) -> Sprite<'static> {
    let row = (0..).zip(SIZES).min_by_key(|(_, size)| (size - percent).abs()).map_or(0, |(row, _)| row);
    CARDS.cell(CARD_CELL, CARD_CELL, column, row).part(Rect::new(0, 0, CARD_CELL, CARD_CELL).inset(margin - row))
}

pub fn card(canvas: &mut Canvas, Card { phase, owner }: Card, center: Point, percent: i32) {
    let frame = match owner {
        None => Layer::Plain,
        Some(Side::Player) => Layer::Player,
        Some(Side::Moon) => Layer::Moon,
    };
    canvas.sprite_centered(cell(frame as i32, percent, FRAME_MARGIN), center);
    canvas.sprite_centered(cell(phase.index() as i32, percent, FACE_MARGIN), center);
}

pub fn unowned(canvas: &mut Canvas, phase: Phase, center: Point) {
    card(canvas, Card { phase, owner: None }, center, 100);
}

pub fn back(canvas: &mut Canvas, center: Point) {
    canvas.sprite_centered(cell(Layer::Back as i32, 100, FRAME_MARGIN), center);
}

/// Goes under a card of the same size.
pub fn glow(canvas: &mut Canvas, center: Point, percent: i32, alpha: u8) {
    let glow = cell(Layer::Glow as i32, percent, FRAME_MARGIN);
    canvas.sprite_faded(glow, Rect::around(center, glow.width(), glow.height()).origin(), alpha);
}

/// A moon 18 pixels across.
pub fn small_moon(phase: Phase) -> Sprite<'static> {
    RING.cell(18, 18, phase.index() as i32, 0)
}

/// A moon 7 pixels across.
pub fn pip(phase: Phase) -> Sprite<'static> {
    PIPS.cell(7, 7, phase.index() as i32, 0)
}

pub fn face(side: Side, mood: Mood) -> Sprite<'static> {
    FACES.cell(44, 44, mood as i32, side.index() as i32)
}

/// A wildcard, or the place of one.
pub fn wildcard(wildcard: Option<Wildcard>) -> Sprite<'static> {
    WILDCARDS.cell(30, 30, wildcard.map_or(Wildcard::ALL.len() as i32, |wildcard| wildcard as i32), 0)
}

pub fn ending(ending: Ending) -> Sprite<'static> {
    ENDINGS.cell(152, 104, ending as i32, 0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::raster::Frame;

    #[test]
    fn the_margins_that_are_not_drawn_are_clear() {
        let drawn = |sprite| {
            let mut frame = Frame::default();
            frame.canvas().sprite_centered(sprite, Point::new(CARD_CELL, CARD_CELL));
            frame
        };
        for (column, size) in (0..=Layer::Glow as i32).flat_map(|column| SIZES.map(|size| (column, size))) {
            let margin = if column < Layer::Plain as i32 { FACE_MARGIN } else { FRAME_MARGIN };
            assert!(drawn(cell(column, size, margin)) == drawn(cell(column, size, 0)), "column {column} at {size}%");
        }
    }
}
