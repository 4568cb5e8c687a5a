//! The description of one setting.

use crate::text::{Message, console};

/// One thing that a player can set. Declare each as a `const`.
#[derive(Clone, Copy, Debug)]
pub struct Setting {
    /// Its table and key in the settings file, which never change: `"blocks.ghost"`.
    pub id: &'static str,
    pub label: Message,
    /// One sentence, written in the file. Menus show it for each value that has none of its own.
    pub help: Message,
    pub kind: Kind,
    pub default: i32,
}

/// What values a setting takes. All but text are held as whole numbers.
#[derive(Clone, Copy, Debug)]
pub enum Kind {
    /// 0 or 1. The setting's own sentence says what 1 does.
    Toggle { help_when_off: Message },
    /// From `min` to `max`. Menus move by `step`, and `show` words a value with its unit.
    Number { min: i32, max: i32, step: i32, show: fn(i32) -> String },
    /// The same in tenths, one to a step. The file has the number itself, so 75 is `7.5` there and 100 is `10`.
    Tenths { min: i32, max: i32, show: fn(i32) -> String },
    /// An index into these.
    Choice(&'static [Choice]),
    /// One line, empty by default. [`Settings::text`](super::Settings::text) gives it, and its number is always 0.
    Text,
}

#[derive(Clone, Copy, Debug)]
pub struct Choice {
    /// How the settings file spells it, in lower case. It never changes, however the label is reworded.
    pub id: &'static str,
    pub label: Message,
    /// What this choice does.
    pub help: Option<Message>,
}

impl Choice {
    pub const fn new(id: &'static str, label: Message) -> Self {
        Self { id, label, help: None }
    }

    pub const fn with_help(self, help: Message) -> Self {
        Self { help: Some(help), ..self }
    }
}

impl Kind {
    /// A bare number that moves by one.
    pub const fn range(min: i32, max: i32) -> Self {
        Self::Number { min, max, step: 1, show: |value| value.to_string() }
    }

    /// The least and the greatest value.
    pub const fn bounds(self) -> (i32, i32) {
        match self {
            Self::Toggle { .. } => (0, 1),
            Self::Number { min, max, .. } | Self::Tenths { min, max, .. } => (min, max),
            Self::Choice(choices) => (0, choices.len() as i32 - 1),
            Self::Text => (0, 0),
        }
    }
}

impl Setting {
    /// A switch that is off until the player turns it on.
    pub const fn off(id: &'static str, label: Message, help: Message, help_when_off: Message) -> Self {
        Self { id, label, help, kind: Kind::Toggle { help_when_off }, default: 0 }
    }

    /// A switch that is on until the player turns it off.
    pub const fn on(id: &'static str, label: Message, help: Message, help_when_off: Message) -> Self {
        Self { default: 1, ..Self::off(id, label, help, help_when_off) }
    }

    pub const fn text(id: &'static str, label: Message, help: Message) -> Self {
        Self { id, label, help, kind: Kind::Text, default: 0 }
    }

    /// The sentence that is true while it has `value`.
    pub fn help_at(&self, value: i32) -> Message {
        match self.kind {
            Kind::Toggle { help_when_off } if value == 0 => help_when_off,
            Kind::Choice(choices) => choices[value as usize].help.unwrap_or(self.help),
            Kind::Toggle { .. } | Kind::Number { .. } | Kind::Tenths { .. } | Kind::Text => self.help,
        }
    }

    /// Every sentence that a menu may show for it.
    pub fn helps(&self) -> impl Iterator<Item = Message> {
        let (min, max) = self.kind.bounds();
        let last = if matches!(self.kind, Kind::Number { .. } | Kind::Tenths { .. }) { min } else { max };
        (min..=last).map(|value| self.help_at(value))
    }

    /// `value` as a menu shows it.
    pub fn show(&self, value: i32) -> String {
        match self.kind {
            Kind::Toggle { .. } => if value == 0 { console::OFF } else { console::ON }.into(),
            Kind::Number { show, .. } | Kind::Tenths { show, .. } => show(value),
            Kind::Choice(choices) => choices[value as usize].label.into(),
            Kind::Text => String::new(),
        }
    }

    /// The value one step up or down. Numbers stop at their ends; the rest wrap.
    pub fn stepped(&self, value: i32, direction: i32) -> i32 {
        let (min, max) = self.kind.bounds();
        match self.kind {
            Kind::Number { step, .. } => (value + direction * step).clamp(min, max),
            Kind::Tenths { .. } => (value + direction).clamp(min, max),
            Kind::Toggle { .. } | Kind::Choice(_) | Kind::Text => (value + direction).rem_euclid(max + 1),
        }
    }

    /// The steps that each repeat of a held direction takes, so that a long range is quick to cross.
    pub fn stride(&self) -> i32 {
        if matches!(self.kind, Kind::Tenths { .. }) { 5 } else { 1 }
    }
}

impl Eq for Setting {}

impl PartialEq for Setting {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

/// `7.5` for 75 tenths, and `10` for 100.
pub fn decimal(tenths: i32) -> String {
    (f64::from(tenths) / 10.0).to_string()
}
