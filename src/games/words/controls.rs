//! Turns keys, sticks and clicks into actions.

use super::{
    Words,
    info::{ERASE, HINT, PRESS, SUBMIT},
    keyboard,
};
use crate::{
    games::{PlayOf, ViewOf},
    input::{Device, Pointer, Signal, Source, menu},
    raster::Rect,
    rules::words::{Action, Refusal, Round, is_word},
    ui::{Feedback, Hint, Picker},
};

/// What last put the cursor on a key.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Steering {
    /// Nothing since a letter was typed, or the pointer has left the keys.
    None,
    Directions,
    Pointer,
}

/// The cursor on the screen's keyboard.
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

    pub fn hints(&self, view: &ViewOf<Words>) -> Vec<Hint> {
        let mut hints = Vec::new();
        if self.shown(view.device).is_some() && view.device != Device::Pointer {
            hints.extend([
                Hint::new(menu::DIRECTIONS, crate::text::Message::todo("Move")),
                Hint::new(&[PRESS], crate::text::Message::todo("Press")),
            ]);
        }
        hints.extend([
            Hint::new(&[SUBMIT], crate::text::Message::todo("Guess")),
            Hint::new(&[ERASE], crate::text::Message::todo("Erase")),
        ]);
        let hint = if view.rules.is_meaning_shown() { "Hint: a letter" } else { "Hint: the meaning" };
        hints.extend(view.rules.has_hint().then_some(Hint::new(&[HINT], crate::text::Message::todo(hint))));
        hints
    }

    /// Follows the stick or the pointer, and gives the key that was clicked.
    fn steer(&mut self, signal: &Signal, keys: &[(Action, Rect)], feedback: &mut Feedback) -> Option<Action> {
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

    /// With a stick, Enter is far away: wait there while the row is full, and then go back.
    fn hop(&mut self, round: &Round, pressed_key: bool) {
        if !round.is_row_full() {
            self.key = self.hopped_from.take().unwrap_or(self.key);
        } else if pressed_key && matches!(self.key, Action::Type(_)) {
            self.hopped_from = Some(std::mem::replace(&mut self.key, Action::Submit));
        }
    }
}

impl Words {
    pub(super) fn handle(&mut self, signal: &Signal, play: &mut PlayOf<Self>) {
        // Enter confirms, as in any menu, for someone who is steering with the arrows.
        let enter_presses = matches!(signal, Signal::Command { source: Source::Keyboard, .. })
            && self.cursor.steering == Steering::Directions
            && !play.rules().is_row_full();
        let presses_key = signal.pressed() == Some(PRESS) || (signal.pressed() == Some(SUBMIT) && enter_presses);
        let action = match signal {
            Signal::Typed(letter) if letter.is_ascii_alphabetic() => {
                self.cursor.steering = Steering::None;
                Some(Action::Type(*letter))
            }
            _ if presses_key => self.cursor.shown(play.context.device),
            _ if signal.pressed() == Some(SUBMIT) => Some(Action::Submit),
            _ if signal.pressed() == Some(HINT) => Some(Action::Hint),
            _ if signal.stepped() == Some(ERASE) => Some(Action::Erase),
            _ => self.cursor.steer(signal, &keyboard::keys(play.context.settings), play.feedback),
        };
        if let Some(action) = action {
            self.attempt(action, play);
            self.cursor.hop(play.rules(), presses_key);
        }
    }

    /// Takes an action, or shows why not. The dictionary is checked here and not
    /// in the rules, so that a replay outlives the word list that it was played with.
    pub(super) fn attempt(&mut self, action: Action, play: &mut PlayOf<Self>) {
        let round = play.rules();
        let is_unknown = round.is_row_full() && round.typed() != round.answer() && !is_word(round.typed());
        if action == Action::Submit && is_unknown {
            return self.show.refuse("Not in the word list".to_owned(), play.feedback);
        }
        match play.act(action) {
            Ok(()) => {}
            // A held Erase runs out of letters, which deserves no complaint.
            Err(Refusal::RowEmpty) => {}
            Err(Refusal::RowFull) => self.show.bump(action, play.feedback),
            Err(refusal) => self.show.refuse(refusal.to_string(), play.feedback),
        }
    }
}
