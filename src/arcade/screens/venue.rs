//! The venue's own words: its name in the lobby's sign, and its message in attract mode. Any text fits, or is cut.

use crate::{
    arcade::{
        options::operator::{MESSAGE, VENUE},
        world::World,
    },
    raster::{Canvas, Color, Rect, TextStyle, palette::*},
    ui::{
        STAGE, name,
        theme::{self, BODY, HEADING},
    },
};

/// Within the sign's picture: the board inside the bulbs, and the part of it for lettering.
const BOARD: Rect = Rect::new(10, 19, 328, 44);
const LETTERING: Rect = Rect { x: BOARD.x + 7, w: BOARD.w - 14, ..BOARD };
const INK: TextStyle = HEADING.centered().shadow(WINE);
/// At the largest size the board has no room for these, nor for accents.
const BELOW_THE_LINE: &str = "gjpqy,;()[]{}|_@$Q";
/// Down the letters, as on the arcade's own name.
const GLOW: [Color; 3] = [CREAM, GOLD, ORANGE];

const LINE_PITCH: i32 = 17;
const WIDEST_LINE: i32 = 580;
const MARGIN: i32 = 14;

/// Paints the venue's name over the sign's own, if there is one.
pub fn draw_name(world: &World, canvas: &mut Canvas) {
    let venue = name::shown(world.settings().text(&VENUE));
    if world.cabinet.is_none() || venue.is_empty() {
        return;
    }
    canvas.fill_rounded(BOARD, NIGHT);
    let canvas = &mut canvas.clipped(BOARD);
    let (style, lines) = set_name(&venue);
    let pitch = style.height() + 6;
    for (index, line) in (0..).zip(&lines) {
        let y = BOARD.center().y - pitch * lines.len() as i32 / 2 + pitch * index;
        draw_glowing(canvas, line, Rect { y, h: pitch, ..LETTERING }, style);
    }
}

/// As large as fits on one line, or else small on two.
fn set_name(venue: &str) -> (TextStyle, Vec<String>) {
    let is_tall = venue.contains(|letter: char| !letter.is_ascii() || BELOW_THE_LINE.contains(letter));
    let mut sizes = (1..=if is_tall { 2 } else { 3 }).rev().map(|scale| INK.scale(scale));
    if let Some(style) = sizes.find(|style| style.width(venue) <= LETTERING.w) {
        return (style, vec![venue.into()]);
    }
    let first = INK.wrap(venue, LETTERING.w)[0];
    (INK, vec![first.into(), name::fit(venue[first.len()..].trim_start(), LETTERING.w, INK)])
}

fn draw_glowing(canvas: &mut Canvas, line: &str, area: Rect, style: TextStyle) {
    canvas.label(line, area, style.color(GLOW[0]));
    for (band, color) in (0..).zip(GLOW).skip(1) {
        let y = area.y + area.h * (band + 1) / (GLOW.len() as i32 + 1) - 2;
        canvas.clipped(Rect { y, h: BOARD.h, ..area }).label(line, area, style.plain().color(color));
    }
}

/// The lines that are not empty.
pub fn message(world: &World) -> Vec<&str> {
    MESSAGE.iter().map(|line| world.settings().text(line)).filter(|line| !line.is_empty()).collect()
}

/// On a plate at the foot of the stage.
pub fn draw_message(world: &World, canvas: &mut Canvas) {
    let lines = Vec::from_iter(message(world).into_iter().map(name::shown));
    let widest = |style: TextStyle| lines.iter().map(|line| style.width(line)).max();
    let style = if widest(HEADING) <= Some(WIDEST_LINE) { HEADING } else { BODY }.color(CREAM).centered();
    let Some(width) = widest(style).map(|width| width.min(WIDEST_LINE)) else { return };
    let height = LINE_PITCH * lines.len() as i32 + MARGIN;
    let middle = STAGE.center().offset(0, STAGE.h / 2 - 38);
    let plate = Rect::around(middle, width + 2 * MARGIN, height);
    theme::panel(canvas, plate, GOLDS);
    for (index, line) in (0..).zip(&lines) {
        let y = plate.y + MARGIN / 2 + LINE_PITCH * index;
        name::draw(canvas, line, Rect::new(plate.x + MARGIN, y, width, LINE_PITCH), style);
    }
}
