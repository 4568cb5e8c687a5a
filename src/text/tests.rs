//! The catalogue as a whole, and how messages are filled in.

use std::{
    cell::Cell,
    collections::{BTreeMap, BTreeSet},
    iter::repeat,
};

use super::{
    catalogue::File,
    language::Language,
    list::{all_of, any_of},
    menu, particles, recent,
    sources::IDS,
    value::Value,
};
use crate::raster::tests::proofs::lacking_glyphs;

#[test]
fn numbers_choose_plurals_and_have_their_thousands_marked() {
    let players = |players: u32| menu::PlayerCount { players }.text();
    assert_eq!([0, 1, 2, 12_000].map(players), ["0 players", "1 player", "2 players", "12,000 players"]);
}

#[test]
fn a_sentence_is_formatted_once_for_each_set_of_values() {
    let times = Cell::new(0);
    let say = |number: i64| {
        recent::recall((Language::English, u8::MAX, 0), &[("number", Value::Number(number))], || {
            times.set(times.get() + 1);
            number.to_string()
        })
    };
    assert_eq!([1, 2, 1, 2].map(say), ["1", "2", "1", "2"]);
    assert_eq!(times.get(), 2);
    assert!((0..5000).all(|number| say(number) == number.to_string()));
}

/// The text of each message in a file, by its id.
fn messages(read: fn() -> String) -> BTreeMap<&'static str, String> {
    let source: &str = read().leak();
    let (mut messages, mut id) = (BTreeMap::<_, String>::new(), "");
    for line in source.lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(char::is_alphabetic) {
            id = line.split([' ', '=']).next().unwrap();
        }
        messages.entry(id).or_default().extend([line, "\n"]);
    }
    messages.remove("");
    messages
}

fn names_of_values(message: &str) -> BTreeSet<&str> {
    let is_in_name = |character: char| character.is_ascii_alphanumeric() || character == '_';
    message.split('$').skip(1).filter_map(|rest| rest.split(|next| !is_in_name(next)).next()).collect()
}

#[test]
fn every_language_has_every_message_and_no_other() {
    let mut faults = Vec::new();
    for language in Language::ALL {
        for (source, ids) in language.files().iter().zip(IDS) {
            let (own, wanted) = (BTreeSet::from_iter(messages(*source).into_keys()), ids.iter().copied().collect());
            faults.extend(own.difference(&wanted).map(|id| format!("{language:?} has {id}, which English lacks")));
            faults.extend(wanted.difference(&own).map(|id| format!("{language:?} lacks {id}")));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn no_message_is_empty_or_refers_to_something_that_is_missing() {
    for (language, number) in Language::ALL.into_iter().flat_map(|each| repeat(each).zip(0..IDS.len())) {
        let [english, own] = [Language::English, language].map(|each| messages(each.files()[number]));
        for (index, id) in IDS[number].iter().enumerate() {
            let names = names_of_values(&english[id]);
            let values = Vec::from_iter(names.iter().map(|&name| (name, Value::Number(2))));
            let sentence = File::of(language, number).format(index, &values);
            assert!(!sentence.is_empty() && !sentence.contains('{'), "{id} reads {sentence:?}");
            let used = own.get(id).map(|message| names_of_values(message)).unwrap_or_default();
            assert!(used.is_subset(&names), "{language:?} gives {id} a value that English lacks");
        }
    }
}

#[test]
fn korean_marks_each_particle_that_follows_a_value() {
    for message in Language::Korean.files().iter().flat_map(|source| messages(*source).into_values()) {
        for after_value in message.split('}').skip(1) {
            let word = after_value.split(|next: char| !next.is_alphabetic()).next().unwrap();
            let varies = ["이", "가", "은", "는", "을", "를", "과", "와", "으로", "로", "이에요", "예요", "이나", "나"];
            assert!(!varies.contains(&word), "{message}");
        }
        let has_mark = |rest: &str| rest.starts_with(|first| ('가'..='힣').contains(&first));
        assert!(!particles::resolve(&message).split('[').skip(1).any(has_mark), "{message}");
    }
}

#[test]
fn a_particle_suits_the_name_number_or_word_before_it() {
    let after = |words: &str, mark: &str| {
        Vec::from_iter(words.split(' ').map(|word| particles::resolve(&format!("{word}[{mark}]")))).join(" ")
    };
    assert_eq!(after("민준 지우 하늘", "이"), "민준이 지우가 하늘이");
    assert_eq!(after("민준 지우 하늘", "으로"), "민준으로 지우로 하늘로");
    assert_eq!(after("1 2 3 4 5 6 7 8 9 10", "을"), "1을 2를 3을 4를 5를 6을 7을 8을 9를 10을");
    assert_eq!(after("1 2 3 1,000 50% r3c8", "으로"), "1로 2로 3으로 1,000으로 50%로 r3c8로");
    assert_eq!(
        after("Ann Bob Jane Paul Amy Kate Chris Peter", "은"),
        "Ann은 Bob은 Jane은 Paul은 Amy는 Kate는 Chris는 Peter는"
    );
    assert_eq!(after("L R T M E JKR", "과"), "L과 R과 T와 M과 E와 JKR과");
    assert_eq!(
        after("TABLE BOOK BOAT THING QUICK", "이에요"),
        "TABLE이에요 BOOK이에요 BOAT예요 THING이에요 QUICK이에요"
    );
    assert_eq!(after("“달” (2) 3", "이라"), "“달”이라 (2)라 3이라");
    assert_eq!(particles::resolve("[cabinet] a[b [가"), "[cabinet] a[b [가");
}

#[test]
fn the_first_of_the_systems_languages_that_is_ours_is_taken() {
    let first_of = |locales: &[&str]| Language::first_of(locales.iter().map(|&locale| locale.into()));
    assert_eq!([&["ko-KR"][..], &["fr", "ko", "en"]].map(first_of), [Language::Korean; 2]);
    assert_eq!([&[][..], &["C"], &["kok-IN"], &["en-GB", "ko-KR"]].map(first_of), [Language::English; 4]);
}

#[test]
fn a_sentence_is_remembered_in_each_language_apart() {
    let say = |language: Language| {
        language.speak();
        menu::PlayerCount { players: 2 }.text()
    };
    let [english, korean, again] = [Language::English, Language::Korean, Language::English].map(say);
    assert!(english == again && english != korean, "{korean}");
}

#[test]
fn a_list_of_any_length_is_joined_as_people_write_it() {
    assert_eq!([0, 1, 2, 4].map(|last| all_of(1..=last)), ["", "1", "1 and 2", "1, 2, 3 and 4"]);
    assert_eq!([2, 3].map(|last| any_of(1..=last)), ["1 or 2", "1, 2 or 3"]);
}

#[test]
fn the_fonts_have_every_character_of_every_language() {
    let all = Language::ALL.iter().flat_map(|language| language.files()).flat_map(|source| messages(*source));
    // What is shared goes to the clipboard, and is never drawn.
    for (_, message) in all.filter(|(id, _)| !id.starts_with("share-")) {
        assert_eq!(lacking_glyphs(&message), "", "{message}");
    }
}
