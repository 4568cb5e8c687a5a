//! Little pictures of keys and buttons.

use super::theme::CAPTION;
use crate::{
    input::{Bindings, Button, Command, Device, Key},
    raster::{Canvas, Point, Rect, Sheet, palette::*, sheet},
    text::controls as text,
};

/// A row for pads and a row for cabinet panels, each in the order of
/// [`Button::ALL`], then the whole d-pad or stick, then a blank key cap.
static BUTTONS: Sheet = sheet!("console/buttons.png");
const SIDE: i32 = 13;
const ALL_DIRECTIONS: i32 = 12;
const KEY_CAP: i32 = 13;

#[derive(Clone, Copy, PartialEq)]
enum Glyph {
    Cap(&'static str),
    Picture { column: i32, row: i32 },
}

impl Glyph {
    fn width(self) -> i32 {
        match self {
            Self::Cap(label) => (CAPTION.width(label) + 6).max(SIDE),
            Self::Picture { .. } => SIDE,
        }
    }
}

/// Some glyphs side by side.
pub struct Glyphs(Vec<Glyph>);

impl Glyphs {
    pub const HEIGHT: i32 = SIDE;

    /// The first control that gives each of `commands` on `device`.
    pub fn of(commands: &[Command], device: Device, bindings: &Bindings) -> Self {
        if matches!(device, Device::Keyboard | Device::Pointer) {
            return Self::of_keys(commands.iter().filter_map(|&command| bindings.keys(command).first().copied()));
        }
        let buttons: Vec<Button> =
            commands.iter().filter_map(|&command| bindings.buttons(command).first().copied()).collect();
        if buttons.len() == 4 && buttons.iter().all(|&button| button <= Button::Right) {
            return Self(vec![Glyph::Picture { column: ALL_DIRECTIONS, row: i32::from(device == Device::Panel) }]);
        }
        Self::of_buttons(buttons, device)
    }

    pub fn of_keys(keys: impl IntoIterator<Item = Key>) -> Self {
        Self(keys.into_iter().map(|key| Glyph::Cap(key.label())).collect())
    }

    pub fn of_buttons(buttons: impl IntoIterator<Item = Button>, device: Device) -> Self {
        let on_panel = device == Device::Panel;
        let glyph = |button| match button {
            Button::Start => Glyph::Cap(text::CAP_START.as_str()),
            Button::Select => Glyph::Cap(if on_panel { text::CAP_COIN } else { text::CAP_SELECT }.as_str()),
            Button::Lb if !on_panel => Glyph::Cap(text::CAP_LB.as_str()),
            Button::Rb if !on_panel => Glyph::Cap(text::CAP_RB.as_str()),
            _ => Glyph::Picture { column: button as i32, row: i32::from(on_panel) },
        };
        Self(buttons.into_iter().map(glyph).collect())
    }

    pub fn width(&self) -> i32 {
        (self.0.iter().map(|glyph| glyph.width() + 1).sum::<i32>() - 1).max(0)
    }

    pub fn draw(&self, canvas: &mut Canvas, mut at: Point) {
        for &glyph in &self.0 {
            match glyph {
                Glyph::Cap(label) => {
                    let cap = Rect::new(at.x, at.y, glyph.width(), SIDE);
                    canvas.nine_slice(BUTTONS.cell(SIDE, SIDE, KEY_CAP, 0), 4, cap);
                    canvas.text(
                        label,
                        Point::new(cap.x + (cap.w - CAPTION.width(label)) / 2, cap.y + 2),
                        CAPTION.color(NIGHT),
                    );
                }
                Glyph::Picture { column, row } => canvas.sprite(BUTTONS.cell(SIDE, SIDE, column, row), at),
            }
            at.x += glyph.width() + 1;
        }
    }
}
