//! The keyboard, the pads and the pointer: what is plugged in, held and in hand.

use std::collections::BTreeMap;

use crate::{
    input::{
        Bindings, Button, Command, Device, Input, InputEvent, KeySet, Mapper, Pads, Pointer, Signal, Source, Switch,
    },
    ui::Rumble,
};

pub struct Devices {
    mapper: Mapper,
    pads: Pads,
    /// The pad that the last press was on, if it was on one.
    pad_in_hand: Option<Source>,
}

impl Devices {
    pub fn new(keys: KeySet) -> Self {
        Self { mapper: Mapper::new(keys), pads: Pads::default(), pad_in_hand: None }
    }

    pub fn keys(&self) -> KeySet {
        self.mapper.key_set()
    }

    /// The kind of control last used.
    pub fn in_hand(&self) -> Device {
        self.mapper.device()
    }

    pub fn pads(&self) -> &Pads {
        &self.pads
    }

    pub fn holds_a_command(&self) -> bool {
        !self.mapper.held().is_empty()
    }

    /// A tick's `signals`, with what is held at the end of it.
    pub fn input(&self, signals: Vec<Signal>) -> Input {
        Input { signals, held: self.mapper.held() }
    }

    /// What a raw pad event means for the standard pad. Any other event stays as it is.
    pub fn translate(&mut self, event: &InputEvent, bindings: &Bindings) -> Vec<InputEvent> {
        match event {
            InputEvent::Device(device, event) => self.pads.translate(*device, event, bindings),
            _ => vec![event.clone()],
        }
    }

    /// The pad or panel control that `event` moves, if it is one.
    pub fn button_of(&self, event: &InputEvent, bindings: &Bindings) -> Option<(Source, Button, Switch)> {
        self.mapper.button_of(event, bindings)
    }

    /// What `event` means on a screen that accepts `commands`.
    pub fn map(&mut self, event: &InputEvent, commands: &[Command], bindings: &Bindings) -> Vec<Signal> {
        match *event {
            InputEvent::Pad { seat, switch: Switch::Down, .. } => self.pad_in_hand = Some(Source::Pad(seat)),
            InputEvent::Key { .. } | InputEvent::Pointer(Pointer::Down(_)) => self.pad_in_hand = None,
            _ => {}
        }
        self.mapper.map(event, commands, bindings)
    }

    /// Lets a tick pass, and gives the repeats that fall on it.
    pub fn tick(&mut self) -> Vec<Signal> {
        self.mapper.tick()
    }

    /// Keeps the press that opened a screen from also acting on it.
    pub fn forget_meanings(&mut self) {
        self.mapper.forget_meanings();
    }

    /// The strongest of the `rumbles` that each pad is due, by the platform's number for it.
    pub fn aim(&self, rumbles: Vec<Rumble>) -> BTreeMap<usize, u8> {
        let mut strongest = BTreeMap::new();
        for Rumble { source, strength } in rumbles {
            if let Some(Source::Pad(seat)) = source.or(self.pad_in_hand)
                && let Some(device) = self.pads.device(seat)
            {
                let due = strongest.entry(device).or_default();
                *due = strength.max(*due);
            }
        }
        strongest
    }
}
