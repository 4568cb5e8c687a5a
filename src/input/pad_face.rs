//! The pad in someone's hand, as far as showing its buttons goes.

use super::event::{Button, PadStyle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PadFace {
    /// None until a real pad has been used. Buttons are then shown by their places.
    pub style: Option<PadStyle>,
    /// A bit for each of [`Button::ALL`] that it has.
    buttons: u16,
}

impl PadFace {
    pub const ANY: Self = Self { style: None, buttons: u16::MAX };
    /// A cabinet's panel cannot say how many buttons it has.
    pub const PANEL: Self = Self { style: Some(PadStyle::Numbered), ..Self::ANY };

    pub fn new(style: PadStyle, buttons: impl IntoIterator<Item = Button>) -> Self {
        Self { style: Some(style), buttons: buttons.into_iter().fold(0, |bits, button| bits | 1 << button as u16) }
    }

    pub fn has(self, button: Button) -> bool {
        self.buttons & 1 << button as u16 != 0
    }
}
