//! The way of each input event: past the cabinet's switches and the seats, through its
//! player's bindings, to the screen on top.

use super::state::Arcade;
use crate::{
    arcade::{
        cabinet::{Held, Presence, Pressed, is_sign_of_life},
        input::needs_setting_up,
        navigation::{CabinetRequest, Landmark, Reply},
        screens::{PinBy, coin_op::plate, operator},
    },
    games::SEAT_COLOURS,
    input::{Contact, Device, Edge, Half, InputEvent, Key, KeySet, Pointer, Signal, Source, Switch, menu},
    text::{controls as text, operator::TOUCH_NEEDS_PIN},
    ui::HintBar,
};

/// What stops a round from outside it. It waits for the end of the tick, so that the tick's presses still count.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Interruption {
    Pause,
    /// This pauses too.
    OperatorMenu,
}

impl Arcade {
    pub(super) fn route(&mut self, events: &[InputEvent]) -> Option<Interruption> {
        // What wakes attract mode chooses nothing, nor does the rest of its tick.
        let was_asleep = self.is_asleep();
        let mut interruption = None;
        for event in events {
            if let InputEvent::Program(news) = event {
                self.world.program.iter_mut().for_each(|program| program.hear(news));
                continue;
            }
            for event in self.world.devices.translate(event, self.world.data.bindings()) {
                let event = self.type_with(&event).map_or(event, InputEvent::Text);
                interruption = interruption.max(self.route_one(&event, was_asleep));
            }
        }
        interruption
    }

    /// A cabinet's keys are switches, and some are coins. Where its operator is asked for text, they type it instead.
    fn type_with(&mut self, event: &InputEvent) -> Option<char> {
        let &InputEvent::Key { key, switch: Switch::Down, text } = event else { return None };
        let wanted = self.stack.top().typed().filter(|_| self.world.devices.keys() == KeySet::Cabinet)?;
        let characters = [text, key.character(), (key == Key::Space).then_some(' ')];
        let character = characters.into_iter().flatten().find(|&character| wanted.takes(character))?;
        if let Some(cabinet) = &mut self.world.cabinet {
            let (button, now) = (self.world.devices.button_of(event, self.world.data.bindings()), cabinet.now());
            cabinet.switches.note_typed(character, button, now);
        }
        Some(character)
    }

    /// Counts the coins that were taken for typing.
    pub(super) fn take_typed_coins(&mut self) {
        for _ in 0..self.world.cabinet.as_mut().map_or(0, |cabinet| cabinet.switches.typed_coins.take()) {
            self.obey(Reply::Cabinet(CabinetRequest::TakeCoin));
        }
    }

    fn is_asleep(&self) -> bool {
        self.stack.presence(&self.world) == Presence::Nobody
    }

    fn route_one(&mut self, event: &InputEvent, was_asleep: bool) -> Option<Interruption> {
        let source = self.world.devices.source_of(event, &self.world.data, self.is_keyboard_split());
        if self.hear_challenge(event) {
            return self.work_switches(event);
        }
        // A stranger's press is not heard, but what it held before it became one may still be let go.
        if self.is_stranger(source) && is_sign_of_life(event) {
            return self.work_switches(event);
        }
        // The press that answers "Still there?" is no move in the game.
        let is_counting_down = self.world.cabinet.as_ref().is_some_and(|cabinet| cabinet.idle.is_counting_down());
        let only_wakes = was_asleep || (is_sign_of_life(event) && is_counting_down);
        let commands =
            if only_wakes || self.is_stray_key(event) { Vec::new() } else { self.stack.top().commands(&self.world) };
        let person = self.world.person_with(source);
        let signals = self.world.devices.map(event, (source, person), &commands, &self.world.data);
        if self.world.cabinet.is_some() {
            self.world.devices.put_keyboard_down();
        }

        if is_sign_of_life(event) {
            self.world.cabinet.iter_mut().for_each(|cabinet| cabinet.idle.restart());
            if self.is_asleep() {
                self.obey(Reply::Home);
            }
        }
        if let Some(launcher) = &mut self.world.launcher {
            launcher.select_and_start.observe(event, self.world.devices.button_of(event, self.world.data.bindings()));
        }
        let by_switch = self.work_switches(event);
        if !only_wakes {
            self.deliver(event, &signals);
        }
        by_switch.max(self.follow_devices(event))
    }

    /// Encoders send Esc, Tab and Enter for chords of buttons, so on a cabinet only the panels' keys mean anything.
    /// But an operator who has come by F2 is at a keyboard.
    fn is_stray_key(&self, event: &InputEvent) -> bool {
        let devices = &self.world.devices;
        let is_operators = matches!(event, InputEvent::Key { key: Key::Enter | Key::NumpadEnter | Key::Escape, .. })
            && self.stack.presence(&self.world) == Presence::Operator;
        self.world.cabinet.is_some()
            && devices.keys() == KeySet::Cabinet
            && matches!(event, InputEvent::Key { .. })
            && !is_operators
            && self.stack.top().typed().is_none()
            && devices.button_of(event, self.world.bindings()).is_none()
    }

    /// Shows `event` to the cabinet's switches, if there are any. They work for anyone.
    fn work_switches(&mut self, event: &InputEvent) -> Option<Interruption> {
        let (cabinet, devices) = (self.world.cabinet.as_mut()?, &self.world.devices);
        let (button, now) = (devices.button_of(event, self.world.data.bindings()), cabinet.now());
        let request = match cabinet.switches.observe(event, button, devices.keys(), now)? {
            Pressed::Coin => CabinetRequest::TakeCoin,
            Pressed::ServiceCredit => CabinetRequest::GiveServiceCredit,
            Pressed::OperatorMenu => return Some(Interruption::OperatorMenu),
        };
        self.obey(Reply::Cabinet(request));
        None
    }

    fn deliver(&mut self, event: &InputEvent, signals: &[(Source, Signal)]) {
        let reply = self.stack.top_mut().observe(event, &self.world, &mut self.feedback);
        if !self.obey(reply) {
            signals.iter().for_each(|(source, signal)| self.send(*source, signal));
        }
    }

    /// Answers the coming and going of pads, and of the focus.
    fn follow_devices(&mut self, event: &InputEvent) -> Option<Interruption> {
        match *event {
            InputEvent::FocusLost => return Some(Interruption::Pause),
            InputEvent::PadLost { seat } => {
                self.obey(Reply::advise(text::PadUnplugged { number: seat + 1 }.text()));
                return self.unseat(Source::Pad(seat)).then_some(Interruption::Pause);
            }
            InputEvent::PadFound { seat } => {
                self.world.seats.plug_in(Source::Pad(seat));
                self.greet_pad(seat);
            }
            // Its buttons do nothing yet, so each press says why.
            InputEvent::Contact { seat, contact: Contact::Button(_), switch: Switch::Down }
                if self.is_unexplained(seat) =>
            {
                self.greet_pad(seat);
            }
            _ => {}
        }
        None
    }

    pub(super) fn send(&mut self, source: Source, signal: &Signal) {
        if self.is_stranger(source) || self.is_onlookers_restart(source, signal) {
            return;
        }
        if let &Signal::Pointer(Pointer::Down(point)) = signal {
            if self.notices.covers(point) && !self.must_notices_wait() {
                return self.notices.dismiss();
            }
            if let Some(command) = self.hint_bar().command_at(point) {
                for edge in [Edge::Pressed, Edge::Released] {
                    self.send(source, &Signal::Command { command, edge, device: Device::Pointer });
                }
                return;
            }
        }
        if signal.pressed() == Some(menu::PAUSE) && self.does_start_lead_home() {
            self.obey(Reply::Beep("confirm").then(Reply::Home));
            return;
        }
        self.note_signal(source, signal);
        let reply = self.stack.top_mut().handle_from(source, signal, &self.world, &mut self.feedback);
        self.pressing = Some(source);
        self.obey(reply);
        self.pressing = None;
    }

    pub(super) fn hint_bar(&self) -> HintBar {
        let (hints, source) = (self.stack.top().hints(&self.world), self.source_shown());
        let face = self.world.devices.face_of(source, self.world.bindings());
        if self.shows_both_halves() {
            let side = |half| {
                let seat = self.world.seats.seat_of(Source::Half(half)).unwrap_or(0);
                (self.world.keymap_of(Source::Half(half)), SEAT_COLOURS[seat].light)
            };
            return HintBar::for_two(&hints, face, Half::BOTH.map(side));
        }
        let bar = HintBar::new(&hints, source.device(), face, self.world.keymap_of(source));
        let is_corner_taken = self.stack.top().uses_corner(&self.world);
        let bar = if is_corner_taken { bar } else { bar.with_large_way_out(self.world.cabinet.is_some()) };
        bar.keeping_out_of(plate::room_in_bar(&self.world).filter(|_| self.stack.shows_round()))
    }

    /// Pauses any round being played.
    pub(super) fn interrupt(&mut self) {
        let reply = self.stack.top_mut().interrupt(&self.world);
        self.obey(reply);
    }

    pub(super) fn open_operator_menu(&mut self, pin_by: PinBy) {
        if self.stack.presence(&self.world) != Presence::Operator && !self.stack.is_at(Landmark::Pin) {
            self.interrupt();
            self.world.cabinet.iter_mut().for_each(|cabinet| cabinet.book_uptime());
            self.obey(operator::open(&self.world, pin_by));
        }
    }

    /// Anyone can reach the screen, so a finger gets no further than the PIN, and nowhere without one.
    pub(super) fn answer_long_press(&mut self, held: Held) {
        match held {
            Held::SelectAndStart => self.open_operator_menu(PinBy::Picking),
            Held::Corner if operator::has_pin(&self.world) => self.open_operator_menu(PinBy::Picking),
            Held::Corner => {
                self.obey(Reply::advise(TOUCH_NEEDS_PIN));
            }
        }
    }

    fn is_unexplained(&self, seat: u8) -> bool {
        let model = self.world.devices.pads().model(seat);
        !self.stack.is_at(Landmark::Wizard) && model.is_some_and(|model| needs_setting_up(model, self.world.bindings()))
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
