//! Which language is spoken, given the run and the player's setting.

use super::console::LANGUAGE;
use crate::{settings::Settings, text::Language};

#[derive(Clone, Copy, Debug)]
pub enum RunLanguage {
    /// For players who have not chosen one.
    Usual(Language),
    /// For everybody, until somebody chooses one in the settings.
    Forced(Language),
}

impl Default for RunLanguage {
    fn default() -> Self {
        Self::Usual(Language::default())
    }
}

impl RunLanguage {
    pub fn with(self, settings: &Settings) -> Language {
        match (self, settings.get(&LANGUAGE)) {
            (Self::Forced(language), _) | (Self::Usual(language), 0) => language,
            (Self::Usual(_), choice) => Language::ALL[choice as usize - 1],
        }
    }

    pub fn stop_forcing(&mut self) {
        *self = Self::Usual(self.with(&Settings::default()));
    }
}
