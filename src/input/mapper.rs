//! Turns device events into signals, and remembers what is held.

use super::{
    bindings::{Bindings, KeySet},
    command::{Chord, Command, KeyRule},
    event::{Button, InputEvent, Modifiers, Switch},
    key::Key,
    keymap::Keymap,
    signal::{Device, Edge, Signal, Source},
};

/// Ticks before a held command first repeats, and then between repeats.
const REPEAT_DELAY: u32 = 18;
const REPEAT_EVERY: u32 = 5;

/// A physical thing that can be held down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Control {
    Key(Key),
    Button(Source, Button),
}

#[derive(Debug)]
struct Held {
    control: Control,
    source: Source,
    /// None if it means nothing here, or was pressed for an earlier screen.
    command: Option<Command>,
    ticks: u32,
}

impl Held {
    fn signal(&self, edge: Edge) -> Option<(Source, Signal)> {
        self.command.map(|command| (self.source, Signal::Command { command, edge, device: self.source.device() }))
    }
}

#[derive(Debug)]
pub struct Mapper {
    key_set: KeySet,
    held: Vec<Held>,
    device: Device,
    reported_modifiers: Modifiers,
}

impl Mapper {
    pub fn new(key_set: KeySet) -> Self {
        let device = if key_set == KeySet::Cabinet { Device::Panel } else { Device::Keyboard };
        Self { key_set, held: Vec::new(), device, reported_modifiers: Modifiers::default() }
    }

    pub fn key_set(&self) -> KeySet {
        self.key_set
    }

    pub fn device(&self) -> Device {
        self.device
    }

    pub fn take_in_hand(&mut self, device: Device) {
        self.device = device;
    }

    pub fn held(&self) -> Vec<(Command, Source)> {
        self.held.iter().filter_map(|held| Some((held.command?, held.source))).collect()
    }

    /// The pad or panel control that `event` moves, if it is one.
    pub fn button_of(&self, event: &InputEvent, bindings: &Bindings) -> Option<(Source, Button, Switch)> {
        match *event {
            InputEvent::Pad { seat, button, switch } => Some((Source::Pad(seat), button, switch)),
            InputEvent::Key { key, switch, .. } if self.key_set == KeySet::Cabinet => {
                bindings.panel_control(key).map(|(seat, button)| (Source::Panel(seat), button, switch))
            }
            _ => None,
        }
    }

    /// What `event` means on a screen that accepts `commands`. Where a control
    /// is bound to several of them, the first wins.
    pub fn map(&mut self, event: &InputEvent, commands: &[Command], keymap: Keymap) -> Vec<(Source, Signal)> {
        if let Some((source, button, switch)) = self.button_of(event, keymap.bindings) {
            let meaning = commands.iter().copied().find(|&command| keymap.buttons(command).contains(&button));
            return self.switch(Control::Button(source, button), source, switch, meaning);
        }
        match event {
            &InputEvent::Key { key, switch, text } => {
                let source = keymap.half.map_or(Source::Keyboard, |(half, _)| Source::Half(half));
                let mut signals =
                    self.switch(Control::Key(key), source, switch, self.meaning_of(key, commands, keymap));
                let Modifiers { control, alt, .. } = self.modifiers();
                let types = switch == Switch::Down && self.key_set == KeySet::Desktop && !control && !alt;
                signals.extend(
                    text.filter(|_| types).map(|character| (source, Signal::Typed(character.to_ascii_lowercase()))),
                );
                signals
            }
            &InputEvent::Modifiers(modifiers) => {
                self.reported_modifiers = modifiers;
                Vec::new()
            }
            // A layout may be learnt only from the digit that is pressed, when Shift is down already.
            InputEvent::Layout(_) | InputEvent::KeyCap(..) => {
                for &command in commands.iter().filter(|command| command.key_rule == KeyRule::HeldWithDigits) {
                    for held in self.held.iter_mut().filter(|held| held.command.is_none_or(|own| own == command)) {
                        let is_bound = matches!(held.control, Control::Key(key) if keymap.keys(command).contains(&key));
                        held.command = is_bound.then_some(command);
                    }
                }
                Vec::new()
            }
            InputEvent::Text(character) => vec![(Source::Keyboard, Signal::Typed(character.to_ascii_lowercase()))],
            InputEvent::Paste(text) => vec![(Source::Keyboard, Signal::Pasted(text.clone()))],
            &InputEvent::Pointer(pointer) => {
                self.device = Device::Pointer;
                vec![(Source::Pointer, Signal::Pointer(pointer))]
            }
            &InputEvent::PadLost { seat } => self.release(|held| held.source == Source::Pad(seat)),
            InputEvent::FocusLost => {
                self.reported_modifiers = Modifiers::default();
                self.release(|_| true)
            }
            InputEvent::Device(..)
            | InputEvent::Pad { .. }
            | InputEvent::Contact { .. }
            | InputEvent::Program(_)
            | InputEvent::PadFound { .. } => Vec::new(),
        }
    }

    /// Lets a tick pass, and gives the repeats that fall on it.
    pub fn tick(&mut self) -> Vec<(Source, Signal)> {
        let repeat = |held: &mut Held| {
            held.ticks = held.ticks.saturating_add(1);
            let since_first = held.ticks.checked_sub(REPEAT_DELAY)?;
            held.signal(Edge::Repeated).filter(|_| since_first.is_multiple_of(REPEAT_EVERY))
        };
        self.held.iter_mut().filter_map(repeat).collect()
    }

    /// Makes whatever is held mean nothing until it is pressed again, so that
    /// the press which opened a screen does not also act on it.
    pub fn forget_meanings(&mut self) {
        for held in &mut self.held {
            held.command = None;
        }
    }

    /// What the platform has reported, and what the keys that are down imply.
    fn modifiers(&self) -> Modifiers {
        let holds = |is_it: fn(Key) -> bool| {
            self.held.iter().any(|held| matches!(held.control, Control::Key(key) if is_it(key)))
        };
        let Modifiers { shift, control, alt } = self.reported_modifiers;
        Modifiers {
            shift: shift || holds(Key::is_shift),
            control: control || holds(Key::is_control),
            alt: alt || holds(Key::is_alt),
        }
    }

    /// With Ctrl or Alt down, a letter or a digit is only part of a chord. But a
    /// player who has made that modifier one of this screen's controls can use places with it.
    fn meaning_of(&self, key: Key, commands: &[Command], keymap: Keymap) -> Option<Command> {
        let mut bound = commands.iter().copied().filter(|&command| keymap.keys(command).contains(&key));
        let Modifiers { shift, control, alt } = self.modifiers();
        if !(control || alt) || !key.is_in_typing_block() {
            return bound.next();
        }
        let is_modifier = |key: Key| if control { key.is_control() } else { key.is_alt() };
        let is_a_control = commands.iter().any(|&command| keymap.keys(command).into_iter().any(is_modifier));
        let place = bound.find(|command| is_a_control && command.key_rule != KeyRule::ByLetter);
        let chord =
            keymap.layout.character(key).filter(|_| !alt).map(if shift { Chord::CtrlShift } else { Chord::Ctrl });
        place.or_else(|| {
            commands.iter().copied().find(|command| chord.is_some_and(|chord| command.chords.contains(&chord)))
        })
    }

    fn switch(
        &mut self,
        control: Control,
        source: Source,
        switch: Switch,
        command: Option<Command>,
    ) -> Vec<(Source, Signal)> {
        if switch == Switch::Up {
            return self.release(|held| held.control == control);
        }
        if self.held.iter().any(|held| held.control == control) {
            return Vec::new();
        }
        let held = Held { control, source, command, ticks: 0 };
        // An encoder's stray key is no sign of a keyboard.
        if !(source == Source::Keyboard && self.key_set == KeySet::Cabinet && command.is_none()) {
            self.device = source.device();
        }
        let signal = held.signal(Edge::Pressed);
        self.held.push(held);
        Vec::from_iter(signal)
    }

    fn release(&mut self, chosen: impl Fn(&Held) -> bool) -> Vec<(Source, Signal)> {
        self.held.extract_if(.., |held| chosen(held)).filter_map(|held| held.signal(Edge::Released)).collect()
    }
}
