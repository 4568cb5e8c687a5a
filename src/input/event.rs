//! What devices report.

use serde::{Deserialize, Serialize};

use super::{Contact, Key, PadEvent};
use crate::raster::Point;

/// The position of a key or a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    Down,
    Up,
}

/// A control of the standard pad. Sticks count as its four directions, and a
/// cabinet's buttons 1 to 6 as `South` to `Rb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Button {
    Up,
    Down,
    Left,
    Right,
    South,
    East,
    West,
    North,
    Lb,
    Rb,
    Start,
    Select,
}

impl Button {
    pub const ALL: [Self; 12] = {
        use Button::*;
        [Up, Down, Left, Right, South, East, West, North, Lb, Rb, Start, Select]
    };

    pub const fn name(self) -> &'static str {
        ["up", "down", "left", "right", "south", "east", "west", "north", "lb", "rb", "start", "select"][self as usize]
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|button| button.name() == name)
    }
}

/// What a mouse or a finger does, in frame pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    Moved(Point),
    Down(Point),
    Up(Point),
    /// A click of the right button.
    Secondary(Point),
    /// Notches of the wheel; down is positive.
    Wheel(i32),
}

#[derive(Clone, Debug, PartialEq)]
pub enum InputEvent {
    /// A key by position, with the character that it types, if any.
    Key {
        key: Key,
        switch: Switch,
        text: Option<char>,
    },
    /// A character that came from no key of its own.
    Text(char),
    Paste(String),
    /// From the platform's pad of this number. [`Pads`](super::Pads) turns it into the next four.
    Device(usize, PadEvent),
    Pad {
        seat: u8,
        button: Button,
        switch: Switch,
    },
    /// A raw switch, whatever it means: for the wizard and the switch test.
    Contact {
        seat: u8,
        contact: Contact,
        switch: Switch,
    },
    PadFound {
        seat: u8,
    },
    PadLost {
        seat: u8,
    },
    Pointer(Pointer),
    FocusLost,
}
