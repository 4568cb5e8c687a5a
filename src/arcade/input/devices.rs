//! The keyboard, the pads and the pointer: what is plugged in, held and in hand.

use std::collections::BTreeMap;

use crate::{
    arcade::{data::PlayerData, options::SWAP_CONFIRM},
    input::{
        Bindings, Button, Command, Device, Input, InputEvent, KeySet, Keymap, Layout, Mapper, PadFace, Pads, Pointer,
        Signal, Source, Switch,
    },
    ui::Rumble,
};

pub struct Devices {
    mapper: Mapper,
    layout: Layout,
    pads: Pads,
    /// Pads reach every program at once, so their presses are dropped while another window has the focus.
    pub hears_pads: bool,
    /// The pad that the last press was on, if it was on one.
    pad_in_hand: Option<Source>,
    /// The seat of the pad last used, or else last plugged in.
    last_pad: Option<u8>,
}

impl Devices {
    pub fn new(keys: KeySet) -> Self {
        Self {
            mapper: Mapper::new(keys),
            layout: Layout::default(),
            pads: Pads::default(),
            hears_pads: true,
            pad_in_hand: None,
            last_pad: None,
        }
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

    pub fn keymap<'a>(&'a self, data: &'a PlayerData) -> Keymap<'a> {
        keymap(&self.layout, data)
    }

    /// The panel or the pad whose buttons are shown.
    pub fn pad_face(&self, bindings: &Bindings) -> PadFace {
        if self.in_hand() == Device::Panel {
            return PadFace::PANEL;
        }
        self.last_pad.and_then(|seat| self.pads.model(seat)).map_or(PadFace::ANY, |model| {
            let learnt = bindings.layout(&model.id).iter().map(|&(_, button)| button);
            PadFace::of(model, learnt)
        })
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
        let mut events = match event {
            InputEvent::Device(device, event) => self.pads.translate(*device, event, bindings),
            _ => vec![event.clone()],
        };
        let is_pad_press = |event: &InputEvent| {
            matches!(
                event,
                InputEvent::Pad { switch: Switch::Down, .. } | InputEvent::Contact { switch: Switch::Down, .. }
            )
        };
        events.retain(|event| self.hears_pads || !is_pad_press(event));
        events
    }

    /// The pad or panel control that `event` moves, if it is one.
    pub fn button_of(&self, event: &InputEvent, bindings: &Bindings) -> Option<(Source, Button, Switch)> {
        self.mapper.button_of(event, bindings)
    }

    /// What `event` means on a screen that accepts `commands`.
    pub fn map(&mut self, event: &InputEvent, commands: &[Command], data: &PlayerData) -> Vec<Signal> {
        match *event {
            InputEvent::Pad { seat, switch: Switch::Down, .. } => {
                (self.pad_in_hand, self.last_pad) = (Some(Source::Pad(seat)), Some(seat))
            }
            InputEvent::PadFound { seat } if self.pad_in_hand.is_none() => self.last_pad = Some(seat),
            InputEvent::Layout(ref caps) => self.layout = Layout::of(caps),
            InputEvent::KeyCap(key, character) => self.layout.learn(key, character),
            InputEvent::Key { .. } | InputEvent::Pointer(Pointer::Down(_)) => self.pad_in_hand = None,
            _ => {}
        }
        self.mapper.map(event, commands, keymap(&self.layout, data))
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

fn keymap<'a>(layout: &'a Layout, data: &'a PlayerData) -> Keymap<'a> {
    Keymap { bindings: data.bindings(), layout, is_swapped: data.settings().is_on(&SWAP_CONFIRM) }
}
