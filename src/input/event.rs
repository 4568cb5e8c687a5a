//! What devices report.

use serde::{Deserialize, Serialize};

use super::{key::Key, program::News};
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

    pub const DIRECTIONS: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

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

/// One switch of a device, by its raw code. An axis is two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Contact {
    Button(u32),
    AxisLow(u32),
    AxisHigh(u32),
}

impl Contact {
    /// Whether the two are the ends of one axis. The high end of some goes by the name of a button.
    pub fn is_opposite(self, other: Self) -> bool {
        let code = |(Self::Button(code) | Self::AxisLow(code) | Self::AxisHigh(code))| code;
        self != other && code(self) == code(other)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PadModel {
    /// The same for all pads of one make. Layouts are kept under it.
    pub id: String,
    pub name: String,
    /// The socket that it is in, where the system says.
    pub port: Option<String>,
    /// Whether the system knows which button is which.
    pub is_known: bool,
    pub style: PadStyle,
    /// The standard buttons that the system knows it to have.
    pub buttons: Vec<Button>,
}

/// What is printed on a pad's buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "platform"), allow(dead_code))]
pub enum PadStyle {
    /// A at the south.
    Xbox,
    PlayStation,
    /// A at the east.
    Nintendo,
    /// An encoder or an arcade stick.
    Numbered,
}

/// The modifier keys that are down, or latched.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modifiers {
    pub shift: bool,
    /// Or Command, or the Windows key.
    pub control: bool,
    pub alt: bool,
}

/// What the platform reports of a device, with what it believes each control is.
#[derive(Clone, Debug, PartialEq)]
pub enum PadEvent {
    Connected(PadModel),
    Removed,
    Button {
        code: u32,
        switch: Switch,
        meaning: Option<Button>,
    },
    /// One end of an axis, and how far the axis is towards it: 1 there, and -1 at the other end.
    Axis {
        contact: Contact,
        travel: f32,
        meaning: Option<Button>,
    },
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(not(feature = "platform"), allow(dead_code))]
pub enum InputEvent {
    /// A key by position, with the character that it types, if any.
    Key {
        key: Key,
        switch: Switch,
        text: Option<char>,
    },
    /// What the keys type by themselves, as far as the platform has found out.
    Layout(Vec<(Key, char)>),
    /// The same for one key, which is about to be pressed.
    KeyCap(Key, char),
    Modifiers(Modifiers),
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
    /// From the program that plays in a bot's place.
    Program(News),
}
