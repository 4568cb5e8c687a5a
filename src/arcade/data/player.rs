//! Who somebody is: their number, name, initials and portrait.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::{
    store::Document,
    text::players as text,
    ui::{hangul, portrait::Portrait},
};

/// Counted in characters. Screens shorten what does not fit.
const LONGEST_NAME: usize = 64;
const INITIALS: usize = 3;

/// What files know a player by, so that a name never becomes a path. None is used twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PlayerId(pub(super) u32);

impl PlayerId {
    pub const FIRST: Self = Self(1);

    /// From 1, in the order in which the players were made.
    pub fn number(self) -> u32 {
        self.0
    }

    /// The folder of their name and portrait.
    pub(super) fn folder(self) -> PathBuf {
        PathBuf::from("players").join(self.0.to_string())
    }
}

/// Somebody at the controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Person {
    Player(PlayerId),
    /// A visitor in a match, or anyone at a cabinet.
    Guest,
}

impl Person {
    pub fn id(self) -> Option<PlayerId> {
        match self {
            Self::Player(id) => Some(id),
            Self::Guest => None,
        }
    }

    /// The folder of their saves, controls and settings, or None where that is the data folder itself.
    /// The first player's stay where an arcade for one person keeps them, so a second player moves nothing.
    pub(super) fn own_folder(self) -> Option<PathBuf> {
        self.id().filter(|&id| id != PlayerId::FIRST).map(PlayerId::folder)
    }
}

/// One line of text, in any script.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

impl Name {
    pub fn new(text: &str) -> Result<Self, String> {
        match text.trim() {
            name if name.chars().all(|letter| letter.is_whitespace() || is_invisible(letter)) => {
                Err(text::NAME_IS_EMPTY.into())
            }
            name if name.chars().count() > LONGEST_NAME => Err(text::NameIsTooLong { limit: LONGEST_NAME }.text()),
            name if name.contains(char::is_control) => Err(text::NAME_HAS_CONTROLS.into()),
            name => Ok(Self(name.into())),
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// "Ann 3", no longer than a name may be.
    pub(super) fn numbered(&self, id: PlayerId) -> Self {
        let number = format!(" {}", id.0);
        Self(self.0.chars().take(LONGEST_NAME - number.len()).chain(number.chars()).collect())
    }

    /// Capitals make no difference, and nor does what a reader cannot see: which spaces, or how an accent is encoded.
    pub fn is_same_as(&self, other: &Self) -> bool {
        let [one, other] = [self, other]
            .map(|name| name.0.nfkc().filter(|&letter| !is_invisible(letter)).collect::<String>().to_lowercase());
        one.split_whitespace().eq(other.split_whitespace())
    }

    /// The first letter of each word or Hangul syllable, or the start of a single word. None if a top ten could show none of it.
    pub fn initials(&self) -> Option<String> {
        let as_word = |sign| hangul::first_in_latin(sign).map_or(String::from(sign), |first| format!(" {first} "));
        let spelt = String::from_iter(self.0.nfc().map(as_word));
        let letters = |word: &str| word.nfkd().filter(char::is_ascii_alphanumeric).collect::<Vec<_>>();
        let words: Vec<_> = spelt.split_whitespace().map(letters).filter(|word| !word.is_empty()).collect();
        let chosen = match &words[..] {
            [] => return None,
            [word] => word.clone(),
            _ => words.iter().map(|word| word[0]).collect(),
        };
        Some(chosen.iter().take(INITIALS).map(char::to_ascii_uppercase).collect())
    }
}

/// A soft hyphen, a space of no width, a joiner or a mark of direction, such as pasted text brings with it.
fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

impl TryFrom<String> for Name {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        Self::new(&text)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Identity {
    pub name: Name,
    /// What their scores are signed with.
    pub initials: Option<String>,
    /// The id of a portrait, once one has been chosen.
    pub portrait: Option<String>,
}

impl Identity {
    pub fn named(name: Name) -> Self {
        Self { initials: name.initials(), name, portrait: None }
    }
}

impl Document for Identity {
    const FORMAT: &'static str = "pentacade-player";
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub id: PlayerId,
    pub identity: Identity,
    /// False while they go by their number, as somebody who plays alone may for ever.
    pub is_named: bool,
}

impl Player {
    pub(super) fn unnamed(id: PlayerId) -> Self {
        let name = Name(text::NumberedPlayer { number: id.0.to_string() }.text());
        Self { id, identity: Identity { name, initials: None, portrait: None }, is_named: false }
    }

    pub fn name(&self) -> &str {
        self.identity.name.as_str()
    }

    pub fn portrait(&self) -> Portrait {
        Portrait::of(self.identity.portrait.as_deref(), self.id.0 as usize - 1)
    }
}
