//! Meanings in each language.

use super::*;
use crate::{raster::tests::proofs::lacking_glyphs, rules::words::lexicon::Lexicon};

#[test]
fn every_answer_has_a_short_korean_meaning_that_the_fonts_can_show() {
    Language::Korean.speak();
    for (length, glossary) in LENGTHS.zip(&KOREAN) {
        let answers = Lexicon::of(length).answers();
        assert_eq!(glossary.len(), answers.len());
        for &answer in answers {
            let meaning = Meaning::new(answer, None).translated().unwrap_or_else(|| panic!("{answer} has none"));
            assert!((1..=16).contains(&meaning.chars().count()), "{answer}: {meaning}");
            assert!(!meaning.contains(|letter: char| letter.is_ascii_alphabetic()), "{answer}: {meaning}");
            assert_eq!(lacking_glyphs(meaning), "", "{answer}");
        }
    }
}

#[test]
fn a_meaning_follows_the_language_and_is_english_where_there_is_no_other() {
    let [answer, guess] =
        [Meaning::of_answer("abbey".parse().unwrap()), Meaning::new("zzzzz".parse().unwrap(), Some("a snore"))];
    assert!(answer.starts_with("A church"));
    Language::Korean.speak();
    assert!(answer.contains("수도원"), "{}", &*answer);
    assert_eq!(&*guess, "A snore");
}
