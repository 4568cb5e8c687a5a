//! Little pictures of keys and buttons.

use super::theme::LABEL;
use crate::{
    input::{Button, Command, Device, Key, Keymap, Layout, PadFace, PadStyle},
    raster::{Canvas, Point, Rect, Sheet, palette::*, sheet},
    text::controls as text,
};

/// Each row is in the order of [`Button::ALL`], then the whole d-pad or stick, then a blank key cap.
/// The rows are for any pad and for numbered buttons, then the face buttons alone of three makes of pad.
static BUTTONS: Sheet = sheet!("console/buttons.png");
const SIDE: i32 = 13;
const ALL_DIRECTIONS: i32 = 12;
const KEY_CAP: i32 = 13;

#[derive(Clone, Debug, PartialEq)]
enum Glyph {
    Cap(String),
    Picture { column: i32, row: i32 },
}

impl Glyph {
    fn of(button: Button, pad: PadFace) -> Self {
        use PadStyle::*;
        let picture = |row| Self::Picture { column: button as i32, row };
        let cap = match (button, pad.style) {
            (Button::Start, _) => pad.start,
            (Button::Select, Some(Numbered)) => text::CAP_COIN,
            (Button::Select, _) => text::CAP_SELECT,
            (_, Some(Numbered)) => return picture(1),
            (Button::Lb, Some(PlayStation)) => text::CAP_L_ONE,
            (Button::Rb, Some(PlayStation)) => text::CAP_R_ONE,
            (Button::Lb, Some(Nintendo)) => text::CAP_L,
            (Button::Rb, Some(Nintendo)) => text::CAP_R,
            (Button::Lb, _) => text::CAP_LB,
            (Button::Rb, _) => text::CAP_RB,
            (Button::Up | Button::Down | Button::Left | Button::Right, _) | (_, None) => return picture(0),
            (_, Some(Xbox)) => return picture(2),
            (_, Some(PlayStation)) => return picture(3),
            (_, Some(Nintendo)) => return picture(4),
        };
        Self::Cap(cap.into())
    }

    fn width(&self) -> i32 {
        match self {
            Self::Cap(label) => (LABEL.width(label) + 6).max(SIDE),
            Self::Picture { .. } => SIDE,
        }
    }
}

/// Some glyphs side by side.
#[derive(Debug, PartialEq)]
pub struct Glyphs(Vec<Glyph>);

impl Glyphs {
    pub const HEIGHT: i32 = SIDE;

    /// The first control that gives each of `commands` on `device`. A button that `pad` lacks is never shown.
    pub fn of(commands: &[Command], device: Device, pad: PadFace, keymap: Keymap) -> Self {
        if matches!(device, Device::Keyboard | Device::Pointer) {
            return Self::of_keys(
                commands.iter().filter_map(|&command| keymap.keys(command).first().copied()),
                keymap.layout,
            );
        }
        let first_button = |&command| keymap.buttons(command).into_iter().find(|&button| pad.has(button));
        let buttons: Vec<Button> = commands.iter().filter_map(first_button).collect();
        if buttons.len() == 4 && buttons.iter().all(|&button| button <= Button::Right) {
            let row = i32::from(pad.style == Some(PadStyle::Numbered));
            return Self(vec![Glyph::Picture { column: ALL_DIRECTIONS, row }]);
        }
        Self::of_buttons(buttons, pad)
    }

    pub fn of_keys(keys: impl IntoIterator<Item = Key>, layout: &Layout) -> Self {
        Self(keys.into_iter().map(|key| Glyph::Cap(layout.label(key))).collect())
    }

    pub fn of_buttons(buttons: impl IntoIterator<Item = Button>, pad: PadFace) -> Self {
        Self(buttons.into_iter().map(|button| Glyph::of(button, pad)).collect())
    }

    pub fn width(&self) -> i32 {
        (self.0.iter().map(|glyph| glyph.width() + 1).sum::<i32>() - 1).max(0)
    }

    pub fn draw(&self, canvas: &mut Canvas, mut at: Point) {
        for glyph in &self.0 {
            match glyph {
                Glyph::Cap(label) => {
                    // A pixel taller than a picture, to clear its capitals.
                    let cap = Rect::new(at.x, at.y - 1, glyph.width(), SIDE + 1);
                    canvas.nine_slice(BUTTONS.cell(SIDE, SIDE, KEY_CAP, 0), 4, cap);
                    canvas.text(
                        label,
                        Point::new(cap.x + (cap.w - LABEL.width(label)) / 2, cap.y + 2),
                        LABEL.color(NIGHT),
                    );
                }
                &Glyph::Picture { column, row } => canvas.sprite(BUTTONS.cell(SIDE, SIDE, column, row), at),
            }
            at.x += glyph.width() + 1;
        }
    }
}
