//! The keyboard under the board, whose keys show what is known of each letter.

use std::collections::BTreeMap;

use super::{
    caps::Caps,
    panels::Panel,
    quick,
    revealed::{self, Known},
};
use crate::{
    games::{
        Audience, View,
        words::{controls::cursor::Cursor, cues::Effects, layout::keyboard as layout, memory::Memory},
    },
    raster::{Canvas, Ramp, Rect, palette::*},
    rules::words::{Action, Round},
};

pub fn draw(cursor: &Cursor, effects: &Effects, view: &View<Round, Memory>, canvas: &mut Canvas) {
    draw_keys(
        &layout::keys(view.settings),
        revealed::known(view.rules, effects),
        (cursor, CYANS),
        effects,
        view,
        canvas,
    );
}

/// Draws `keys` in their tray, or the quick keys in their place, marked with what is `known`.
pub fn draw_keys(
    keys: &[(Action, Rect)],
    known: Known,
    (cursor, colours): (&Cursor, Ramp),
    effects: &Effects,
    view: &View<Round, Memory>,
    canvas: &mut Canvas,
) {
    let has_tools = keys.iter().any(|&(key, _)| key == Action::Hint);
    let known = if view.audience == Audience::Paused { Known::OneBoard(BTreeMap::new()) } else { known };
    let caps = Caps { known, has_hint: has_tools && view.rules.has_hint(), settings: view.settings };
    if view.audience != Audience::Spectator && cursor.has_quick_keys(view.device, view.settings) {
        let tray = if has_tools { layout::WIDEST_TRAY } else { layout::HALF_TRAY };
        return quick::draw(&cursor.quick, view.rules.caret().is_some(), &caps, tray, colours, canvas);
    }
    Panel::Tray.draw(canvas, layout::tray(keys));
    if has_tools {
        Panel::Tray.draw(canvas, layout::TOOL_TRAY);
    }
    for &(key, home) in keys {
        caps.draw(canvas, key, home.offset(0, if effects.is_down(key) { layout::KEY_TRAVEL } else { 0 }));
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
