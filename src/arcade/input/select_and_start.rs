//! Select and Start held together, which opens an operator's menu or leaves for a launcher.

use crate::input::{Button, InputEvent, Source, Switch};

#[derive(Default)]
pub struct SelectAndStart {
    held: Vec<(Source, Button)>,
    both_held_for: u32,
}

impl SelectAndStart {
    /// `button` is the pad or panel control that `event` moves.
    pub fn observe(&mut self, event: &InputEvent, button: Option<(Source, Button, Switch)>) {
        match (event, button) {
            (_, Some((source, button @ (Button::Select | Button::Start), switch))) => {
                self.held.retain(|&held| held != (source, button));
                self.held.extend((switch == Switch::Down).then_some((source, button)));
            }
            (&InputEvent::PadLost { seat }, _) => self.held.retain(|&(source, _)| source != Source::Pad(seat)),
            (InputEvent::FocusLost, _) => self.held.clear(),
            _ => {}
        }
    }

    pub fn holds_select(&self, source: Source) -> bool {
        self.held.contains(&(source, Button::Select))
    }

    /// Lets a tick pass, and says for how many one pad or panel has now held both.
    pub fn tick(&mut self) -> u32 {
        let holds_both = self.held.iter().any(|&(source, button)| button == Button::Start && self.holds_select(source));
        self.both_held_for = if holds_both { self.both_held_for.saturating_add(1) } else { 0 };
        self.both_held_for
    }
}
