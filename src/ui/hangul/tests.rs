//! Spelling syllables.

use super::*;

fn typed(keys: &str) -> String {
    let mut text = String::new();
    keys.chars().for_each(|key| push(&mut text, on_key(key).unwrap_or(key)));
    text
}

#[test]
fn keys_spell_what_they_do_on_a_korean_keyboard() {
    let spelt = ["rlaalswns", "gksmf", "djaak", "dkQk", "ghkddmlwh", "ekfr", "ekfrl", "sk 2", "kr", "rr"].map(typed);
    assert_eq!(spelt, ["김민준", "하늘", "엄마", "아빠", "황의조", "닭", "달기", "나 2", "ㅏㄱ", "ㄱㄱ"]);
}

#[test]
fn a_syllable_is_erased_a_letter_at_a_time() {
    let steps =
        |text: &str| Vec::from_iter(std::iter::successors(without_last_letter(text), |text| without_last_letter(text)));
    assert_eq!(steps("김황"), ["김화", "김호", "김ㅎ"]);
    assert_eq!(steps("닭"), ["달", "다", "ㄷ"]);
    assert_eq!(["", "Ann", "김ㅎ"].map(without_last_letter), [None, None, None]);
}

#[test]
fn a_rare_syllable_on_the_way_to_a_word_stays_apart() {
    assert_eq!(["tbc", "tbcl"].map(typed), ["슈ㅊ", "슈치"]);
}

#[test]
fn every_syllable_is_made_of_its_own_parts() {
    let remade = |whole| Syllable::of(whole).and_then(Syllable::to_char);
    assert!(('가'..='힣').all(|whole| remade(whole) == Some(whole)));
    assert_eq!(['a', 'ㄱ', '\u{d7a4}'].map(Syllable::of), [None; 3]);
}

#[test]
fn every_syllable_starts_with_a_latin_letter() {
    assert!(('가'..='힣').all(|whole| first_in_latin(whole).is_some_and(|first| first.is_ascii_lowercase())));
    assert_eq!(String::from_iter("김하늘 이유원a".chars().filter_map(first_in_latin)), "khniyw");
}
