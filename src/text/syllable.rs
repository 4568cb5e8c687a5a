//! Taking a Hangul syllable apart, and putting one together.

const INITIALS: &str = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
const VOWELS: &str = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ";
const FINALS: &str = "ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ";
/// Unicode lists the syllables by initial, then by vowel, and then with no final and with each.
const FIRST: char = '가';
const PER_VOWEL: usize = 28;
const PER_INITIAL: usize = 21 * PER_VOWEL;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Syllable {
    pub initial: char,
    pub vowel: char,
    /// The final consonant, if it has one.
    pub closing: Option<char>,
}

impl Syllable {
    /// Every consonant that can begin one, and then every vowel.
    pub fn letters() -> impl Iterator<Item = char> {
        INITIALS.chars().chain(VOWELS.chars())
    }

    pub fn is_vowel(letter: char) -> bool {
        VOWELS.contains(letter)
    }

    pub const fn open(initial: char, vowel: char) -> Self {
        Self { initial, vowel, closing: None }
    }

    /// None if `character` is no syllable.
    pub fn of(character: char) -> Option<Self> {
        let number = (character as usize).checked_sub(FIRST as usize)?;
        Some(Self {
            initial: INITIALS.chars().nth(number / PER_INITIAL)?,
            vowel: VOWELS.chars().nth(number % PER_INITIAL / PER_VOWEL)?,
            closing: (number % PER_VOWEL).checked_sub(1).and_then(|place| FINALS.chars().nth(place)),
        })
    }

    /// None if one of its letters cannot stand where it is.
    pub fn to_char(self) -> Option<char> {
        let place = |letters: &str, letter| letters.chars().position(|each| each == letter);
        let closing = self.closing.map_or(Some(0), |letter| Some(1 + place(FINALS, letter)?))?;
        (FIRST..).nth(place(INITIALS, self.initial)? * PER_INITIAL + place(VOWELS, self.vowel)? * PER_VOWEL + closing)
    }
}
