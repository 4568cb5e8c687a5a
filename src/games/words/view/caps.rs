//! The faces of the keys, which the keyboard and the quick keys share.

use super::{
    revealed::Known,
    tiles::{Face, Size},
};
use crate::{
    games::words::layout::{keyboard as layout, quad, tiles::KEY},
    raster::{Canvas, Rect, palette::*},
    rules::words::{Action, Mark},
    settings::Settings,
    text::{words as text, words_play},
    ui::theme::{self, BODY, Icon},
};

/// The part of a key's sprite that does not stretch when it is widened.
const KEY_BORDER: i32 = 6;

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
