//! What joins one control of a device to one part of the standard pad.

use super::hardware::{Control, End};
use crate::input::Button;

/// A part of the standard pad. Where a control is given two, the first in this order counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// A button, or a direction of the d-pad.
    Button(Button),
    LeftStick(Button),
    /// It doubles the shoulder button above it.
    Trigger(Button),
    RightStick(Button),
    /// A guide button, a paddle or the click of a stick.
    Other,
}

impl Role {
    pub const fn meaning(self) -> Option<Button> {
        match self {
            Self::Button(button) | Self::LeftStick(button) | Self::Trigger(button) => Some(button),
            Self::RightStick(_) | Self::Other => None,
        }
    }
}

pub type Wire = (Control, Role);

/// Up, down, left and right of a stick or a hat.
pub fn cross([across, down]: [u32; 2], role: fn(Button) -> Role) -> impl Iterator<Item = Wire> {
    let ends = [(down, End::Low), (down, End::High), (across, End::Low), (across, End::High)];
    ends.into_iter().map(|(code, end)| Control::Axis(code, end)).zip(Button::DIRECTIONS.map(role))
}
