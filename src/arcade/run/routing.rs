//! The way of each input event: past the cabinet's switches, through the
//! bindings, to the screen on top.

use super::state::Arcade;
use crate::{
    arcade::{
        cabinet::{Presence, Pressed, is_sign_of_life},
        input::needs_setting_up,
        navigation::{CabinetRequest, Reply},
        screens::{EntryScreen, Wizard, operator},
    },
    input::{Contact, Edge, InputEvent, KeySet, Pointer, Signal, Source, Switch},
    text::controls as text,
    ui::HintBar,
};

impl Arcade {
    pub(super) fn route(&mut self, events: &[InputEvent]) {
        // What wakes attract mode chooses nothing, nor does the rest of its tick.
        let was_asleep = self.is_asleep();
        for event in events {
            for event in self.world.devices.translate(event, self.world.data.bindings()) {
                self.route_one(&event, was_asleep);
            }
        }
    }

    fn is_asleep(&self) -> bool {
        self.stack.presence(&self.world) == Presence::Nobody
    }

    fn route_one(&mut self, event: &InputEvent, was_asleep: bool) {
        // The press that answers "Still there?" is no move in the game.
        let is_counting_down = self.world.cabinet.as_ref().is_some_and(|cabinet| cabinet.idle.is_counting_down());
        let only_wakes = was_asleep || (is_sign_of_life(event) && is_counting_down);
        let commands =
            if only_wakes || self.is_stray_key(event) { Vec::new() } else { self.stack.top().commands(&self.world) };
        let signals = self.world.devices.map(event, &commands, &self.world.data);

        if is_sign_of_life(event) && self.is_asleep() {
            self.obey(Reply::Home);
        }
        if let Some(launcher) = &mut self.world.launcher {
            launcher.select_and_start.observe(event, self.world.devices.button_of(event, self.world.data.bindings()));
        }
        let pressed = self.cabinet_switch_of(event);
        self.obey(match pressed {
            Some(Pressed::Coin) => Reply::Cabinet(CabinetRequest::TakeCoin),
            Some(Pressed::ServiceCredit) => Reply::Cabinet(CabinetRequest::GiveServiceCredit),
            Some(Pressed::OperatorMenu) | None => Reply::Nothing,
        });
        if !only_wakes {
            self.deliver(event, &signals);
        }
        if pressed == Some(Pressed::OperatorMenu) {
            self.open_operator_menu();
        }
    }

    /// Encoders send Esc, Tab and Enter for chords of buttons, so on a cabinet only the panels' keys mean anything.
    fn is_stray_key(&self, event: &InputEvent) -> bool {
        let devices = &self.world.devices;
        self.world.cabinet.is_some()
            && devices.keys() == KeySet::Cabinet
            && matches!(event, InputEvent::Key { .. })
            && devices.button_of(event, self.world.bindings()).is_none()
    }

    /// Shows `event` to the cabinet, if there is one, and gives which of its switches that was.
    fn cabinet_switch_of(&mut self, event: &InputEvent) -> Option<Pressed> {
        let (cabinet, devices) = (self.world.cabinet.as_mut()?, &self.world.devices);
        if is_sign_of_life(event) {
            cabinet.idle.restart();
        }
        let now = cabinet.now();
        cabinet.switches.observe(event, devices.button_of(event, self.world.data.bindings()), devices.keys(), now)
    }

    fn deliver(&mut self, event: &InputEvent, signals: &[Signal]) {
        let reply = self.stack.top_mut().observe(event, &self.world, &mut self.feedback);
        if !self.obey(reply) {
            signals.iter().for_each(|signal| self.send(signal));
        }
        match *event {
            InputEvent::FocusLost => self.interrupt(),
            InputEvent::PadLost { seat } => {
                self.obey(Reply::advise(text::PadUnplugged { number: seat + 1 }.text()));
                self.interrupt();
            }
            InputEvent::PadFound { seat } => self.greet_pad(seat),
            // Its buttons do nothing yet, so each press says why.
            InputEvent::Contact { seat, contact: Contact::Button(_), switch: Switch::Down }
                if self.is_unexplained(seat) =>
            {
                self.greet_pad(seat);
            }
            _ => {}
        }
    }

    pub(super) fn send(&mut self, signal: &Signal) {
        if let &Signal::Pointer(Pointer::Down(point)) = signal {
            if self.notices.covers(point) {
                return self.notices.dismiss();
            }
            if let Some(command) = self.hint_bar().command_at(point) {
                for edge in [Edge::Pressed, Edge::Released] {
                    self.send(&Signal::Command { command, edge, source: Source::Pointer });
                }
                return;
            }
        }
        let reply = self.stack.top_mut().handle(signal, &self.world, &mut self.feedback);
        self.obey(reply);
    }

    pub(super) fn hint_bar(&self) -> HintBar {
        HintBar::new(
            &self.stack.top().hints(&self.world),
            self.world.devices.in_hand(),
            self.world.pad_face(),
            self.world.keymap(),
        )
    }

    /// Pauses any round being played.
    pub(super) fn interrupt(&mut self) {
        let reply = self.stack.top_mut().interrupt(&self.world);
        self.obey(reply);
    }

    pub(super) fn open_operator_menu(&mut self) {
        if self.stack.presence(&self.world) != Presence::Operator && self.screen_name() != EntryScreen::PIN_NAME {
            self.interrupt();
            self.world.cabinet.iter_mut().for_each(|cabinet| cabinet.book_uptime());
            self.obey(operator::open(&self.world));
        }
    }

    fn is_unexplained(&self, seat: u8) -> bool {
        let model = self.world.devices.pads().model(seat);
        self.screen_name() != Wizard::NAME && model.is_some_and(|model| needs_setting_up(model, self.world.bindings()))
    }

    fn greet_pad(&mut self, seat: u8) {
        let Some(model) = self.world.devices.pads().model(seat) else { return };
        let name = &model.name;
        self.obey(if needs_setting_up(model, self.world.bindings()) {
            Reply::advise(text::PadIsNew { name }.text())
        } else {
            Reply::done(text::NumberedPad { number: seat + 1, name }.text())
        });
    }
}
