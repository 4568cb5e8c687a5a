//! One input, drawn as a small key.

use super::theme::BODY;
use crate::raster::{Canvas, Color, Point, Ramp, Rect, Sheet, palette::*, sheet};

static SIGNS: Sheet = sheet!("console/signs.png");
const SIGN_SIDE: i32 = 11;

/// The cells of the sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Left,
    Right,
    SlideLeft,
    SlideRight,
    Lower,
    Drop,
    TurnLeft,
    TurnRight,
    TurnHalf,
    Swap,
    Undo,
    Redo,
    Erase,
    Enter,
    Hint,
    Pencil,
}

/// A sign, a few letters, or both.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chip {
    sign: Option<Sign>,
    text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glow {
    /// It belongs to an earlier move.
    Faded,
    Plain,
    /// It has just been pressed.
    Lit,
}

impl Chip {
    pub const HEIGHT: i32 = 15;

    pub fn sign(sign: Sign) -> Self {
        Self { sign: Some(sign), text: String::new() }
    }

    pub fn text(text: impl Into<String>) -> Self {
        Self { sign: None, text: text.into() }
    }

    pub fn with(self, sign: Sign) -> Self {
        Self { sign: Some(sign), ..self }
    }

    /// Whether a run of it comes from one key that is held down.
    pub fn is_held(&self) -> bool {
        matches!(self.sign, Some(Sign::SlideLeft | Sign::SlideRight | Sign::Lower))
    }

    pub fn width(&self) -> i32 {
        let text = if self.text.is_empty() { 0 } else { (BODY.width(&self.text) + 4).max(SIGN_SIDE) };
        2 + self.sign.map_or(0, |_| SIGN_SIDE) + text
    }

    pub fn draw(&self, canvas: &mut Canvas, at: Point, glow: Glow, accent: Ramp) {
        let [edge, face, ink]: [Color; 3] = match glow {
            Glow::Faded => [NIGHT, INDIGO, CLOUD],
            Glow::Plain => [IRIS, CLOUD, NIGHT],
            Glow::Lit => [accent.base, accent.light, VOID],
        };
        let key = Rect::new(at.x, at.y, self.width(), Self::HEIGHT);
        if glow == Glow::Lit {
            canvas.fill_rounded(key.inset(-1), WHITE);
        }
        canvas.fill_rounded(key, edge);
        let top = Rect { h: key.h - 2, ..key };
        canvas.fill_rounded(top, face);
        if let Some(sign) = self.sign {
            canvas.silhouette(SIGNS.cell(SIGN_SIDE, SIGN_SIDE, sign as i32, 0), at.offset(1, 1), ink, 255);
        }
        let indent = self.sign.map_or(0, |_| SIGN_SIDE);
        canvas.label(&self.text, Rect { x: top.x + indent, w: top.w - indent + 1, ..top }, BODY.color(ink).centered());
    }
}
