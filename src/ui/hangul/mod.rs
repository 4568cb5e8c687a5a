//! Spelling Hangul syllables letter by letter, as a Korean keyboard does.

#[cfg(test)]
mod tests;

use crate::raster::Font;

const INITIALS: &str = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
const VOWELS: &str = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ";
/// The first stands for none.
const FINALS: &str = " ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ";
/// Two letters, and the one that they make.
const JOINED: &str = "ㅗㅏㅘ,ㅗㅐㅙ,ㅗㅣㅚ,ㅜㅓㅝ,ㅜㅔㅞ,ㅜㅣㅟ,ㅡㅣㅢ,ㄱㅅㄳ,ㄴㅈㄵ,ㄴㅎㄶ,ㄹㄱㄺ,ㄹㅁㄻ,ㄹㅂㄼ,ㄹㅅㄽ,ㄹㅌㄾ,ㄹㅍㄿ,ㄹㅎㅀ,ㅂㅅㅄ";
/// The letters on the keys A to Z of the standard keyboard, and on the same with Shift.
const ON_KEYS: [&str; 2] =
    ["ㅁㅠㅊㅇㄷㄹㅎㅗㅑㅓㅏㅣㅡㅜㅐㅔㅂㄱㄴㅅㅕㅍㅈㅌㅛㅋ", "ㅁㅠㅊㅇㄸㄹㅎㅗㅑㅓㅏㅣㅡㅜㅒㅖㅃㄲㄴㅆㅕㅍㅉㅌㅛㅋ"];

/// Every consonant, and then every vowel.
pub fn letters() -> impl Iterator<Item = char> {
    INITIALS.chars().chain(VOWELS.chars())
}

/// The letter on the key that types `latin`.
pub fn on_key(latin: char) -> Option<char> {
    let place = ('a'..='z').position(|key| key == latin.to_ascii_lowercase())?;
    ON_KEYS[usize::from(latin.is_uppercase())].chars().nth(place)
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
    let [initial, vowel, last_sound] = split(whole)?;
    let first_of = |letter| joins().find(|parts| parts[2] == letter).map(|parts| parts[0]);
    match last_sound {
        ' ' => first_of(vowel).map_or(Some(initial), |first| syllable(initial, first, ' ')),
        _ => syllable(initial, vowel, first_of(last_sound).unwrap_or(' ')),
    }
}

fn merged(last: char, letter: char) -> Option<String> {
    let Some([initial, vowel, last_sound]) = split(last) else { return syllable(last, letter, ' ').map(String::from) };
    let whole = match (last_sound, VOWELS.contains(letter)) {
        (' ', true) => syllable(initial, join(vowel, letter)?, ' '),
        (' ', false) => syllable(initial, vowel, letter).filter(|_| letter != ' '),
        (_, false) => syllable(initial, vowel, join(last_sound, letter)?),
        // A vowel takes the consonant before it.
        (_, true) => {
            let [kept, taken, _] = joins().find(|parts| parts[2] == last_sound).unwrap_or([' ', last_sound, ' ']);
            return Some(String::from_iter([syllable(initial, vowel, kept)?, syllable(taken, letter, ' ')?]));
        }
    };
    whole.map(String::from)
}

fn joins() -> impl Iterator<Item = [char; 3]> {
    JOINED.split(',').filter_map(|parts| Vec::from_iter(parts.chars()).try_into().ok())
}

fn join(first: char, second: char) -> Option<char> {
    joins().find(|parts| parts[..2] == [first, second]).map(|parts| parts[2])
}

/// Unicode lists the syllables by initial, then vowel, then final.
fn syllable(initial: char, vowel: char, last_sound: char) -> Option<char> {
    let mut number = 0;
    for (letters, letter) in [(INITIALS, initial), (VOWELS, vowel), (FINALS, last_sound)] {
        number = number * letters.chars().count() + letters.chars().position(|each| each == letter)?;
    }
    ('가'..='힣').nth(number)
}

fn split(syllable: char) -> Option<[char; 3]> {
    let number = (syllable as usize).checked_sub('가' as usize)?;
    let [vowels, finals] = [VOWELS, FINALS].map(|letters| letters.chars().count());
    Some([
        INITIALS.chars().nth(number / finals / vowels)?,
        VOWELS.chars().nth(number / finals % vowels)?,
        FINALS.chars().nth(number % finals)?,
    ])
}
