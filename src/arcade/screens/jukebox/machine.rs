//! The jukebox itself: its record, its display and its bubbles.

use super::{catalogue::FEELS, deck::Deck};
use crate::{
    arcade::world::World,
    raster::{Canvas, Point, Rect, Sheet, palette::*, sheet},
    text::music as text,
    ui::theme::{BODY, HEADING},
};

static MACHINE: Sheet = sheet!("console/jukebox.png");

const PLACE: Point = Point::new(6, 10);
/// The rest are within it.
const SPINDLE: Point = Point::new(98, 90);
const LABEL_RADIUS: i32 = 17;
const PIVOT: Point = Point::new(149, 133);
const NEEDLE: Point = Point::new(135, 94);
const NEEDLE_AT_REST: Point = Point::new(153, 92);
const TITLE: Rect = Rect::new(38, 158, 120, 16);
const NOTE: Rect = TITLE.offset(0, 18);
const FIRST_LAMP: Rect = Rect::new(46, 208, 16, 9);
const LAMP_PITCH: i32 = 22;
/// The straight part of each tube, between its clasps.
const TUBES: [Rect; 4] =
    [Rect::new(12, 118, 9, 86), Rect::new(175, 118, 9, 86), Rect::new(12, 220, 9, 86), Rect::new(175, 220, 9, 86)];
/// How far across a tube each bubble rises, and how far ahead of the first.
const BUBBLES: [(i32, u32); 4] = [(1, 0), (5, 19), (2, 47), (6, 64)];
/// A quarter of a turn round the label.
const QUARTER_TURN: [(i32, i32); 6] = [(11, 0), (11, 3), (10, 6), (8, 8), (6, 10), (3, 11)];
/// That makes 37 turns a minute.
const TICKS_A_NOTCH: u32 = 4;

pub fn draw(deck: &Deck, is_audible: bool, world: &World, canvas: &mut Canvas) {
    canvas.sprite(MACHINE.whole(), PLACE);
    let canvas = &mut canvas.shifted(PLACE.x, PLACE.y);
    let ticks = if world.is_calm() { 0 } else { deck.ticks };
    draw_record(deck, ticks, canvas);
    for tube in TUBES {
        for (across, ahead) in BUBBLES {
            let risen = ((ticks / 2 + ahead + tube.x as u32) % tube.h as u32) as i32;
            canvas.fill(Rect::new(tube.x + across, tube.bottom() - risen, 2, 2), WHITE);
        }
    }
    canvas.label(&deck.record.title, TITLE, HEADING.color(deck.record.accent.light).centered());
    let note = if is_audible { text::Tempo { beats: deck.tempo() }.text() } else { text::MUSIC_IS_OFF.into() };
    canvas.label(&note, NOTE, BODY.centered());
    let chosen = FEELS.iter().position(|feel| feel.intensity == deck.performance.intensity).unwrap_or_default();
    for (index, feel) in FEELS.iter().enumerate() {
        let lamp = FIRST_LAMP.offset(LAMP_PITCH * index as i32, 0);
        let (glass, gleam) = if index <= chosen { (feel.accent.base, feel.accent.light) } else { (COCOA, WALNUT) };
        canvas.fill_rounded(lamp.inset(-1), VOID);
        canvas.fill_rounded(lamp, glass);
        canvas.fill(Rect { h: 2, ..lamp.inset(2) }, gleam);
    }
}

fn draw_record(deck: &Deck, ticks: u32, canvas: &mut Canvas) {
    let accent = deck.record.accent;
    canvas.disc(SPINDLE, LABEL_RADIUS, accent.light);
    canvas.disc(SPINDLE, LABEL_RADIUS - 1, accent.base);
    let notch = (ticks / TICKS_A_NOTCH) as usize;
    let quarters = notch / QUARTER_TURN.len() % 4;
    let (dx, dy) = (0..quarters).fold(QUARTER_TURN[notch % QUARTER_TURN.len()], |(dx, dy), _| (-dy, dx));
    canvas.disc(SPINDLE.offset(dx, dy), 3, WHITE);
    canvas.disc(SPINDLE.offset(-dx, -dy), 2, accent.deep);
    canvas.disc(SPINDLE, 4, accent.deep);
    canvas.disc(SPINDLE, 2, CLOUD);
    let needle = if deck.is_turning() { NEEDLE } else { NEEDLE_AT_REST };
    for (margin, arm, ends) in [(1, VOID, VOID), (0, CLOUD, GOLD)] {
        canvas.line(PIVOT, needle, 2 + 2 * margin, arm);
        canvas.disc(PIVOT, 5 + margin, ends);
        canvas.fill_rounded(Rect::around(needle, 6, 9).inset(-margin), ends);
    }
    canvas.disc(PIVOT, 2, RUST);
}
