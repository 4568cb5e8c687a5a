//! The catalogue as a whole, and how messages are filled in.

use std::cell::Cell;

use super::{
    catalogue::{File, SOURCES},
    list::{all_of, any_of},
    menu, recent,
    value::Value,
};

#[test]
fn numbers_choose_plurals_and_have_their_thousands_marked() {
    let players = |players: u32| menu::PlayerCount { players }.text();
    assert_eq!([0, 1, 2, 12_000].map(players), ["0 players", "1 player", "2 players", "12,000 players"]);
}

#[test]
fn a_sentence_is_formatted_once_for_each_set_of_values() {
    let times = Cell::new(0);
    let say = |number: i64| {
        recent::recall((u8::MAX, 0), &[("number", Value::Number(number))], || {
            times.set(times.get() + 1);
            number.to_string()
        })
    };
    assert_eq!([1, 2, 1, 2].map(say), ["1", "2", "1", "2"]);
    assert_eq!(times.get(), 2);
    assert!((0..5000).all(|number| say(number) == number.to_string()));
}

#[test]
fn no_message_is_empty_or_refers_to_something_that_is_missing() {
    for (source, ids) in SOURCES {
        let file = File::parse(source, ids);
        let is_in_name = |character: char| character.is_ascii_alphanumeric() || character == '_';
        let names = source.split('$').skip(1).filter_map(|rest| rest.split(|next| !is_in_name(next)).next());
        let values: Vec<_> = names.map(|name| (name, Value::Number(2))).collect();
        for (index, id) in ids.iter().enumerate() {
            let sentence = file.format(index, &values);
            assert!(!sentence.is_empty() && !sentence.contains('{'), "{id} reads {sentence:?}");
        }
    }
}

#[test]
fn a_list_of_any_length_is_joined_as_people_write_it() {
    assert_eq!([0, 1, 2, 4].map(|last| all_of(1..=last)), ["", "1", "1 and 2", "1, 2, 3 and 4"]);
    assert_eq!([2, 3].map(|last| any_of(1..=last)), ["1 or 2", "1, 2 or 3"]);
}
