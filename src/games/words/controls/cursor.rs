//! The cursor on the screen's keyboard.

use super::{quick::QuickKeys, switch::Switch};
use crate::{
    games::words::info::settings::QUICK_KEYS,
    input::{Device, Pointer, Signal},
    raster::Rect,
    rules::words::{Action, Round},
    settings::Settings,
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
    pub quick: QuickKeys,
    pub switch: Switch,
}

impl Default for Cursor {
    fn default() -> Self {
        Self {
            key: Action::Type('g'),
            steering: Steering::None,
            hopped_from: None,
            quick: QuickKeys::default(),
            switch: Switch::default(),
        }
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

    /// Whether the quick keys stand in for the keyboard. They never do for someone who is typing or pointing.
    pub fn has_quick_keys(&self, device: Device, settings: &Settings) -> bool {
        let is_steering = self.is_steered_by_directions() && device == Device::Keyboard;
        settings.is_on(&QUICK_KEYS) && (is_steering || matches!(device, Device::Pad | Device::Panel))
    }

    pub fn start_steering(&mut self) {
        self.steering = Steering::Directions;
    }

    pub fn stop_steering(&mut self) {
        (self.steering, self.quick) = (Steering::None, QuickKeys::default());
    }

    /// Follows the stick or the pointer, and gives the key that was clicked.
    pub fn steer(&mut self, signal: &Signal, keys: &[(Action, Rect)], feedback: &mut Feedback) -> Option<Action> {
        // Gap and Place are reached from Hint, so that going round the end of a row takes no more presses for them.
        let is_tool = |key: Action| matches!(key, Action::Gap | Action::NextPlace | Action::Hint);
        let sees_tools = is_tool(self.key) || matches!(signal, Signal::Pointer(_));
        let keys =
            Vec::from_iter(keys.iter().copied().filter(|&(key, _)| sees_tools || key == Action::Hint || !is_tool(key)));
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
        if round.caret().is_some() {
            self.key = self.hopped_from.take().unwrap_or(self.key);
        } else if pressed_key && matches!(self.key, Action::Type(_)) {
            self.hopped_from = Some(std::mem::replace(&mut self.key, Action::Submit));
        }
    }
}
