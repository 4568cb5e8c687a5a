//! Settings as data, so that one screen and one file serve every game's.

use std::collections::BTreeMap;

/// What values a setting takes. All are held as whole numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// 0 or 1.
    Toggle,
    /// From `min` to `max`; menus move by `step`. `unit` follows the number, and `zero` names 0.
    Number { min: i32, max: i32, step: i32, unit: &'static str, zero: Option<&'static str> },
    /// An index into these names, which the settings file spells in lower case.
    Choice(&'static [&'static str]),
}

impl Kind {
    /// A bare number that moves by one.
    pub const fn range(min: i32, max: i32) -> Self {
        Self::Number { min, max, step: 1, unit: "", zero: None }
    }

    /// The least and the greatest value.
    pub const fn bounds(self) -> (i32, i32) {
        match self {
            Self::Toggle => (0, 1),
            Self::Number { min, max, .. } => (min, max),
            Self::Choice(names) => (0, names.len() as i32 - 1),
        }
    }
}

/// One thing that a player can set. Declare each as a `const`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setting {
    /// Its table and key in the settings file, which never change: `"blocks.ghost"`.
    pub id: &'static str,
    pub label: &'static str,
    /// One sentence, shown under the menu and written in the file.
    pub help: &'static str,
    pub kind: Kind,
    pub default: i32,
}

impl Setting {
    /// `value` as a menu shows it.
    pub fn show(&self, value: i32) -> String {
        match self.kind {
            Kind::Toggle => if value == 0 { "Off" } else { "On" }.to_owned(),
            Kind::Number { zero: Some(name), .. } if value == 0 => name.to_owned(),
            Kind::Number { unit, .. } if value == 1 => format!("1{}", unit.trim_end_matches('s')),
            Kind::Number { unit, .. } => format!("{value}{unit}"),
            Kind::Choice(names) => names[value as usize].to_owned(),
        }
    }

    /// The value one step up or down. Numbers stop at their ends; the rest wrap.
    pub fn stepped(&self, value: i32, direction: i32) -> i32 {
        let (min, max) = self.kind.bounds();
        match self.kind {
            Kind::Number { step, .. } => (value + direction * step).clamp(min, max),
            Kind::Toggle | Kind::Choice(_) => (value + direction).rem_euclid(max + 1),
        }
    }
}

/// The values that differ from their defaults. Each is always in bounds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings(BTreeMap<&'static str, i32>);

impl Settings {
    pub fn get(&self, setting: &Setting) -> i32 {
        self.0.get(setting.id).copied().unwrap_or(setting.default)
    }

    pub fn is_on(&self, setting: &Setting) -> bool {
        self.get(setting) != 0
    }

    pub fn set(&mut self, setting: &Setting, value: i32) {
        let (min, max) = setting.kind.bounds();
        match value.clamp(min, max) {
            value if value == setting.default => self.0.remove(setting.id),
            value => self.0.insert(setting.id, value),
        };
    }
}
