//! What the settings are set to.

use std::collections::BTreeMap;

use unicode_segmentation::UnicodeSegmentation;

use super::setting::{Kind, Setting};

/// In characters as a reader counts them. It is more than the screen can show, so what is cut shows as cut.
pub const LONGEST_TEXT: usize = 250;

/// The value of a setting of any kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stored {
    Number(i32),
    Text(String),
}

impl From<i32> for Stored {
    fn from(number: i32) -> Self {
        Self::Number(number)
    }
}

/// The values that differ from their defaults. Each is always in bounds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    numbers: BTreeMap<&'static str, i32>,
    texts: BTreeMap<&'static str, String>,
}

impl Settings {
    pub fn get(&self, setting: &Setting) -> i32 {
        self.numbers.get(setting.id).copied().unwrap_or(setting.default)
    }

    pub fn is_on(&self, setting: &Setting) -> bool {
        self.get(setting) != 0
    }

    pub fn text(&self, setting: &Setting) -> &str {
        self.texts.get(setting.id).map_or("", String::as_str)
    }

    pub fn stored(&self, setting: &Setting) -> Stored {
        match setting.kind {
            Kind::Text => Stored::Text(self.text(setting).into()),
            _ => Stored::Number(self.get(setting)),
        }
    }

    pub fn set(&mut self, setting: &Setting, value: i32) {
        let (min, max) = setting.kind.bounds();
        match value.clamp(min, max) {
            value if value == setting.default => self.numbers.remove(setting.id),
            value => self.numbers.insert(setting.id, value),
        };
    }

    pub fn store(&mut self, setting: &Setting, value: &Stored) {
        match value {
            Stored::Number(number) => self.set(setting, *number),
            Stored::Text(text) => drop(match one_line(text) {
                line if line.is_empty() => self.texts.remove(setting.id),
                line => self.texts.insert(setting.id, line),
            }),
        }
    }
}

/// Line breaks, tabs and runs of spaces each become one space.
fn one_line(text: &str) -> String {
    let is_gap = |character: char| character.is_whitespace() || character.is_control();
    let words = Vec::from_iter(text.split(is_gap).filter(|word| !word.is_empty()));
    words.join(" ").graphemes(true).take(LONGEST_TEXT).collect::<String>().trim_end().into()
}
