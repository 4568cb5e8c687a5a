//! Draws the duel: each seat's half of the desk, and the card between them.

mod card;
mod half;

use super::cues::Show;
use crate::{
    games::{
        Audience, View,
        words::{assets::BACKDROP, controls::cursor::Cursor, layout::duel::BANNER, memory::Memory},
    },
    raster::Canvas,
    rules::words::duel::{Duel, SEATS},
    ui::{STAGE, theme},
};

pub fn draw(cursors: &[Cursor; SEATS], show: &Show, view: &View<Duel, Memory>, canvas: &mut Canvas) {
    theme::scenery(canvas, &BACKDROP, STAGE);
    card::draw(show, view, canvas);
    (0..SEATS).for_each(|seat| half::draw(seat, &cursors[seat], show, view, canvas));
    if let Some(banner) = show.banner.as_ref().filter(|_| view.audience != Audience::Paused) {
        banner.draw(canvas, BANNER);
    }
}
