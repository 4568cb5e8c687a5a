//! The keyboard under the board, whose keys show what is known of each letter.

use std::collections::BTreeMap;

use super::{
    panels::Panel,
    revealed,
    tiles::{Face, Size},
};
use crate::{
    games::{
        Audience, View,
        words::{controls::cursor::Cursor, cues::Effects, layout::keyboard as layout},
    },
    raster::{Canvas, Rect, palette::*},
    rules::words::{Action, Round, pool::Pool},
    text::words as text,
    ui::theme::{self, BODY, Icon},
};

/// The part of a key's sprite that does not stretch when it is widened.
const KEY_BORDER: i32 = 6;

pub fn draw(cursor: &Cursor, effects: &Effects, view: &View<Round, Pool>, canvas: &mut Canvas) {
    let keys = layout::keys(view.settings);
    Panel::Tray.draw(canvas, layout::tray(&keys));
    Panel::Tray.draw(canvas, layout::HINT_TRAY);
    let known =
        if view.audience == Audience::Paused { BTreeMap::new() } else { revealed::letters(view.rules, effects) };
    for &(key, home) in &keys {
        let place = home.offset(0, if effects.is_down(key) { layout::KEY_TRAVEL } else { 0 });
        match key {
            Action::Type(letter) => {
                let face = Face::of(known.get(&letter).copied(), view.settings);
                face.draw(canvas, Size::Key, Some(letter), place.origin());
            }
            Action::Submit => draw_wide_key(canvas, place, Face::Plain, &text::KEY_SUBMIT, place),
            Action::Erase => draw_wide_key(canvas, place, Face::Plain, &text::KEY_ERASE, place),
            Action::Hint => {
                let face = if view.rules.has_hint() { Face::Plain } else { Face::Absent };
                draw_wide_key(canvas, place, face, &text::KEY_HINT, layout::hint_label(place));
                theme::icon(canvas, Icon::Bulb, layout::hint_icon(place), face.ink());
            }
        }
    }
    let focus = match view.audience {
        Audience::Player if !revealed::has_ended(view.rules, effects) => cursor.shown(view.device),
        Audience::Spectator => effects.last_key(),
        Audience::Player | Audience::Paused => None,
    };
    if let Some(&(_, place)) = keys.iter().find(|&&(key, _)| Some(key) == focus) {
        for (margin, color) in (0..).zip([VOID, CYAN, CYAN, ICE, VOID]) {
            canvas.outline(place.inset(-margin), color);
        }
    }
}

fn draw_wide_key(canvas: &mut Canvas, place: Rect, face: Face, label: &str, label_place: Rect) {
    canvas.nine_slice(face.blank(Size::Key), KEY_BORDER, place);
    canvas.label(label, label_place.offset(0, -1), BODY.color(face.ink()).centered());
}
