//! Reading a word from a list or from the command line.

use crate::rules::words::{LENGTHS, Word};

/// `length` is that of the first answer, once there is one.
pub fn read_word(text: &str, length: Option<usize>) -> Result<Word, String> {
    let word = text.parse::<Word>().map_err(|error| error.to_string())?;
    match length {
        Some(length) if word.len() != length => {
            Err(format!("it has {} letters, and the first answer has {length}", word.len()))
        }
        None if !LENGTHS.contains(&word.len()) => Err("it has fewer than three letters".into()),
        _ => Ok(word),
    }
}

pub fn bad_word(text: &str, reason: &str) -> String {
    let shown: String = text.chars().take(40).flat_map(char::escape_debug).collect();
    format!("`{shown}` is a bad word: {reason}")
}
