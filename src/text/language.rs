//! The languages, and which of them is being spoken.

use std::cell::Cell;

use clap::{ValueEnum, builder::PossibleValue};

use super::{particles, sources};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Language {
    #[default]
    English,
    Korean,
}

thread_local! {
    /// A message is read in a thousand places, so its language is not passed to each. A console
    /// sets this whenever it is entered, so consoles that share a thread keep their own.
    static SPOKEN: Cell<Language> = const { Cell::new(Language::English) };
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Korean];

    /// Its ISO 639 code, which names its folder in `text/`.
    pub const fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Korean => "ko",
        }
    }

    /// What reads each of its Fluent files.
    pub(super) fn files(self) -> &'static [fn() -> String] {
        match self {
            Self::English => &sources::EN,
            Self::Korean => &sources::KO,
        }
    }

    /// Does to a formatted sentence what its grammar needs and Fluent cannot.
    pub(super) fn finish(self, sentence: String) -> String {
        match self {
            Self::English => sentence,
            Self::Korean => particles::resolve(&sentence),
        }
    }

    /// The first of the system's `locales`, such as `ko-KR`, that is one of ours, or else English.
    #[cfg_attr(not(feature = "platform"), allow(dead_code))]
    pub fn first_of(locales: impl IntoIterator<Item = String>) -> Self {
        let ours = |locale: String| Self::ALL.into_iter().find(|own| locale.split('-').next() == Some(own.code()));
        locales.into_iter().find_map(ours).unwrap_or_default()
    }

    /// The one in which messages read on this thread.
    pub fn spoken() -> Self {
        SPOKEN.get()
    }

    pub fn speak(self) {
        SPOKEN.set(self);
    }
}

/// `--language` takes a code.
impl ValueEnum for Language {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.code()))
    }
}
