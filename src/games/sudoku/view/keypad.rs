//! Draws the keys right of the paper.

use super::{diagram::Link, parts};
use crate::{
    games::{
        View,
        sudoku::{
            assets::{self, DigitStyle, Plate, ToolIcon},
            controls::{
                keypad::{self, Key, Tool},
                selection::{Pen, Selection, Spotlight},
            },
            cues::effects::Effects,
            info::settings::DIGIT_FIRST,
            layout::keypad::{BADGE_RADIUS, Face, TRAY},
        },
    },
    raster::{Canvas, Color, Font, Point, Rect, TextStyle, palette::*},
    rules::sudoku::{Colour, Digit, Sudoku},
    text::{Message, sudoku as text, sudoku_tools as tools},
    ui::theme::{self, Icon},
};

/// The lettering of a key, and its shadow.
#[derive(Clone, Copy)]
struct Ink(Color, Color);

impl Ink {
    fn on(plate: Plate) -> Self {
        match plate {
            Plate::LitKey => Self(COCOA, GOLD),
            Plate::SpentKey => Self(TAN, NIGHT),
            Plate::Key | Plate::Card => Self(WHITE, COCOA),
        }
    }

    fn style(self, font: Font) -> TextStyle {
        TextStyle::new(font, self.0).centered().shadow(self.1)
    }
}

pub fn draw(selection: &Selection, effects: &Effects, view: &View<Sudoku>, canvas: &mut Canvas) {
    let (game, trusted) = (view.rules, view.rules.trusted_entries());
    let left_to_place = |digit| 9usize.saturating_sub(trusted.cells_with(Some(digit)).size());
    let (keys, focused) = (keypad::keys(game, view, selection.is_toolbox_open), selection.focused_key(view));
    if selection.is_toolbox_open {
        canvas.fill_rounded(TRAY, VOID);
        canvas.fill_rounded(TRAY.inset(1), COCOA);
    }
    for &(key, place) in &keys {
        let is_on = is_on(key, selection, view);
        let is_lit = is_on || focused == Some(key) || selection.hover == Some(key) || effects.is_pressed(key);
        let plate = match key {
            Key::Digit(digit) if left_to_place(digit) == 0 => Plate::SpentKey,
            Key::Tool(tool) if is_spent(tool, game) => Plate::SpentKey,
            _ if is_lit => Plate::LitKey,
            _ => Plate::Key,
        };
        let place = place.offset(0, effects.is_pressed(key).into());
        if !matches!(key, Key::Crayon(_)) {
            parts::plate(canvas, plate, place);
        }
        let (face, ink) = (Face::of(place), Ink::on(plate));
        match key {
            Key::Digit(digit) => draw_digit(digit, left_to_place(digit), selection.pen, face, ink, canvas),
            Key::Tool(tool) if tool.is_in_toolbox() => draw_low_tool(tool, selection, face, ink, canvas),
            Key::Tool(tool) => draw_tool(tool, game, face, ink, canvas),
            Key::Crayon(colour) => draw_crayon(colour, is_on, is_lit, place, canvas),
        }
    }
    if let Some(&(_, place)) = keys.iter().find(|&&(key, _)| focused == Some(key)) {
        theme::focus(canvas, place, GOLDS);
    }
}

/// Whether a key stands for something that is in hand.
fn is_on(key: Key, selection: &Selection, view: &View<Sudoku>) -> bool {
    match key {
        Key::Digit(digit) => selection.digit == Some(digit) && view.settings.is_on(&DIGIT_FIRST),
        Key::Crayon(colour) => selection.colour == colour,
        Key::Tool(Tool::Notes) => selection.pen == Pen::Pencil,
        Key::Tool(Tool::Corner) => selection.pen == Pen::Corner,
        Key::Tool(Tool::ColourNotes) => selection.pen == Pen::Crayon,
        Key::Tool(Tool::Link) => matches!(selection.pen, Pen::Link { .. }),
        Key::Tool(Tool::Lock) => matches!(selection.spotlight, Spotlight::Waiting | Spotlight::Digit(_)),
        Key::Tool(Tool::Pairs) => selection.spotlight == Spotlight::Pairs,
        Key::Tool(Tool::More) => selection.is_toolbox_open,
        Key::Tool(_) => false,
    }
}

/// A key of the toolbox has room for only a word, or for the link that it would draw.
fn draw_low_tool(tool: Tool, selection: &Selection, face: Face, ink: Ink, canvas: &mut Canvas) {
    match (tool, selection.pen) {
        (Tool::Link, Pen::Link { is_strong }) => {
            let (sample, middle) = (face.whole().inset(5), face.whole().center().y);
            canvas.fill_rounded(sample, PAPER);
            let link = if is_strong { Link::Strong } else { Link::Weak };
            link.draw(Point::new(sample.x + 4, middle), Point::new(sample.right() - 4, middle), canvas);
        }
        _ => canvas.label(&icon_and_label(tool).1, face.whole().offset(0, 1), ink.style(Font::Body)),
    }
}

fn draw_crayon(colour: Colour, is_in_hand: bool, is_lit: bool, place: Rect, canvas: &mut Canvas) {
    canvas.fill_rounded(place, if is_lit { CREAM } else { VOID });
    let face = place.inset(if is_in_hand { 2 } else { 1 });
    canvas.fill(face, PAPER);
    for _ in 0..2 {
        canvas.sprite(assets::crayon(colour).part(Rect { x: 0, y: 0, ..face }), face.origin());
    }
    if is_in_hand {
        theme::icon(canvas, Icon::Check, face.center(), VOID);
    }
}

fn draw_digit(digit: Digit, left_to_place: usize, pen: Pen, face: Face, ink: Ink, canvas: &mut Canvas) {
    let sprite = assets::digit(digit, DigitStyle::Key);
    if left_to_place == 0 {
        canvas.silhouette(sprite, face.spent_digit(), WALNUT, 255);
        theme::icon(canvas, Icon::Check, face.spent_tick(), FERN);
    } else if pen != Pen::Ink {
        canvas.label(parts::numeral(digit), face.note(digit), ink.style(Font::Large));
    } else {
        canvas.sprite_centered(sprite, face.digit_center());
        canvas.text(&left_to_place.to_string(), face.digits_left(), ink.style(Font::Body));
    }
}

fn draw_tool(tool: Tool, game: &Sudoku, face: Face, ink: Ink, canvas: &mut Canvas) {
    let (icon, label) = icon_and_label(tool);
    let opacity = if is_spent(tool, game) { 80 } else { 255 };
    canvas.sprite_faded(assets::tool_icon(icon), face.tool_icon(), opacity);
    canvas.text(&label, face.tool_label(), ink.style(Font::Body));
    if matches!(tool, Tool::Hint | Tool::Reveal) {
        draw_badge(game.hints_left(), face.badge_center(), canvas);
    }
}

/// Whether a tool has nothing left to do.
fn is_spent(tool: Tool, game: &Sudoku) -> bool {
    match tool {
        Tool::Undo => !game.can_undo(),
        Tool::Redo => !game.can_redo(),
        Tool::Hint => !game.can_hint(),
        Tool::Reveal => game.hints_left() == Some(0),
        _ => false,
    }
}

fn icon_and_label(tool: Tool) -> (ToolIcon, Message) {
    match tool {
        Tool::Notes => (ToolIcon::Notes, text::KEY_NOTES),
        Tool::Erase => (ToolIcon::Erase, text::KEY_ERASE),
        Tool::Fill => (ToolIcon::Fill, text::KEY_FILL),
        Tool::Undo => (ToolIcon::Undo, text::KEY_UNDO),
        Tool::Redo => (ToolIcon::Redo, text::KEY_REDO),
        Tool::Hint => (ToolIcon::Hint, text::KEY_HINT),
        Tool::Reveal => (ToolIcon::Reveal, text::KEY_REVEAL),
        Tool::Clear => (ToolIcon::Clear, text::KEY_CLEAR),
        Tool::Paste => (ToolIcon::Paste, text::KEY_PASTE),
        Tool::Start => (ToolIcon::Start, text::KEY_START),
        Tool::More | Tool::Copy => (ToolIcon::Tools, tools::KEY_TOOLS),
        Tool::Corner => (ToolIcon::Tools, tools::KEY_CORNER),
        Tool::ColourNotes | Tool::ColourCells | Tool::NextColour => (ToolIcon::Tools, tools::PEN_COLOUR),
        Tool::Link => (ToolIcon::Tools, tools::PEN_LINK),
        Tool::Lock => (ToolIcon::Tools, tools::KEY_LOCK),
        Tool::Pairs => (ToolIcon::Tools, tools::KEY_PAIRS),
        Tool::Wipe => (ToolIcon::Tools, tools::KEY_WIPE),
    }
}

/// How many hints are left, or an infinity sign for no limit.
fn draw_badge(count: Option<u32>, center: Point, canvas: &mut Canvas) {
    canvas.disc(center, BADGE_RADIUS, VOID);
    canvas.disc(center, BADGE_RADIUS - 1, if count == Some(0) { WALNUT } else { GOLD });
    match count {
        Some(count) => {
            let style = TextStyle::new(Font::Body, VOID).centered();
            canvas.text(&count.to_string(), center.offset(0, -style.height() / 2), style);
        }
        None => {
            for side in [-2, 2] {
                canvas.disc(center.offset(side, 0), 2, VOID);
                canvas.disc(center.offset(side, 0), 1, GOLD);
            }
        }
    }
}
