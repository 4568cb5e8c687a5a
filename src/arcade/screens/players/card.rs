//! A player's card, and the blank one that adds a player.

use crate::{
    arcade::data::Player,
    raster::{Canvas, Point, Ramp, Rect, palette::*},
    text::faces as text,
    ui::{
        name,
        portrait::{Portrait, Size},
        theme::{self, BODY, CAPTION, HEADING, Icon, Look},
    },
};

pub const CARD: Rect = Rect::new(0, 0, 168, 54);
// These are all within a card.
pub const PENCIL: Rect = Rect::new(141, 28, 21, 20);
const PORTRAIT: Point = Point::new(11, 11);
const NAME: Rect = Rect::new(52, 12, 108, 11);
const INITIALS: Rect = Rect::new(52, 30, 34, 13);
const NUMBER: Rect = Rect::new(125, 32, 12, 13);
const PLAYING_TAG: Rect = Rect::new(9, -5, 48, 11);

pub struct Card<'a> {
    pub player: &'a Player,
    pub is_playing: bool,
    pub is_focused: bool,
    /// The key that chooses them.
    pub number: Option<usize>,
}

impl Card<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        let resting = if self.is_playing { GOLDS } else { SLATES };
        draw_face(canvas, self.is_focused, resting);
        draw_identity(canvas, self.player);
        if let Some(number) = self.number {
            canvas.fill_rounded(NUMBER, IRIS);
            canvas.fill_rounded(Rect { h: NUMBER.h - 2, ..NUMBER }, CLOUD);
            canvas.label(&number.to_string(), NUMBER.offset(0, -1), CAPTION.color(NIGHT).centered());
        }
        theme::button(canvas, PENCIL, "", Look::Normal, SLATES);
        theme::icon(canvas, Icon::Pencil, PENCIL.center().offset(0, -1), CLOUD);
        if self.is_playing {
            canvas.fill_rounded(PLAYING_TAG.inset(-1), VOID);
            canvas.fill_rounded(PLAYING_TAG, GOLD);
            canvas.label(&text::PLAYING_TAG, PLAYING_TAG, CAPTION.color(COCOA).centered());
        }
    }
}

/// A card that is only there to be looked at.
pub fn draw_plain(canvas: &mut Canvas, player: &Player) {
    draw_face(canvas, false, VIOLETS);
    draw_identity(canvas, player);
}

fn draw_identity(canvas: &mut Canvas, player: &Player) {
    draw_framed(canvas, player.portrait(), PORTRAIT);
    name::draw(canvas, player.name(), NAME, HEADING);
    if let Some(initials) = &player.identity.initials {
        canvas.fill_rounded(INITIALS, VOID);
        name::draw(canvas, initials, INITIALS.inset(2), CAPTION.color(GOLD).centered());
    }
}

pub fn draw_blank(canvas: &mut Canvas, is_focused: bool) {
    draw_face(canvas, is_focused, SLATES);
    let hollow = Rect::new(PORTRAIT.x, PORTRAIT.y, Size::Large.side(), Size::Large.side());
    theme::well(canvas, hollow.inset(-1));
    theme::icon(canvas, Icon::Plus, hollow.center(), if is_focused { WHITE } else { MIST });
    let style = if is_focused { BODY.color(WHITE).shadow(VOID) } else { BODY };
    canvas.label(&text::ADD_A_PLAYER, Rect { y: 0, h: CARD.h, ..NAME }, style);
}

fn draw_face(canvas: &mut Canvas, is_focused: bool, resting: Ramp) {
    if is_focused {
        theme::button(canvas, CARD, "", Look::Focused, VIOLETS);
    } else {
        theme::panel(canvas, CARD, resting);
    }
}

/// A large portrait with a dark line round it.
pub fn draw_framed(canvas: &mut Canvas, portrait: Portrait, at: Point) {
    canvas.fill_rounded(Rect::new(at.x, at.y, Size::Large.side(), Size::Large.side()).inset(-1), VOID);
    portrait.draw(canvas, at, Size::Large);
}
