//! The cupboard, and one game's medals in it.

use jiff::civil::Date;

use super::layout;
use crate::{
    arcade::{
        data::{Attempt, MedalBook},
        medals::picture,
    },
    games::{Aim, Info},
    raster::{Canvas, Sheet, ease, palette::*, sheet},
    text::medals as text,
    ui::theme::{self, BODY},
};

static CUPBOARD: Sheet = sheet!("console/medal-case.png");

/// How far the chosen medal hops.
const HOP: i32 = 4;

/// The `chosen` medal is `along` its hop, from 0 to 1.
pub fn draw(game: &Info, book: &MedalBook, today: Date, (chosen, along): (usize, f32), canvas: &mut Canvas) {
    let table = game.medals.table;
    for (index, (medal, place)) in table.iter().zip(layout::places(table)).enumerate() {
        let canvas = &mut canvas.shifted(place.x, place.y);
        let sprite = picture::of(medal, game, book.has(medal));
        let at = layout::MEDAL.offset(0, if index == chosen { -ease::mix(0, HOP, ease::hop(along)) } else { 0 });
        canvas.silhouette(sprite, layout::MEDAL.offset(2, 2), VOID, 120);
        canvas.sprite(sprite, at);
        match book.attempt(medal) {
            _ if book.occasion(medal).is_some_and(|when| when.date == today) => {
                canvas.fill_rounded(layout::NEW_TAG.inset(-1), VOID);
                canvas.fill_rounded(layout::NEW_TAG, GOLD);
                canvas.label(&text::NEW, layout::NEW_TAG, BODY.color(COCOA).centered());
            }
            Some(Attempt::Best(best)) if medal.aim != Aim::Once => {
                canvas.fill_rounded(layout::UNDER_MEDAL.inset(-1), DUSK);
                theme::meter(canvas, layout::UNDER_MEDAL, medal.aim.share(best), GOLDS);
            }
            _ => {}
        }
    }
}

pub fn draw_cupboard(canvas: &mut Canvas) {
    canvas.sprite(CUPBOARD.whole(), layout::CUPBOARD.origin());
}
