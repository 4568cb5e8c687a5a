//! The pad in someone's hand, as far as showing its buttons goes.

use super::event::{Button, PadModel, PadStyle};
use crate::text::{Message, controls as text};

/// Newer pads have no button called Start. Each row is words in a pad's name, and what it has there instead.
const IN_PLACE_OF_START: &[(&[&str], Message)] = &[
    (&["ps4", "ps5", "dualshock 4", "dualsense"], text::CAP_OPTIONS),
    (&["switch", "joy-con", "wii"], text::CAP_PLUS),
    (&["xbox one", "x-box one", "xbox series", "xbox wireless", "steam deck"], text::CAP_MENU),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PadFace {
    /// None until a real pad has been used. Buttons are then shown by their places.
    pub style: Option<PadStyle>,
    /// What is printed on [`Button::Start`].
    pub start: Message,
    /// A bit for each of [`Button::ALL`] that it has.
    buttons: u16,
}

impl PadFace {
    pub const ANY: Self = Self { style: None, start: text::CAP_START, buttons: u16::MAX };
    /// A cabinet's panel cannot say how many buttons it has.
    pub const PANEL: Self = Self { style: Some(PadStyle::Numbered), ..Self::ANY };

    /// `learnt` are the buttons that the wizard has found on it.
    pub fn of(model: &PadModel, learnt: impl Iterator<Item = Button>) -> Self {
        let name = model.name.to_lowercase();
        let renamed = IN_PLACE_OF_START.iter().find(|(words, _)| words.iter().any(|word| name.contains(word)));
        Self {
            style: Some(model.style),
            start: renamed.map_or(text::CAP_START, |&(_, cap)| cap),
            buttons: model
                .buttons
                .iter()
                .copied()
                .chain(learnt)
                // Even a board that nobody has explained steers.
                .chain(Button::DIRECTIONS)
                .fold(0, |bits, button| bits | 1 << button as u16),
        }
    }

    /// An encoder reports buttons that may have no wires, and a script's pad reports nothing.
    pub fn surely_has(self, button: Button) -> bool {
        self.has(button) && self.style.is_some_and(|style| style != PadStyle::Numbered)
    }

    pub fn has(self, button: Button) -> bool {
        self.buttons & 1 << button as u16 != 0
    }
}
