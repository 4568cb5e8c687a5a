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
    raster::{Canvas, Ramp, Rect, palette::*},
    rules::words::{Action, Mark, Round, pool::Pool},
    text::words as text,
    ui::theme::{self, BODY, Icon},
};

/// The part of a key's sprite that does not stretch when it is widened.
const KEY_BORDER: i32 = 6;

pub fn draw(cursor: &Cursor, effects: &Effects, view: &View<Round, Pool>, canvas: &mut Canvas) {
    let keys = layout::keys(view.settings);
    Panel::Tray.draw(canvas, layout::HINT_TRAY);
    draw_keys(&keys, revealed::letters(view.rules, effects), (cursor, CYANS), effects, view, canvas);
}

/// Draws `keys` in their tray, marked with what is `known`.
pub fn draw_keys(
    keys: &[(Action, Rect)],
    mut known: BTreeMap<char, Mark>,
    (cursor, colours): (&Cursor, Ramp),
    effects: &Effects,
    view: &View<Round, Pool>,
    canvas: &mut Canvas,
) {
    Panel::Tray.draw(canvas, layout::tray(keys));
    if view.audience == Audience::Paused {
        known.clear();
    }
    for &(key, home) in keys {
        let place = home.offset(0, if effects.is_down(key) { layout::KEY_TRAVEL } else { 0 });
        match key {
            Action::Type(letter) => {
                let face = Face::of(known.get(&letter).copied(), view.settings);
                face.draw(canvas, Size::Key, Some(letter), place.origin());
            }
            Action::Submit => draw_row_key(canvas, place, &text::KEY_SUBMIT, Icon::Check),
            Action::Erase => draw_row_key(canvas, place, &text::KEY_ERASE, Icon::Left),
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
        for (margin, color) in (0..).zip([VOID, colours.base, colours.base, colours.light, VOID]) {
            canvas.outline(place.inset(-margin), color);
        }
    }
}

/// Enter or Erase, with an icon where there is no room for its label.
fn draw_row_key(canvas: &mut Canvas, place: Rect, label: &str, icon: Icon) {
    let has_room = BODY.width(label) + KEY_BORDER <= place.w;
    draw_wide_key(canvas, place, Face::Plain, if has_room { label } else { "" }, place);
    if !has_room {
        theme::icon(canvas, icon, place.center().offset(0, -1), Face::Plain.ink());
    }
}

fn draw_wide_key(canvas: &mut Canvas, place: Rect, face: Face, label: &str, label_place: Rect) {
    canvas.nine_slice(face.blank(Size::Key), KEY_BORDER, place);
    canvas.label(label, label_place.offset(0, -1), BODY.color(face.ink()).centered());
}
