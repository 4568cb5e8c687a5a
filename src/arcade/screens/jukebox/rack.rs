//! The rack of title cards, and the buttons under it that choose a feel.

use super::{
    catalogue::{FEELS, Record, Shelf, Sign},
    deck::Deck,
};
use crate::{
    raster::{Canvas, Point, Rect, palette::*},
    text::music as text,
    ui::{
        row_of,
        theme::{self, BODY, HEADING, Icon, Look},
    },
};

const WINDOW: Rect = Rect::new(206, 14, 428, 324);
const SHELVES: Rect = Rect::new(218, 36, 404, 222);
const SIGN_WIDTH: i32 = 96;
const SHELF_HEIGHT: i32 = 26;
const CARD_WIDTH: i32 = 100;
const BUTTONS: Rect = Rect::new(220, 306, 400, 21);

fn rows(shelves: &[Shelf]) -> impl Iterator<Item = (&Shelf, Rect)> {
    let pitch = SHELVES.h / shelves.len() as i32;
    let first = Rect { y: SHELVES.y + (pitch - SHELF_HEIGHT) / 2, h: SHELF_HEIGHT, ..SHELVES };
    (0..).zip(shelves).map(move |(index, shelf)| (shelf, first.offset(0, index * pitch)))
}

/// Each record's card, and then each feel's button.
pub fn targets(shelves: &[Shelf]) -> Vec<Rect> {
    let cards = rows(shelves).flat_map(|(shelf, row)| {
        let pitch = ((row.w - SIGN_WIDTH - 2) / shelf.records.len() as i32).min(CARD_WIDTH + 2);
        let first = Rect { x: row.x + SIGN_WIDTH + 4, w: pitch - 2, ..row };
        (0..shelf.records.len() as i32).map(move |index| first.offset(index * pitch, 0))
    });
    cards.chain(row_of(FEELS.len(), BUTTONS, BUTTONS.w, 8)).collect()
}

pub fn draw(shelves: &[Shelf], deck: &Deck, focus: usize, canvas: &mut Canvas) {
    theme::titled_dialog(canvas, WINDOW, &text::JUKEBOX, ORANGES);
    for (shelf, row) in rows(shelves) {
        let place = Rect { w: SIGN_WIDTH, ..row };
        canvas.fill_rounded(Rect { w: row.w + 2, ..row }.inset(-1), VOID);
        match shelf.sign {
            Sign::Marquee(sheet) => canvas.sprite(sheet.whole(), place.origin()),
            Sign::Words(words) => {
                let accent = shelf.records[0].accent;
                theme::panel(canvas, place, accent);
                canvas.label(&words, place, HEADING.color(accent.light).centered());
            }
        }
    }
    let targets = targets(shelves);
    let (cards, buttons) = targets.split_at(targets.len() - FEELS.len());
    for (record, &place) in shelves.iter().flat_map(|shelf| &shelf.records).zip(cards) {
        draw_card(record, place, std::ptr::eq(record.tune, deck.record.tune), canvas);
    }
    for (feel, &place) in FEELS.iter().zip(buttons) {
        if feel.intensity == deck.performance.intensity {
            canvas.fill_rounded(place, feel.accent.base);
            canvas.fill_rounded(place.inset(2), feel.accent.light);
            canvas.label(&feel.label, place, HEADING.color(VOID).shadow(feel.accent.light).centered());
        } else {
            let look = if deck.record.offers(feel) { Look::Normal } else { Look::Disabled };
            theme::button(canvas, place, &feel.label, look, GOLDS);
        }
    }
    // Among so many bright cards, brackets alone are hard to find.
    canvas.outline(targets[focus].inset(-3), VOID);
    [-2, -1].into_iter().for_each(|inset| canvas.outline(targets[focus].inset(inset), WHITE));
    canvas.outline(targets[focus], VOID);
    theme::icon(canvas, Icon::Down, Point::new(targets[focus].center().x, targets[focus].y + 1), WHITE);
}

/// A paper card with a stripe at top and bottom. The one that is playing is dark, with its title alight.
fn draw_card(record: &Record, place: Rect, is_playing: bool, canvas: &mut Canvas) {
    let accent = record.accent;
    let (paper, stripe, ink) = if is_playing { (NIGHT, accent.light, WHITE) } else { (PAPER, accent.dark, COCOA) };
    canvas.fill_rounded(place, accent.base);
    canvas.fill(Rect { y: place.y + 3, h: place.h - 6, ..place.inset(1) }, stripe);
    canvas.fill(Rect { y: place.y + 4, h: place.h - 8, ..place.inset(1) }, paper);
    canvas.label(&BODY.shorten(&record.title, place.w - 4), place, BODY.color(ink).centered());
}
