//! Finding a fumen's digits in whatever was pasted: a link, a message, or wrapped lines.

use super::FumenError;

/// A fumen is written in base 64.
pub const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// What a link may have in place of a character.
const ESCAPES: [(&str, &str); 7] =
    [("%40", "@"), ("%2B", "+"), ("%2b", "+"), ("%2F", "/"), ("%2f", "/"), ("%3F", "?"), ("%3f", "?")];
/// The letter before these only says which view of the editor opens.
const MARK: &str = "115@";
const OLD_MARKS: [&str; 4] = ["110@", "105@", "100@", "095@"];

pub struct Digits {
    /// Each from 0 to 63.
    pub all: Vec<u8>,
    /// How many come before any white space.
    pub in_first_word: usize,
}

pub fn digits(text: &str) -> Result<Digits, FumenError> {
    let text = ESCAPES.iter().fold(text.to_owned(), |text, (escape, plain)| text.replace(escape, plain));
    let Some((_, data)) = text.split_once(MARK) else {
        let is_old = OLD_MARKS.iter().any(|mark| text.contains(mark));
        return Err(if is_old { FumenError::OldVersion } else { FumenError::NotFound });
    };
    let (mut all, mut in_first_word) = (Vec::new(), None);
    for letter in data.chars() {
        match DIGITS.iter().position(|&digit| char::from(digit) == letter) {
            Some(value) => all.push(value as u8),
            // Editors put these in so that forums can wrap the line.
            None if letter == '?' => {}
            None if letter.is_whitespace() => in_first_word = in_first_word.or(Some(all.len())),
            None => break,
        }
    }
    Ok(Digits { in_first_word: in_first_word.unwrap_or(all.len()), all })
}

pub fn text_of(digits: &[u8]) -> String {
    "v115@".chars().chain(digits.iter().map(|&digit| char::from(DIGITS[usize::from(digit)]))).collect()
}
