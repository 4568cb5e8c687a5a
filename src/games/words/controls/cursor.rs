//! The cursor on the screen's keyboard.

use crate::{
    input::{Device, Pointer, Signal},
    raster::Rect,
    rules::words::{Action, Round},
    ui::{Feedback, Picker},
};

/// What last put the cursor on a key.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Steering {
    /// Nothing since a letter was typed, or the pointer has left the keys.
    None,
    Directions,
    Pointer,
}

pub struct Cursor {
    /// The key that it is on. It is named, not numbered, so a change of layout cannot move it to another.
    key: Action,
    steering: Steering,
    /// The last letter of a full row, from which it hopped to Enter.
    hopped_from: Option<Action>,
}

impl Default for Cursor {
    fn default() -> Self {
        Self { key: Action::Type('g'), steering: Steering::None, hopped_from: None }
    }
}

impl Cursor {
    /// The key to highlight. Someone typing on a real keyboard sees none.
    pub fn shown(&self, device: Device) -> Option<Action> {
        (self.steering != Steering::None || matches!(device, Device::Pad | Device::Panel)).then_some(self.key)
    }

    pub fn is_steered_by_directions(&self) -> bool {
        self.steering == Steering::Directions
    }

    pub fn stop_steering(&mut self) {
        self.steering = Steering::None;
    }

    /// Follows the stick or the pointer, and gives the key that was clicked.
    pub fn steer(&mut self, signal: &Signal, keys: &[(Action, Rect)], feedback: &mut Feedback) -> Option<Action> {
        let places: Vec<Rect> = keys.iter().map(|&(_, place)| place).collect();
        let mut picker = Picker { focus: keys.iter().position(|&(key, _)| key == self.key).unwrap_or_default() };
        let clicked = picker.handle(signal, &places, feedback);
        self.steering = match signal {
            Signal::Pointer(Pointer::Moved(at) | Pointer::Down(at)) => {
                if places.iter().any(|place| place.contains(*at)) { Steering::Pointer } else { Steering::None }
            }
            _ if signal.stepped().is_some_and(|command| command.direction().is_some()) => Steering::Directions,
            _ => self.steering,
        };
        if keys[picker.focus].0 != self.key {
            (self.key, self.hopped_from) = (keys[picker.focus].0, None);
        }
        clicked.map(|_| self.key)
    }

    /// With a stick, Enter is far away. So the cursor hops there when it fills the row, and back once the row has room.
    pub fn hop(&mut self, round: &Round, pressed_key: bool) {
        if !round.is_row_full() {
            self.key = self.hopped_from.take().unwrap_or(self.key);
        } else if pressed_key && matches!(self.key, Action::Type(_)) {
            self.hopped_from = Some(std::mem::replace(&mut self.key, Action::Submit));
        }
    }
}
