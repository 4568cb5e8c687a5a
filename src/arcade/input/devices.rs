//! The keyboard, the pads and the pointer: what is plugged in, held and in hand.

use std::collections::BTreeMap;

use crate::{
    arcade::{
        data::{Person, PlayerData},
        options::SWAP_CONFIRM,
    },
    input::{
        Bindings, Button, Command, Device, Half, InputEvent, KeySet, Keymap, Layout, Mapper, PadFace, Pads, Pointer,
        Signal, Source, Switch,
    },
};

pub struct Devices {
    mapper: Mapper,
    layout: Layout,
    pads: Pads,
    /// Pads reach every program at once, so their presses are dropped while another window has the focus.
    pub hears_pads: bool,
    /// The pad that the last press was on, if it was on one.
    pad_in_hand: Option<Source>,
    /// Where the last press or movement was.
    last_used: Source,
    /// The number of the pad last used, or else last plugged in.
    last_pad: Option<u8>,
    has_heard_keys: bool,
    /// Who had each pad, by its number, in its last match.
    holders: BTreeMap<u8, Person>,
}

impl Devices {
    pub fn new(keys: KeySet) -> Self {
        Self {
            mapper: Mapper::new(keys),
            layout: Layout::default(),
            pads: Pads::default(),
            hears_pads: true,
            pad_in_hand: None,
            last_used: if keys == KeySet::Cabinet { Source::Panel(0) } else { Source::Keyboard },
            last_pad: None,
            has_heard_keys: false,
            holders: BTreeMap::new(),
        }
    }

    pub fn keys(&self) -> KeySet {
        self.mapper.key_set()
    }

    /// The kind of control last used.
    pub fn in_hand(&self) -> Device {
        self.mapper.device()
    }

    /// Whether anyone has played on a keyboard or a panel in this run. Nothing else tells that there is one.
    pub fn has_heard_keys(&self) -> bool {
        self.has_heard_keys
    }

    pub fn pads(&self) -> &Pads {
        &self.pads
    }

    pub fn pad_in_hand(&self) -> Option<Source> {
        self.pad_in_hand
    }

    /// Who had `source` in its last match, if it is a pad. The keyboard and the mouse are everybody's.
    pub(crate) fn last_holder(&self, source: Source) -> Option<Person> {
        let Source::Pad(number) = source else { return None };
        self.holders.get(&number).copied()
    }

    pub(crate) fn note_holder(&mut self, source: Source, person: Person) {
        if let Source::Pad(number) = source {
            self.holders.insert(number, person);
        }
    }

    pub fn last_used(&self) -> Source {
        self.last_used
    }

    /// The controls of `person`, on one `half` of the keyboard if they share it.
    pub fn keymap<'a>(&'a self, data: &'a PlayerData, person: Person, half: Option<Half>) -> Keymap<'a> {
        keymap(&self.layout, data, person, half)
    }

    /// The panel or the pad whose buttons are shown.
    pub fn pad_face(&self, bindings: &Bindings) -> PadFace {
        let source = if self.in_hand() == Device::Panel { Source::Panel(0) } else { Source::Keyboard };
        self.face_of(source, bindings)
    }

    /// What is printed on the buttons of `source`. If it has none, or is not there, the last pad stands in.
    pub fn face_of(&self, source: Source, bindings: &Bindings) -> PadFace {
        let own = match source {
            Source::Panel(_) => return PadFace::PANEL,
            Source::Pad(number) => self.pads.model(number),
            Source::Keyboard | Source::Half(_) | Source::Pointer => None,
        };
        own.or_else(|| self.pads.model(self.last_pad?)).map_or(PadFace::ANY, |model| {
            let learnt = bindings.layout(&model.id).iter().map(|&(_, button)| button);
            PadFace::of(model, learnt)
        })
    }

    pub fn holds_a_command(&self) -> bool {
        !self.mapper.held().is_empty()
    }

    pub fn held(&self) -> Vec<(Command, Source)> {
        self.mapper.held()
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

    /// Where `event` comes from. Whatever is no pad's, panel's or pointer's is the keyboard's.
    pub fn source_of(&self, event: &InputEvent, data: &PlayerData, is_keyboard_split: bool) -> Source {
        match (event, self.button_of(event, data.bindings())) {
            (_, Some((source, ..))) => source,
            (&InputEvent::Contact { seat, .. }, _) => Source::Pad(seat),
            (InputEvent::Pointer(_), _) => Source::Pointer,
            (&InputEvent::Key { key, .. }, _) if is_keyboard_split => {
                self.keymap(data, data.person(), None).half_with(key).map_or(Source::Keyboard, Source::Half)
            }
            _ => Source::Keyboard,
        }
    }

    /// What `event`, from `source`, means to `person` on a screen that accepts `commands`.
    pub fn map(
        &mut self,
        event: &InputEvent,
        (source, person): (Source, Person),
        commands: &[Command],
        data: &PlayerData,
    ) -> Vec<(Source, Signal)> {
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
        // A coin slot is wired as a key, even where there is no stick, so a coin says nothing of what is in hand.
        let is_play = self.button_of(event, data.bindings()).map(|(_, button, _)| button != Button::Select);
        let is_key = matches!(event, InputEvent::Key { .. });
        self.has_heard_keys |= is_key && is_play.unwrap_or(self.keys() == KeySet::Desktop);
        let in_hand = self.in_hand();
        let signals = self.mapper.map(event, commands, keymap(&self.layout, data, person, source.half()));
        if is_key && is_play == Some(false) {
            self.mapper.take_in_hand(in_hand);
            return signals;
        }
        let is_use = matches!(
            event,
            InputEvent::Key { switch: Switch::Down, .. }
                | InputEvent::Pad { switch: Switch::Down, .. }
                | InputEvent::Pointer(_)
        );
        if is_use && source.device() == self.in_hand() {
            self.last_used = source;
        }
        signals
    }

    /// Where the keys are a cabinet's, a keyboard works only while text is asked for, so the bar goes on showing the panel.
    pub fn put_keyboard_down(&mut self) {
        if self.keys() == KeySet::Cabinet && self.in_hand() == Device::Keyboard {
            self.mapper.take_in_hand(Device::Panel);
            self.last_used = Source::Panel(0);
        }
    }

    /// Lets a tick pass, and gives the repeats that fall on it.
    pub fn tick(&mut self) -> Vec<(Source, Signal)> {
        self.mapper.tick()
    }

    /// Keeps the press that opened a screen from also acting on it.
    pub fn forget_meanings(&mut self) {
        self.mapper.forget_meanings();
    }
}

/// Where the halves of the keyboard are is for whoever is playing to say, or two people's could overlap.
fn keymap<'a>(layout: &'a Layout, data: &'a PlayerData, person: Person, half: Option<Half>) -> Keymap<'a> {
    Keymap {
        bindings: data.bindings_of(person),
        layout,
        is_swapped: data.settings_of(person).is_on(&SWAP_CONFIRM),
        half: half.map(|half| (half, data.bindings())),
    }
}
