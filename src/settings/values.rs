//! What the settings are set to.

use std::collections::BTreeMap;

use super::setting::Setting;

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
