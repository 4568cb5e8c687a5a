//! Every game has the same parts, under the same names.

use std::path::Path;

use super::source::{Offenders, Source, assert_exactly, assert_none};

/// Each is a file or a folder, beside the game's `mod.rs`.
const PARTS: [&str; 13] = [
    "info",
    "menu_cards",
    "assets",
    "layout",
    "controls",
    "view",
    "cues",
    "music",
    "medals",
    "notation",
    "result",
    "help",
    "tests",
];

fn missing_parts(source: &Source, exists: impl Fn(&str) -> bool) -> Offenders {
    let mut missing = Offenders::new();
    for game in source.games() {
        let lacks = |part: &&str| !source.files.iter().any(|file| file.module == ["games", game, part]);
        missing.extend(PARTS.into_iter().filter(lacks).map(|part| format!("src/games/{game}/{part}.rs")));
        let files = [format!("src/games/{game}/mod.rs"), format!("text/en/{game}.ftl")];
        missing.extend(files.into_iter().filter(|path| !exists(path)));
    }
    missing
}

#[test]
fn every_game_has_the_whole_skeleton() {
    let missing = missing_parts(Source::library(), |path| Path::new(path).is_file());
    assert_none(missing, "Add these files. A part may be a folder instead.");
}

#[test]
fn a_missing_part_is_caught_in_a_game_and_only_there() {
    let parts = [
        "mod",
        "info",
        "menu_cards",
        "assets",
        "layout",
        "controls/mod",
        "view/mod",
        "music",
        "medals",
        "notation",
        "result",
        "help",
        "tests",
    ];
    let paths = parts.map(|part| format!("src/games/go/{part}.rs"));
    let others = ["src/rules/go/mod.rs", "src/games/shared/mod.rs", "src/games/tests/mod.rs", "src/rules/tests/mod.rs"];
    let texts: Vec<(&str, &str)> = paths.iter().map(String::as_str).chain(others).map(|path| (path, "")).collect();
    let missing = missing_parts(&Source::of(&texts), |path| texts.contains(&(path, "")));
    assert_exactly(missing, &["src/games/go/cues.rs", "text/en/go.ftl"]);
}
