//! What a player reads comes from the catalogue in `text/`, and never from a string in the code.

use super::source::{Offenders, Source, SourceFile, assert_exactly, assert_none};

/// The same in every language: the product's name, the letters that initials are stored in, and an id with a space.
const EXCEPTIONS: [&str; 3] = ["PENTACADE", "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789", "milky way"];

fn faces_players(file: &SourceFile) -> bool {
    ["arcade", "games", "ui"].iter().any(|folder| file.is_in(&[folder])) && !file.is_in(&["arcade", "stress"])
}

fn without_placeholders(text: &str) -> String {
    text.split_inclusive('}').map(|part| part.rsplit_once('{').map_or(part, |(before, _)| before)).collect()
}

/// Blocks draws a row of a stack as ten cells, each a piece's letter, garbage or a gap.
fn is_row_of_blocks(text: &str) -> bool {
    text.len() == 10 && text.contains('.') && text.chars().all(|cell| ".#IOTJLSZ".contains(cell))
}

/// Whether it has a word that starts with a capital, or two words with a space between. Ids and paths have neither.
fn looks_like_prose(text: &str) -> bool {
    if is_row_of_blocks(text) {
        return false;
    }
    let text = without_placeholders(text);
    let mut words = text.split(|letter: char| !letter.is_alphabetic());
    words.any(|word| word.starts_with(char::is_uppercase) && word.chars().count() > 1)
        || text.split_whitespace().filter(|word| word.contains(char::is_alphabetic)).count() > 1
}

fn english_in_code(source: &Source) -> Offenders {
    let mut offenders = Offenders::new();
    for file in source.files.iter().filter(|file| faces_players(file)) {
        let strings = file.contents.strings.iter().filter(|text| !EXCEPTIONS.contains(&text.as_str()));
        offenders.extend(strings.filter(|text| looks_like_prose(text)).map(|text| format!("{}: {text:?}", file.path)));
    }
    offenders
}

#[test]
fn no_text_for_players_is_written_in_code() {
    assert_none(english_in_code(Source::library()), "Move each to text/en, as a whole sentence with named values.");
}

#[test]
fn prose_is_told_from_ids() {
    for prose in ["Hold", "GAME OVER", "{count} lines left", "press {key} again", "(Paused)", "{0}: OK", "LOST..."] {
        assert!(looks_like_prose(prose), "{prose}");
    }
    for id in
        ["blocks.hold", "line-clear", "console/icon.png", "{MAX:>4} / {}", "{game}.{NAME}", "F#4", "JSS...ZLLL", ""]
    {
        assert!(!looks_like_prose(id), "{id}");
    }
}

#[test]
fn english_is_caught_wherever_a_player_could_read_it() {
    let for_players = r#"const A: &str = "One"; fn f() { format!("Two {}", g("Three").expect("Not this")); }"#;
    let for_programmers = r#"
        /// Not this.
        #[error("Not this")]
        fn f() { assert!(a, "Not this"); panic!("Not this"); Invalid::new(format!("Not {this}")); }
        #[cfg(test)] const A: &str = "Not this";"#;
    let source = Source::of(&[
        ("src/ui/a.rs", for_players),
        ("src/games/a.rs", for_programmers),
        ("src/games/tests.rs", for_players),
        ("src/arcade/stress/a.rs", for_players),
        ("src/cli/a.rs", for_players),
    ]);
    assert_exactly(
        english_in_code(&source),
        &[r#"src/ui/a.rs: "One""#, r#"src/ui/a.rs: "Two {}""#, r#"src/ui/a.rs: "Three""#],
    );
}
