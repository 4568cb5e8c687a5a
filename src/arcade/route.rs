//! The way of each input event: through the pads, the cabinet's watch and the
//! mapper, to the screen on top.

use super::{
    Arcade,
    cabinet::{Alarm, Watch, is_sign_of_life},
    screens::{Attract, EntryScreen, Go, Presence, Wizard, WizardTrigger, operator},
};
use crate::{
    input::{Edge, InputEvent, KeySet, Pointer, Signal, Source, Switch},
    ui::HintBar,
};

impl Arcade {
    pub(super) fn route(&mut self, events: &[InputEvent]) {
        // What wakes attract mode chooses nothing, nor does the rest of its tick.
        let was_asleep = self.stack.presence(&self.machine) == Presence::Nobody;
        for event in events {
            let translated = match event {
                InputEvent::Device(device, event) => {
                    self.machine.pads.translate(*device, event, &self.machine.library.profile().bindings)
                }
                _ => vec![event.clone()],
            };
            for event in &translated {
                self.feed(event, was_asleep);
            }
        }
    }

    fn feed(&mut self, event: &InputEvent, was_asleep: bool) {
        let button = self.mapper.button_of(event, self.machine.bindings());
        // Encoders send Esc, Tab and Enter for chords of buttons: on a kiosk, only the panels' keys mean anything.
        let is_stray = self.machine.kiosk
            && self.machine.keys == KeySet::Cabinet
            && button.is_none()
            && matches!(event, InputEvent::Key { .. });
        // The press that answers "Still there?" is no move in the game.
        let only_wakes =
            was_asleep || (is_sign_of_life(event) && self.watch.as_ref().is_some_and(Watch::is_counting_down));
        let commands = if only_wakes || is_stray { Vec::new() } else { self.stack.top().commands(&self.machine) };
        let signals = self.mapper.map(event, &commands, self.machine.bindings());
        (self.machine.device, self.machine.held) = (self.mapper.device(), self.mapper.held());
        match *event {
            InputEvent::Pad { seat, switch: Switch::Down, .. } => self.machine.pad_in_hand = Some(Source::Pad(seat)),
            InputEvent::Key { .. } | InputEvent::Pointer(Pointer::Down(_)) => self.machine.pad_in_hand = None,
            _ => {}
        }

        if is_sign_of_life(event) && self.stack.presence(&self.machine) == Presence::Nobody {
            self.go_home();
        }
        let alarm = self.watch.as_mut().and_then(|watch| watch.observe(event, button, &mut self.machine));
        if only_wakes {
            return self.sound(alarm);
        }
        match self.stack.top_mut().observe(event, &mut self.machine) {
            Go::Stay => signals.iter().for_each(|signal| self.send(signal)),
            go => self.follow(go),
        }
        self.sound(alarm);
        match *event {
            InputEvent::FocusLost => self.interrupt(),
            InputEvent::PadLost { seat } => {
                self.machine.notices.advise(&format!("Pad {} was unplugged.", seat + 1));
                self.interrupt();
            }
            InputEvent::PadFound { seat } => self.greet(seat),
            _ => {}
        }
    }

    pub(super) fn send(&mut self, signal: &Signal) {
        if let &Signal::Pointer(Pointer::Down(point)) = signal {
            if self.machine.notices.covers(point) {
                return self.machine.notices.dismiss();
            }
            if let Some(command) = self.hint_bar().command_at(point) {
                let edges = [Edge::Pressed, Edge::Released];
                return edges
                    .into_iter()
                    .for_each(|edge| self.send(&Signal::Command { command, edge, source: Source::Pointer }));
            }
        }
        let go = self.stack.top_mut().handle(signal, &mut self.machine);
        self.follow(go);
    }

    pub(super) fn hint_bar(&self) -> HintBar {
        HintBar::new(&self.stack.top().hints(&self.machine), self.machine.device, self.machine.bindings())
    }

    /// Opens what a held button or the passing of time asks for.
    pub(super) fn keep_watch(&mut self) {
        if let Some(seat) = self.wizard_trigger.tick(&self.machine).filter(|_| self.screen_name() != Wizard::NAME) {
            self.interrupt();
            self.follow(Wizard::open(seat, &self.machine));
        }
        let presence = self.stack.presence(&self.machine);
        let alarm = self.watch.as_mut().and_then(|watch| watch.tick(presence, &mut self.machine));
        self.sound(alarm);
    }

    fn sound(&mut self, alarm: Option<Alarm>) {
        match alarm {
            Some(Alarm::Operator)
                if self.stack.presence(&self.machine) != Presence::Operator
                    && self.screen_name() != EntryScreen::PIN_NAME =>
            {
                self.interrupt();
                if let Some(watch) = &mut self.watch {
                    watch.book_uptime(&mut self.machine);
                }
                self.follow(operator::open(&self.machine));
            }
            Some(alarm @ (Alarm::Attract | Alarm::Abandoned)) => {
                self.go_home();
                self.machine.library.forget_guest();
                if alarm == Alarm::Attract {
                    self.follow(Go::open(Attract::new(&self.machine)));
                }
            }
            Some(Alarm::Operator) | None => {}
        }
    }

    fn greet(&mut self, seat: u8) {
        let Some(model) = self.machine.pads.model(seat) else { return };
        if WizardTrigger::needs_setting_up(model, &self.machine) {
            self.machine.notices.advise(&format!("{} is new here. Hold one of its buttons to set it up.", model.name));
        } else {
            self.machine.notices.inform(&format!("Pad {}: {}", seat + 1, model.name));
        }
    }
}
