//! Korean particles, whose form depends on the sound before them.
//!
//! A message marks one that follows a value: `{ $name }[이] 이겼어요` reads
//! 민준이 이겼어요 or 지우가 이겼어요.

use super::syllable::Syllable;

/// How a word ends when it is read aloud in Korean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Ending {
    Vowel,
    /// ㄹ, which is a consonant to every particle but 으로.
    Rieul,
    Consonant,
}

/// Each particle as it is after a consonant, and after a vowel. Any other is a form of 이다, which drops its 이.
const PAIRS: [(&str, &str); 7] =
    [("이", "가"), ("은", "는"), ("을", "를"), ("과", "와"), ("으로", "로"), ("이에요", "예요"), ("이었", "였")];

/// `sentence`, with each marked particle in its right form.
pub fn resolve(sentence: &str) -> String {
    let mut parts = sentence.split('[');
    let mut resolved = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let marked = part.split_once(']').and_then(|(mark, rest)| Some((form(mark, ending(&resolved))?, rest)));
        resolved.extend(<[&str; 2]>::from(marked.unwrap_or(("[", part))));
    }
    resolved
}

/// None if `mark` is no particle.
fn form(mark: &str, before: Ending) -> Option<&str> {
    let paired = PAIRS.iter().find(|(closed, _)| *closed == mark).map(|&(_, open)| open);
    let open = paired.or_else(|| mark.strip_prefix('이'))?;
    Some(match before {
        Ending::Vowel => open,
        Ending::Rieul if mark == "으로" => open,
        Ending::Rieul | Ending::Consonant => mark,
    })
}

fn ending(text: &str) -> Ending {
    // Quotes and brackets are silent, and a percentage ends in 퍼센트.
    let text = text.trim_end_matches(|character: char| !character.is_alphanumeric() && character != '%');
    match text.chars().next_back() {
        Some(last @ '가'..='힣') => match Syllable::of(last).and_then(|syllable| syllable.closing) {
            None => Ending::Vowel,
            Some('ㄹ') => Ending::Rieul,
            Some(_) => Ending::Consonant,
        },
        // 일, 칠 and 팔.
        Some('1' | '7' | '8') => Ending::Rieul,
        // 삼 and 육; and 영, 십, 백, 천 or 만.
        Some('3' | '6' | '0') => Ending::Consonant,
        Some(letter) if letter.is_ascii_alphabetic() => {
            let word = text.rsplit(|character: char| !character.is_ascii_alphabetic()).next().unwrap_or_default();
            ending_of_latin(&word.to_ascii_lowercase())
        }
        _ => Ending::Vowel,
    }
}

/// English spelling only hints at its sound, so this is right for most names and words, not for all.
fn ending_of_latin(word: &str) -> Ending {
    let is_vowel = |letter: &u8| b"aeiouy".contains(letter);
    // Initials are read by their letters' names: 엘, 알, 엠 and 엔 end in consonants.
    let is_spelt_out = word.len() == 1 || !word.as_bytes().iter().any(is_vowel);
    match word.as_bytes() {
        [.., b'l'] | [_, .., b'l', b'e'] => Ending::Rieul,
        [.., b'm' | b'n'] => Ending::Consonant,
        [.., b'r'] if is_spelt_out => Ending::Rieul,
        _ if is_spelt_out => Ending::Vowel,
        [_, .., b'm' | b'n', b'e'] | [.., b'n', b'g'] | [.., b'c', b'k'] | [.., b'm', b'b'] => Ending::Consonant,
        // A stop closes the syllable after a short vowel, as in 밥 and 북, but not after a long one, as in 보트.
        [.., b'o', b'o', b'k' | b't'] => Ending::Consonant,
        [earlier @ .., vowel, b'b' | b'k' | b'p' | b't']
            if is_vowel(vowel) && !earlier.last().is_some_and(is_vowel) =>
        {
            Ending::Consonant
        }
        _ => Ending::Vowel,
    }
}
