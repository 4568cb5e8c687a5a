//! A handle on one message, small enough for a table of constants.

use std::{fmt, ops::Deref};

use super::{
    catalogue::File,
    language::Language,
    recent,
    value::{ToValue, Value},
};

/// A message of the catalogue. It reads as a `&str`, in the language that is [spoken](Language::spoken).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Message {
    file: u8,
    index: u16,
}

impl Message {
    pub(super) const fn new(file: u8, index: u16) -> Self {
        Self { file, index }
    }

    pub fn as_str(self) -> &'static str {
        File::of(Language::spoken(), self.file.into()).plain(self.index.into())
    }

    pub(super) fn format(self, values: &[(&str, Value)]) -> String {
        let language = Language::spoken();
        let format = || File::of(language, self.file.into()).format(self.index.into(), values);
        recent::recall((language, self.file, self.index), values, format)
    }
}

impl Deref for Message {
    type Target = str;

    fn deref(&self) -> &str {
        self.as_str()
    }
}

impl fmt::Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.as_str().fmt(formatter)
    }
}

impl From<Message> for String {
    fn from(message: Message) -> Self {
        message.as_str().to_owned()
    }
}

impl ToValue for Message {
    fn to_value(&self) -> Value<'_> {
        self.as_str().to_value()
    }
}
