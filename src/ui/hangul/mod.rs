//! Spelling Hangul syllables letter by letter, as a Korean keyboard does.

#[cfg(test)]
mod tests;

use crate::{raster::Font, text::Syllable};

/// Two letters, and the one that they make.
const JOINED: &str = "ㅗㅏㅘ,ㅗㅐㅙ,ㅗㅣㅚ,ㅜㅓㅝ,ㅜㅔㅞ,ㅜㅣㅟ,ㅡㅣㅢ,ㄱㅅㄳ,ㄴㅈㄵ,ㄴㅎㄶ,ㄹㄱㄺ,ㄹㅁㄻ,ㄹㅂㄼ,ㄹㅅㄽ,ㄹㅌㄾ,ㄹㅍㄿ,ㄹㅎㅀ,ㅂㅅㅄ";
/// The letters on the keys A to Z of the standard keyboard, and on the same with Shift.
const ON_KEYS: [&str; 2] =
    ["ㅁㅠㅊㅇㄷㄹㅎㅗㅑㅓㅏㅣㅡㅜㅐㅔㅂㄱㄴㅅㅕㅍㅈㅌㅛㅋ", "ㅁㅠㅊㅇㄸㄹㅎㅗㅑㅓㅏㅣㅡㅜㅒㅖㅃㄲㄴㅆㅕㅍㅉㅌㅛㅋ"];
/// How a name begins each of [`Syllable::letters`] in Latin letters. The silent consonant goes by its vowel.
const IN_LATIN: &str = "kkndtrmbpss-jjcktphaayyeeyyowwoyuwwwyeei";

/// The letter on the key that types `latin`.
pub fn on_key(latin: char) -> Option<char> {
    let place = ('a'..='z').position(|key| key == latin.to_ascii_lowercase())?;
    ON_KEYS[usize::from(latin.is_uppercase())].chars().nth(place)
}

/// The first letter of `syllable`, spelt in Latin letters.
pub(crate) fn first_in_latin(syllable: char) -> Option<char> {
    let Syllable { initial, vowel, .. } = Syllable::of(syllable)?;
    let first = if initial == 'ㅇ' { vowel } else { initial };
    IN_LATIN.chars().nth(Syllable::letters().position(|letter| letter == first)?)
}

/// Adds `letter` to `text`, as a part of its last syllable if that makes one which the fonts have.
pub fn push(text: &mut String, letter: char) {
    let can_be_drawn = |syllables: &String| syllables.chars().all(|syllable| Font::Bold.has(syllable));
    match text.chars().next_back().and_then(|last| merged(last, letter)).filter(can_be_drawn) {
        Some(syllables) => {
            text.pop();
            text.push_str(&syllables);
        }
        None => text.push(letter),
    }
}

/// `text` without the last letter of the syllable that ends it, if one does. What is left can be drawn.
pub fn without_last_letter(text: &str) -> Option<String> {
    let mut rest = text.chars();
    let mut shorter = std::iter::successors(shortened(rest.next_back()?), |&last| shortened(last));
    let last = shorter.find(|&last| Font::Bold.has(last))?;
    Some(rest.chain([last]).collect())
}

fn shortened(whole: char) -> Option<char> {
    let syllable = Syllable::of(whole)?;
    let first_of = |letter| parts_of(letter).map(|[first, _]| first);
    match (syllable.closing, first_of(syllable.vowel)) {
        (Some(closing), _) => Syllable { closing: first_of(closing), ..syllable }.to_char(),
        (None, Some(vowel)) => Syllable { vowel, ..syllable }.to_char(),
        (None, None) => Some(syllable.initial),
    }
}

fn merged(last: char, letter: char) -> Option<String> {
    let Some(syllable) = Syllable::of(last) else { return Syllable::open(last, letter).to_char().map(String::from) };
    let whole = match (syllable.closing, Syllable::is_vowel(letter)) {
        (None, true) => Syllable { vowel: join(syllable.vowel, letter)?, ..syllable },
        (None, false) => Syllable { closing: Some(letter), ..syllable },
        (Some(closing), false) => Syllable { closing: Some(join(closing, letter)?), ..syllable },
        // A vowel takes the consonant before it.
        (Some(closing), true) => {
            let (kept, taken) = parts_of(closing).map_or((None, closing), |[kept, taken]| (Some(kept), taken));
            let both = [Syllable { closing: kept, ..syllable }, Syllable::open(taken, letter)];
            return both.into_iter().map(Syllable::to_char).collect();
        }
    };
    whole.to_char().map(String::from)
}

fn joins() -> impl Iterator<Item = [char; 3]> {
    JOINED.split(',').filter_map(|parts| Vec::from_iter(parts.chars()).try_into().ok())
}

fn join(first: char, second: char) -> Option<char> {
    joins().find(|parts| parts[..2] == [first, second]).map(|parts| parts[2])
}

fn parts_of(letter: char) -> Option<[char; 2]> {
    joins().find(|parts| parts[2] == letter).map(|[first, second, _]| [first, second])
}
