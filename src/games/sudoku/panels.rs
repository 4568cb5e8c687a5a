//! Draws what lies beside the paper: the card of figures, and the keypad.

use super::{
    Desk, Pen,
    art::{self, Hand, Plate},
    explain, info,
    keypad::{self, Key, Tool},
    layout::STATUS,
};
use crate::{
    games::{Ranking, ViewOf},
    raster::{Canvas, Font, Point, Rect, TextStyle, palette::*},
    rules::{
        Rules,
        sudoku::{Cells, Grid, LIVES, Sudoku},
    },
    ui::{
        format,
        theme::{self, Icon},
    },
};

const HEADING: TextStyle = TextStyle::new(Font::Bold, RUST);
const CAPTION: TextStyle = TextStyle::new(Font::Small, WALNUT);
const INSIDE: Rect = Rect::new(STATUS.x + 8, STATUS.y + 10, STATUS.w - 18, STATUS.h - 16);

/// A strip of the card, `top` pixels down.
const fn strip(top: i32, height: i32) -> Rect {
    Rect { y: INSIDE.y + top, h: height, ..INSIDE }
}

pub fn draw_status(desk: &Desk, view: &ViewOf<Desk>, canvas: &mut Canvas) {
    art::plate(canvas, Plate::Card, STATUS);
    canvas.label(&view.mode.title, strip(0, 11), HEADING);
    canvas.fill(strip(16, 1), TAN);
    let game = view.rules;
    let (top, usual) = match game.rating() {
        Some(rating) => {
            canvas.label(&explain::rating(game), strip(0, 11), TextStyle::new(Font::Large, COCOA).right());
            draw_figures(view, canvas);
            let usual = match desk.pen {
                Pen::Pencil => "Notes are on: digits are pencilled in.".to_owned(),
                Pen::Ink if view.mode.ranking == Ranking::Unranked => match rating.grade() {
                    Some(grade) => format!("This puzzle is graded {}.", info::mode(grade).title),
                    None => "This puzzle is beyond the hints, which may have to give a digit away.".to_owned(),
                },
                Pen::Ink => view
                    .best
                    .map_or(view.mode.blurb.to_string(), |best| format!("Best time {}", format::clock(best as u32))),
            };
            (107, usual)
        }
        None => {
            let givens = (Cells::ALL - game.entries().blanks()).size();
            canvas.label(
                &format::count_todo(givens as u64, "given"),
                strip(24, 11),
                TextStyle::new(Font::Large, COCOA),
            );
            let ways = if !view.has_clipboard {
                "Enter the givens"
            } else {
                "Enter the givens, paste a puzzle or drop a file here"
            };
            (44, format!("{ways}, then choose Play."))
        }
    };
    let place = strip(top, INSIDE.h - top);
    match desk.effects.remark() {
        Some(remark) => canvas.paragraph(remark, place, CAPTION.color(CRIMSON)),
        None => canvas.paragraph(&usual, place, CAPTION),
    };
}

fn draw_figures(view: &ViewOf<Desk>, canvas: &mut Canvas) {
    let game = view.rules;
    if view.settings.is_on(&info::CLOCK) {
        let clock = format::clock(game.ticks());
        let scale = if clock.len() <= "0:00:00".len() { 2 } else { 1 };
        canvas.label(&clock, strip(24, 22), TextStyle::new(Font::Bold, COCOA).scale(scale).centered());
    } else {
        theme::icon(canvas, Icon::Clock, strip(24, 22).center(), TAN);
    }

    let (row, mistakes) = (strip(55, 15), game.mistakes().len());
    canvas.label("Mistakes", row, CAPTION);
    if game.is_strict() {
        for life in 0..LIVES as i32 {
            let square = Rect::new(row.right() + 2 - 17 * (LIVES as i32 - life), row.y, 15, 15);
            canvas.outline(square, TAN);
            if life < mistakes as i32 {
                canvas.fill(square, CRIMSON);
                theme::icon(canvas, Icon::Cross, square.center(), WHITE);
            }
        }
    } else {
        canvas.label(&format!("{mistakes}, relaxed"), row, CAPTION.color(COCOA).right());
    }

    let (solved, blanks) = (game.score(), game.givens().blanks().size());
    canvas.label("Solved", strip(77, 7), CAPTION);
    canvas.label(&format!("{solved} of {blanks}"), strip(77, 7), CAPTION.color(COCOA).right());
    theme::meter(canvas, strip(88, 8), solved as f32 / blanks as f32, ORANGES);
    canvas.fill(strip(101, 1), TAN);
}

pub fn draw_keypad(desk: &Desk, view: &ViewOf<Desk>, canvas: &mut Canvas) {
    let (game, right) = (view.rules, view.rules.right_entries());
    let focused = desk.focused_key(game, !view.has_clipboard);
    let keys = keypad::keys(game, !view.has_clipboard);
    for &(key, place) in &keys {
        let is_lit = focused == Some(key) || desk.hover == Some(key) || desk.effects.is_pressed(key);
        let place = place.offset(0, desk.effects.is_pressed(key).into());
        draw_key(key, place, is_lit, desk.pen, (game, &right), canvas);
    }
    if let Some(&(_, place)) = keys.iter().find(|&&(key, _)| focused == Some(key)) {
        theme::focus(canvas, place, GOLDS);
    }
}

/// `right` is the game's right entries.
fn draw_key(key: Key, place: Rect, is_lit: bool, pen: Pen, (game, right): (&Sudoku, &Grid), canvas: &mut Canvas) {
    let left = |digit| 9usize.saturating_sub(right.cells_with(Some(digit)).size());
    let is_spent = match key {
        Key::Digit(digit) => left(digit) == 0,
        Key::Tool(Tool::Undo) => !game.can_undo(),
        Key::Tool(Tool::Redo) => !game.can_redo(),
        Key::Tool(Tool::Hint) => !game.can_hint(),
        Key::Tool(Tool::Reveal) => game.hints_left() == Some(0),
        Key::Tool(_) => false,
    };
    let is_on = key == Key::Tool(Tool::Notes) && pen == Pen::Pencil;
    let plate = match (is_spent, is_lit || is_on) {
        (true, _) => Plate::SpentKey,
        (false, true) => Plate::LitKey,
        (false, false) => Plate::Key,
    };
    art::plate(canvas, plate, place);
    let face = Rect { h: place.h - 4, ..place };
    let label = TextStyle::new(Font::Small, if is_spent { TAN } else { WHITE }).centered().shadow(COCOA);
    match key {
        Key::Digit(digit) if is_spent => {
            canvas.silhouette(art::digit(digit, Hand::Key), Rect::around(face.center(), 33, 33).origin(), WALNUT, 255);
            theme::icon(canvas, Icon::Check, Point::new(face.right() - 9, face.y + 9), FERN);
        }
        Key::Digit(digit) if pen == Pen::Pencil => {
            // It sits where its note will go.
            let (column, row) = (digit.index() as i32 % 3 - 1, digit.index() as i32 / 3 - 1);
            let style = TextStyle::new(Font::Large, CREAM).centered().shadow(COCOA);
            canvas.label(art::numeral(digit), face.offset(11 * column, 8 * row + 1), style);
        }
        Key::Digit(digit) => {
            canvas.sprite_centered(art::digit(digit, Hand::Key), face.center().offset(0, 1));
            canvas.text(&left(digit).to_string(), Point::new(face.right() - 7, face.y + 5), label.color(CREAM));
        }
        Key::Tool(tool) => {
            let (icon, name) = tool.face();
            let at = Rect::around(face.center().offset(0, -5), 15, 12).origin();
            canvas.sprite_faded(art::icon(icon), at, if is_spent { 80 } else { 255 });
            canvas.text(name, face.center().offset(0, 5), label);
            if matches!(tool, Tool::Hint | Tool::Reveal) {
                draw_badge(game.hints_left(), Point::new(face.right() - 11, face.y + 11), canvas);
            }
        }
    }
}

/// How many hints are left, or a sign for no limit.
fn draw_badge(count: Option<u32>, center: Point, canvas: &mut Canvas) {
    canvas.disc(center, 7, VOID);
    canvas.disc(center, 6, if count == Some(0) { WALNUT } else { GOLD });
    match count {
        Some(count) => {
            canvas.text(&count.to_string(), center.offset(0, -3), TextStyle::new(Font::Small, VOID).centered())
        }
        None => {
            for side in [-2, 2] {
                canvas.disc(center.offset(side, 0), 2, VOID);
                canvas.disc(center.offset(side, 0), 1, GOLD);
            }
        }
    }
}
