//! Turns device events into signals, and remembers what is held.

use super::{
    bindings::{Bindings, KeySet},
    command::Command,
    event::{Button, InputEvent, Switch},
    key::Key,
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

impl Control {
    fn source(self) -> Source {
        match self {
            Self::Key(_) => Source::Keyboard,
            Self::Button(source, _) => source,
        }
    }

    /// The first of `commands` that this control is bound to.
    fn meaning(self, commands: &[Command], bindings: &Bindings) -> Option<Command> {
        commands.iter().copied().find(|&command| match self {
            Self::Key(key) => bindings.keys(command).contains(&key),
            Self::Button(_, button) => bindings.buttons(command).contains(&button),
        })
    }
}

#[derive(Debug)]
struct Held {
    control: Control,
    /// None if it means nothing here, or was pressed for an earlier screen.
    command: Option<Command>,
    ticks: u32,
}

impl Held {
    fn signal(&self, edge: Edge) -> Option<Signal> {
        self.command.map(|command| Signal::Command { command, edge, source: self.control.source() })
    }
}

#[derive(Debug)]
pub struct Mapper {
    key_set: KeySet,
    held: Vec<Held>,
    device: Device,
}

impl Mapper {
    pub fn new(key_set: KeySet) -> Self {
        let device = if key_set == KeySet::Cabinet { Device::Panel } else { Device::Keyboard };
        Self { key_set, held: Vec::new(), device }
    }

    pub fn key_set(&self) -> KeySet {
        self.key_set
    }

    pub fn device(&self) -> Device {
        self.device
    }

    pub fn held(&self) -> Vec<(Command, Source)> {
        self.held.iter().filter_map(|held| Some((held.command?, held.control.source()))).collect()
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
    pub fn map(&mut self, event: &InputEvent, commands: &[Command], bindings: &Bindings) -> Vec<Signal> {
        if let Some((source, button, switch)) = self.button_of(event, bindings) {
            return self.switch(Control::Button(source, button), switch, commands, bindings);
        }
        match event {
            &InputEvent::Key { key, switch, text } => {
                let mut signals = self.switch(Control::Key(key), switch, commands, bindings);
                let typed = text.filter(|_| switch == Switch::Down && self.key_set == KeySet::Desktop);
                signals.extend(typed.map(|character| Signal::Typed(character.to_ascii_lowercase())));
                signals
            }
            InputEvent::Text(character) => vec![Signal::Typed(character.to_ascii_lowercase())],
            InputEvent::Paste(text) => vec![Signal::Pasted(text.clone())],
            &InputEvent::Pointer(pointer) => {
                self.device = Device::Pointer;
                vec![Signal::Pointer(pointer)]
            }
            &InputEvent::PadLost { seat } => self.release(|control| control.source() == Source::Pad(seat)),
            InputEvent::FocusLost => self.release(|_| true),
            InputEvent::Device(..)
            | InputEvent::Pad { .. }
            | InputEvent::Contact { .. }
            | InputEvent::PadFound { .. } => Vec::new(),
        }
    }

    /// Lets a tick pass, and gives the repeats that fall on it.
    pub fn tick(&mut self) -> Vec<Signal> {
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

    fn switch(&mut self, control: Control, switch: Switch, commands: &[Command], bindings: &Bindings) -> Vec<Signal> {
        if switch == Switch::Up {
            return self.release(|held| held == control);
        }
        if self.held.iter().any(|held| held.control == control) {
            return Vec::new();
        }
        let held = Held { control, command: control.meaning(commands, bindings), ticks: 0 };
        self.device = match control.source() {
            Source::Panel(_) => Device::Panel,
            Source::Pad(_) => Device::Pad,
            // An encoder's stray key is no sign of a keyboard.
            _ if self.key_set == KeySet::Cabinet && held.command.is_none() => self.device,
            Source::Keyboard | Source::Pointer => Device::Keyboard,
        };
        let signal = held.signal(Edge::Pressed);
        self.held.push(held);
        Vec::from_iter(signal)
    }

    fn release(&mut self, chosen: impl Fn(Control) -> bool) -> Vec<Signal> {
        self.held.extract_if(.., |held| chosen(held.control)).filter_map(|held| held.signal(Edge::Released)).collect()
    }
}
