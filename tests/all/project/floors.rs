//! Who may import what.

use std::collections::BTreeSet;

use super::source::{Offenders, Source, SourceFile, Target, assert_exactly, assert_none};

/// From the top. A module may import its own folder and the floors below its own.
const FLOORS: [&[&str]; 9] = [
    &["cli"],
    &["platform", "headless"],
    &["bot_process"],
    &["arcade"],
    &["games", "store"],
    &["ui"],
    &["rules", "synth", "input", "settings"],
    &["raster", "text"],
    &["lines", "deflated"],
];
/// The fuzzers' way in, which reaches into every floor.
const UNRESTRICTED: &str = "fuzzing";
const DEVICE_CRATES: [&str; 6] = ["winit", "pixels", "softbuffer", "cpal", "gilrs", "arboard"];
const MAY_USE_FILES: [&str; 4] = ["store", "cli", "platform", "headless"];

fn floor_of(name: &str) -> Option<usize> {
    FLOORS.iter().position(|floor| floor.contains(&name))
}

fn modules_without_a_floor(source: &Source) -> Offenders {
    let top_level = source.files.iter().filter_map(|file| file.module.first());
    top_level.filter(|name| floor_of(name).is_none() && *name != UNRESTRICTED).cloned().collect()
}

/// Every module and outside item that a file names, or passes through on the way to one.
fn reached_from(file: &SourceFile, source: &Source) -> BTreeSet<Target> {
    let mut reached = BTreeSet::new();
    for mention in &file.contents.mentions {
        for length in 1..=mention.path.len() {
            reached.extend(source.names.resolve(&mention.module, &mention.path[..length]));
        }
    }
    reached
}

/// Why the module `from` may not use the crate's module `to`, if it may not.
fn objection_inside(from: &[String], to: &[String], games: &BTreeSet<&str>) -> Option<String> {
    let game_of = |module: &[String]| match module {
        [home, game, ..] if home == "games" || home == "rules" => games.get(game.as_str()),
        _ => None,
    };
    let (home, other) = (from.first()?.as_str(), to.first()?.as_str());
    match (game_of(from), game_of(to)) {
        (Some(own), Some(game)) if own != game => Some(format!("{other}::{game}, which is another game")),
        _ if home == other => None,
        _ if home == "rules" && !["lines", "deflated"].contains(&other) => {
            Some(format!("{other}, but rules may use only lines and deflated"))
        }
        _ if home == "synth" && ["raster", "text"].contains(&other) => Some(format!("{other}, but synth only sounds")),
        _ => (other == UNRESTRICTED || floor_of(other)? <= floor_of(home)?)
            .then(|| format!("{other}, which is not below {home}")),
    }
}

/// Why the top-level module `home` may not use this path into another crate, if it may not.
fn objection_outside(home: &str, path: &[String]) -> Option<String> {
    match Vec::from_iter(path.iter().map(String::as_str))[..] {
        ["std", part @ ("fs" | "time" | "env" | "thread"), ..] if home == "rules" => {
            Some(format!("std::{part}, but rules know nothing of the outside"))
        }
        ["std", "fs", ..] if !MAY_USE_FILES.contains(&home) => Some("std::fs, but files go through store".into()),
        [device, _, ..] if DEVICE_CRATES.contains(&device) && home != "platform" => {
            Some(format!("{device}, but devices belong to platform"))
        }
        _ => None,
    }
}

fn forbidden_imports(source: &Source) -> Offenders {
    let (games, mut offenders) = (source.games(), Offenders::new());
    for file in &source.files {
        let Some(home) = file.module.first().filter(|&home| home != UNRESTRICTED) else { continue };
        for target in reached_from(file, source) {
            let objection = match target {
                Target::Module(module) | Target::Item(module, _) => objection_inside(&file.module, &module, &games),
                Target::Outside(path) => objection_outside(home, &path),
            };
            offenders.extend(objection.map(|objection| format!("{} uses {objection}", file.path)));
        }
    }
    offenders
}

#[test]
fn every_top_level_module_has_a_floor() {
    assert_none(
        modules_without_a_floor(Source::library()),
        "Add each to FLOORS in tests/all/project/floors.rs, above all that it imports, or move it into a folder.",
    );
}

#[test]
fn imports_point_down_the_floors_and_never_between_games() {
    assert_none(forbidden_imports(Source::library()), "Move what is shared down a floor, or have it passed in.");
}

#[test]
fn a_module_without_a_floor_is_caught() {
    let source = Source::of(&[("src/lib.rs", ""), ("src/fuzzing.rs", ""), ("src/ui/a.rs", ""), ("src/net/mod.rs", "")]);
    assert_exactly(modules_without_a_floor(&source), &["net"]);
}

/// What is wrong with `text`, as the file at `path` in a small crate with two games.
fn judge(path: &str, text: &str) -> Offenders {
    let mut texts = vec![(path, text), ("src/lib.rs", "pub use headless::Console;")];
    let others = "arcade games games/go games/tag headless lines raster rules rules/go rules/tag store text ui";
    let others: Vec<String> = others.split(' ').map(|module| format!("src/{module}/mod.rs")).collect();
    texts.extend(others.iter().map(|path| (path.as_str(), "")));
    forbidden_imports(&Source::of(&texts))
}

#[test]
fn each_kind_of_forbidden_import_is_caught() {
    for (path, text, objection) in [
        ("src/ui/a.rs", "use crate::{raster::{Canvas, Rect}, arcade};", "arcade, which is not below ui"),
        ("src/ui/a.rs", "pub use crate::arcade::Arcade;", "arcade, which is not below ui"),
        ("src/ui/a.rs", "fn f(_: crate::Console) {}", "headless, which is not below ui"),
        ("src/games/a.rs", "use crate::store;", "store, which is not below games"),
        ("src/games/go/a.rs", "use super::super::tag;", "games::tag, which is another game"),
        ("src/games/go/a.rs", "fn f() { vec![crate::rules::tag::f()]; }", "rules::tag, which is another game"),
        ("src/rules/go/a.rs", "use crate::{lines, text};", "text, but rules may use only lines and deflated"),
        ("src/synth/a.rs", "use crate::raster::*;", "raster, but synth only sounds"),
        ("src/rules/a.rs", "use std::time as t;", "std::time, but rules know nothing of the outside"),
        ("src/arcade/a.rs", "use std::{fs::File, time};", "std::fs, but files go through store"),
        ("src/arcade/a.rs", "use winit::window;", "winit, but devices belong to platform"),
    ] {
        assert_exactly(judge(path, text), &[&format!("{path} uses {objection}")]);
    }
    assert_exactly(judge("src/games/go/a.rs", "use crate::{rules::go::Go, ui}; // crate::arcade"), &[]);
    assert_exactly(judge("src/store/a.rs", "use std::fs;"), &[]);
}

#[test]
fn only_the_tests_of_a_file_are_exempt() {
    assert_exactly(judge("src/rules/tests/a.rs", "use std::fs;"), &[]);
    assert_exactly(
        judge("src/rules/a.rs", "#[cfg(test)] use std::fs; #[cfg(not(test))] use std::env;"),
        &["src/rules/a.rs uses std::env, but rules know nothing of the outside"],
    );
}
