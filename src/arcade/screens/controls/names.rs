//! What buttons are called, in words.

use crate::{
    input::{Button, PadFace, PadStyle},
    text::{Message, controls as text},
};

/// What a cabinet's panel calls each of [`Button::ALL`].
const ON_A_PANEL: [Message; 12] = [
    text::UP,
    text::DOWN,
    text::LEFT,
    text::RIGHT,
    text::BUTTON_ONE,
    text::BUTTON_TWO,
    text::BUTTON_THREE,
    text::BUTTON_FOUR,
    text::BUTTON_FIVE,
    text::BUTTON_SIX,
    text::BUTTON_START,
    text::BUTTON_COIN,
];

/// The same on a pad.
const ON_A_PAD: [Message; 12] = [
    text::PAD_UP,
    text::PAD_DOWN,
    text::PAD_LEFT,
    text::PAD_RIGHT,
    text::PAD_SOUTH,
    text::PAD_EAST,
    text::PAD_WEST,
    text::PAD_NORTH,
    text::PAD_LB,
    text::PAD_RB,
    text::PAD_START,
    text::PAD_SELECT,
];

pub fn on_a_panel(button: Button) -> Message {
    ON_A_PANEL[button as usize]
}

pub fn on_a_pad(button: Button, pad: PadFace) -> Message {
    // South, east, west, north, and the two shoulders.
    let printed = match pad.style {
        None => return ON_A_PAD[button as usize],
        Some(_) if button == Button::Start => return pad.start,
        Some(PadStyle::Numbered) => return on_a_panel(button),
        Some(PadStyle::Xbox) => [text::FACE_A, text::FACE_B, text::FACE_X, text::FACE_Y, text::CAP_LB, text::CAP_RB],
        Some(PadStyle::Nintendo) => [text::FACE_B, text::FACE_A, text::FACE_Y, text::FACE_X, text::CAP_L, text::CAP_R],
        Some(PadStyle::PlayStation) => [
            text::FACE_CROSS,
            text::FACE_CIRCLE,
            text::FACE_SQUARE,
            text::FACE_TRIANGLE,
            text::CAP_L_ONE,
            text::CAP_R_ONE,
        ],
    };
    let name = (button as usize).checked_sub(Button::South as usize).and_then(|index| printed.get(index));
    *name.unwrap_or(&ON_A_PAD[button as usize])
}
