//! The fumen that is open in the room.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::rules::blocks::fumen::{self, FumenError, Page};

/// Every save holds the open fumen, so this is far less than can be read.
pub(super) const MOST_BOOK_BYTES: usize = 16_000;

/// Stored as its text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Book {
    text: Arc<str>,
    pages: Arc<[Page]>,
}

impl Book {
    /// Keeps the fumen in `text`, and nothing that is around it.
    pub fn read(text: &str) -> Result<Self, FumenError> {
        let (text, pages) = fumen::find(text, MOST_BOOK_BYTES)?;
        Ok(Self { text: text.into(), pages: pages.into() })
    }

    /// There is at least one.
    pub fn pages(&self) -> &[Page] {
        &self.pages
    }
}

impl TryFrom<String> for Book {
    type Error = FumenError;

    fn try_from(text: String) -> Result<Self, FumenError> {
        Self::read(&text)
    }
}

impl From<Book> for String {
    fn from(book: Book) -> Self {
        book.text.to_string()
    }
}
