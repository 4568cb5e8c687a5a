//! Drawing one card, with (0, 0) at its top left corner.

use super::{
    cards::{Card, Choice},
    layout::{BEST_TAG, HEADWAY, HEADWAY_METER, MEDAL_TAG, PICTURE, SEAL, STREAK_TAG, SUBTITLE, TITLE},
    standing::{Daily, Standing, Try},
};
use crate::{
    arcade::screens::badges::Badge,
    arcade::{medals::picture, world::World},
    games::{Headway, Info, MENU_CARD, Medal},
    raster::{Canvas, Point, Rect, ease, palette::*},
    text::{Message, medals, menu as text},
    ui::theme::{self, BODY, HEADING, Icon},
};

/// How much darker a picture is while another card is chosen, and while another is open.
pub const AT_REST: i32 = 40;
pub const SET_ASIDE: i32 = 110;
const GLINT_WIDTH: i32 = 14;
const TAG_HEIGHT: i32 = 15;
/// Before and after a tag's figure.
const TAG_MARGINS: (i32, i32) = (17, 6);

/// `lit` runs from 0 for a card that lies in the `shade` to 1 for the chosen one.
pub fn draw(canvas: &mut Canvas, card: &Card, game: &Info, world: &World, lit: f32, shade: i32) {
    let (inks, standing) = (game.menu.inks, Standing::in_mode_of(card.choice(), game, world));
    draw_shadow_and_glow(canvas, game, lit);
    canvas.sprite(game.menu.faces.cell(MENU_CARD.w, MENU_CARD.h, card.face, 0), Point::default());
    if lit < 1.0 {
        canvas.blend(PICTURE, VOID, ease::mix(shade, 0, lit) as u8);
    }
    canvas.label(&card.title, TITLE, HEADING.color(inks.heading).plain().centered());
    let subtitle: String = match (standing.daily, card.choice()) {
        (Some(daily), _) => look_of(daily.today).0.into(),
        (None, Choice::New(mode)) if mode.players > 1 => mode.player_count(),
        (None, choice) => choice.title(game, world).into(),
    };
    canvas.label(&subtitle, SUBTITLE, BODY.color(inks.body).centered());
    if let Some(headway) = card.headway() {
        draw_headway(canvas, headway, game);
    } else if let Some(best) = &standing.best {
        let tag = Rect::around(BEST_TAG, BODY.width(best) + TAG_MARGINS.0 + TAG_MARGINS.1, TAG_HEIGHT);
        draw_tag(canvas, tag, best);
        theme::icon(canvas, Icon::Star, Point::new(tag.x + 9, tag.center().y), GOLD);
    }
    draw_medals(canvas, card, game, world);
    if let Some(Daily { today, streak }) = standing.daily {
        if streak > 0 {
            let days = streak.to_string();
            let width = BODY.width(&days) + TAG_MARGINS.0 + TAG_MARGINS.1;
            let tag = Rect::new(STREAK_TAG.x - width, STREAK_TAG.y, width, TAG_HEIGHT);
            draw_tag(canvas, tag, &days);
            Badge::Flame.draw(canvas, Point::new(tag.x + 5, tag.center().y - 2));
        }
        if let Some(seal) = look_of(today).1 {
            seal.draw(canvas, SEAL);
        }
    }
}

/// How many of the medals of its modes have been earned, beside the finest of them.
fn draw_medals(canvas: &mut Canvas, card: &Card, game: &Info, world: &World) {
    let is_its_own = |medal: &&Medal| {
        card.choices.iter().any(|choice| !matches!(choice, Choice::Saved(..)) && choice.mode().id == medal.mode)
    };
    let (own, book) = (game.medals.table.iter().filter(is_its_own), &world.data.progress(game).medals);
    let (all, earned) = (own.clone().count(), own.filter(|medal| book.has(medal)));
    if all > 0 && world.data.keeps_medals() {
        let count = medals::Count { earned: earned.clone().count(), all }.text();
        let tag = Rect::new(MEDAL_TAG.x, MEDAL_TAG.y, BODY.width(&count) + TAG_MARGINS.0 + TAG_MARGINS.1, TAG_HEIGHT);
        draw_tag(canvas, tag, &count);
        let finest = picture::small(earned.map(|medal| medal.metal).max());
        canvas.sprite_centered(finest, Point::new(tag.x + 8, tag.center().y));
    }
}

fn draw_headway(canvas: &mut Canvas, headway: Headway, game: &Info) {
    let plate = if headway.total.is_some() { HEADWAY } else { Rect { y: HEADWAY.y + 7, h: HEADWAY.h - 7, ..HEADWAY } };
    canvas.fill_rounded(plate.inset(-1), VOID);
    canvas.fill_rounded(plate, game.accent.base);
    canvas.fill_rounded(plate.inset(1), NIGHT);
    canvas.label(&headway.figure(), Rect { h: TAG_HEIGHT, ..plate }, BODY.color(WHITE).centered());
    if let Some(fraction) = headway.fraction() {
        canvas.fill_rounded(HEADWAY_METER.inset(-1), IRIS);
        theme::meter(canvas, HEADWAY_METER, fraction, GOLDS);
    }
}

/// A daily's subtitle and seal.
fn look_of(today: Try) -> (Message, Option<Badge>) {
    match today {
        Try::ToCome => (text::DAILY_NEW, Some(Badge::New)),
        Try::Begun => (text::DAILY_BEGUN, None),
        Try::Over => (text::DAILY_PLAYED, Some(Badge::Played)),
    }
}

/// A figure on a plate, with room for a picture at its left.
fn draw_tag(canvas: &mut Canvas, tag: Rect, figure: &str) {
    canvas.fill_rounded(tag.inset(-1), VOID);
    canvas.fill_rounded(tag, GOLD);
    canvas.fill_rounded(tag.inset(1), VOID);
    canvas.label(figure, tag.offset(TAG_MARGINS.0, 0), BODY.color(CREAM));
}

fn draw_shadow_and_glow(canvas: &mut Canvas, game: &Info, lit: f32) {
    canvas.blend(Rect::new(3, MENU_CARD.h - 2, MENU_CARD.w - 2, ease::mix(5, 10, lit)), VOID, 120);
    canvas.blend(Rect::new(MENU_CARD.w, 4, 2, MENU_CARD.h - 6), VOID, 120);
    if lit > 0.5 {
        canvas.fill_rounded(MENU_CARD.inset(-2), game.accent.base);
        canvas.fill_rounded(MENU_CARD.inset(-1), game.accent.light);
    }
}

/// A slanted gleam, a `fraction` of the way across the picture.
pub fn draw_glint(canvas: &mut Canvas, fraction: f32) {
    let mut picture = canvas.within(PICTURE);
    let at_top = ease::mix(-GLINT_WIDTH, PICTURE.w + PICTURE.h / 2, fraction);
    for y in 0..PICTURE.h {
        picture.blend(Rect::new(at_top - y / 2, y, GLINT_WIDTH, 1), WHITE, 56);
    }
}
