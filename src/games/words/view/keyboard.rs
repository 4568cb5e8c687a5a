//! The keyboard under the board, whose keys show what is known of each letter.

use std::collections::BTreeMap;

use super::{
    panels::Panel,
    quick,
    revealed::{self, Known},
    tiles::{Face, Size},
};
use crate::{
    games::{
        Audience, View,
        words::{
            controls::cursor::Cursor,
            cues::Effects,
            layout::{keyboard as layout, quad, tiles::KEY},
            memory::Memory,
        },
    },
    raster::{Canvas, Ramp, Rect, palette::*},
    rules::words::{Action, Mark, Round},
    settings::Settings,
    text::{words as text, words_play},
    ui::theme::{self, BODY, Icon},
};

/// The part of a key's sprite that does not stretch when it is widened.
const KEY_BORDER: i32 = 6;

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

/// What is on the keys.
pub struct Caps<'a> {
    pub known: Known,
    pub has_hint: bool,
    pub settings: &'a Settings,
}

impl Caps<'_> {
    pub fn draw(&self, canvas: &mut Canvas, key: Action, place: Rect) {
        match key {
            Action::Type(letter) => self.draw_letter(canvas, letter, place),
            Action::Submit => draw_row_key(canvas, place, &text::KEY_SUBMIT, Icon::Check),
            Action::Erase => draw_row_key(canvas, place, &text::KEY_ERASE, Icon::Left),
            Action::Gap => draw_row_key(canvas, place, &words_play::KEY_GAP, Icon::Plus),
            Action::NextPlace | Action::Select(_) => draw_row_key(canvas, place, &words_play::KEY_PLACE, Icon::Right),
            Action::Hint => {
                let face = if self.has_hint { Face::Plain } else { Face::Absent };
                draw_wide_key(canvas, place, face, &text::KEY_HINT, layout::hint_label(place));
                theme::icon(canvas, Icon::Bulb, layout::hint_icon(place), face.ink());
            }
        }
    }

    fn draw_letter(&self, canvas: &mut Canvas, letter: char, place: Rect) {
        let boards = match &self.known {
            Known::Boards(boards) => boards,
            Known::OneBoard(known) => {
                let face = Face::of(known.get(&letter).copied(), self.settings);
                draw_blank(canvas, face, place);
                return face.draw_letter(canvas, Size::Key, letter, place);
            }
        };
        let marks = Vec::from_iter(boards.iter().map(|known| known.as_ref()?.get(&letter).copied()));
        let best = marks.iter().flatten().max();
        let face = if best.is_some() { Face::Absent } else { Face::Plain };
        draw_blank(canvas, face, place);
        if best.is_none_or(|&best| best == Mark::Absent) {
            return face.draw_letter(canvas, Size::Key, letter, place);
        }
        let raised = quad::over_pips(place);
        canvas.label(
            letter.to_ascii_uppercase().encode_utf8(&mut [0; 4]),
            raised,
            theme::HEADING.plain().color(WHITE).centered(),
        );
        for (board, mark) in marks.into_iter().enumerate().filter(|(_, mark)| mark.is_some()) {
            Face::of(mark, self.settings).draw_pip(canvas, quad::pip(place, board));
        }
    }
}

fn draw_blank(canvas: &mut Canvas, face: Face, place: Rect) {
    if place.w == KEY.w {
        canvas.sprite(face.blank(Size::Key), place.origin());
    } else {
        canvas.nine_slice(face.blank(Size::Key), KEY_BORDER, place);
    }
}

/// A key that is no letter, with an icon where there is no room for its label.
pub fn draw_row_key(canvas: &mut Canvas, place: Rect, label: &str, icon: Icon) {
    let has_room = BODY.width(label) + KEY_BORDER <= place.w;
    draw_wide_key(canvas, place, Face::Plain, if has_room { label } else { "" }, place);
    if !has_room {
        theme::icon(canvas, icon, place.center().offset(0, -1), Face::Plain.ink());
    }
}

fn draw_wide_key(canvas: &mut Canvas, place: Rect, face: Face, label: &str, label_place: Rect) {
    draw_blank(canvas, face, place);
    canvas.label(label, label_place.offset(0, -1), BODY.color(face.ink()).centered());
}
