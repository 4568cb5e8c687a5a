//! The shape of the project: its floors, its palette and its cabinet unit.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use crate::support::{finish, has_tools, project};

/// A module may import its own folder and the floors below its own.
const FLOORS: [&[&str]; 8] = [
    &["cli"],
    &["platform", "headless"],
    &["arcade"],
    &["games", "store"],
    &["ui"],
    &["rules", "synth", "input"],
    &["raster"],
    &["lines"],
];
const GAMES: [&str; 5] = ["blocks", "words", "sudoku", "moon", "shades"];
const DEVICE_CRATES: [&str; 6] = ["winit", "pixels", "softbuffer", "cpal", "gilrs", "arboard"];

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

/// Every path in `source`, with `a::{b, c::d}` spread to `a::b` and `a::c::d`, and `super` resolved against `module`.
fn paths_in(source: &str, module: &[String]) -> Vec<Vec<String>> {
    let code: String = source.lines().map(|line| line.split("//").next().unwrap()).collect::<Vec<_>>().join("\n");
    let spaced = code
        .replace("::", " :: ")
        .replace(|c: char| !c.is_alphanumeric() && !"_:{}, \n".contains(c), " ; ")
        .replace('{', " { ")
        .replace('}', " } ")
        .replace(',', " , ");
    let (mut paths, mut groups, mut path, mut is_open) =
        (Vec::new(), Vec::<Vec<String>>::new(), Vec::<String>::new(), false);
    for token in spaced.split_whitespace() {
        match token {
            "::" => {}
            "{" => groups.push(if is_open { path.clone() } else { Vec::new() }),
            "}" => drop(groups.pop()),
            _ if is_open => path.push(token.into()),
            _ => path = groups.last().into_iter().flatten().cloned().chain([token.into()]).collect(),
        }
        is_open = token == "::";
        let ups = path.iter().take_while(|name| *name == "super").count();
        let root = ["crate".to_owned()]
            .into_iter()
            .chain(module[..module.len().saturating_sub(ups)].to_vec())
            .filter(|_| ups > 0);
        paths.push(root.chain(path[ups..].to_vec()).collect());
    }
    paths
}

/// The imports of one file that break the floors.
fn breaches(module: &str, source: &str) -> Vec<String> {
    let module: Vec<String> = module.split('/').filter(|name| *name != "mod").map(String::from).collect();
    let floor_of = |name: &str| FLOORS.iter().position(|floor| floor.contains(&name));
    let (home, own_game) = (module[0].as_str(), module.get(1).filter(|name| GAMES.contains(&name.as_str())));
    let Some(floor) = floor_of(home) else { return Vec::new() };
    let is_breach = |path: &Vec<String>| match &path.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["crate", "games" | "rules", game, ..] if GAMES.contains(game) && own_game.is_some_and(|own| own != game) => {
            true
        }
        ["crate", "raster", ..] if home == "rules" || home == "synth" => true,
        ["crate", target, ..] => *target != home && floor_of(target).is_some_and(|other| other <= floor),
        ["std", "fs" | "time" | "env" | "thread", ..] => {
            home == "rules" && !source.contains("#[cfg(test)]") && module.last().unwrap() != "tests"
        }
        [device, _, ..] => DEVICE_CRATES.contains(device) && home != "platform",
        _ => false,
    };
    let mut found: Vec<String> =
        paths_in(source, &module).into_iter().filter(is_breach).map(|path| path.join("::")).collect();
    found.dedup();
    found
}

#[test]
fn imports_point_down_the_floors_and_never_between_games() {
    let source = project().join("src");
    for file in files(&source) {
        let module = file.strip_prefix(&source).unwrap().with_extension("").to_string_lossy().replace('\\', "/");
        assert_eq!(breaches(&module, &fs::read_to_string(&file).unwrap()), [""; 0], "{module}");
    }
}

#[test]
fn the_check_of_the_floors_catches_each_kind_of_breach() {
    assert_eq!(breaches("ui/list", "use crate::{raster::{Canvas, Rect}, arcade};"), ["crate::arcade"]);
    assert_eq!(breaches("games/words/view", "use super::super::moon;"), ["crate::games::moon"]);
    assert_eq!(breaches("games/words/mod", "fn f() { crate::rules::sudoku(); }"), ["crate::rules::sudoku"]);
    assert_eq!(breaches("games/mod", "use crate::store;"), ["crate::store"]);
    assert_eq!(breaches("rules/moon/bot", "use std::time; use crate::raster;"), ["std::time", "crate::raster"]);
    assert_eq!(breaches("arcade/mod", "use winit::window;"), ["winit::window"]);
    assert_eq!(breaches("games/words/view", "use crate::{rules::words::Words, ui}; // crate::cli"), [""; 0]);
}

#[test]
fn every_sprite_keeps_to_the_palette() {
    let palette: Vec<[u8; 3]> = fs::read_to_string(project().join("sprites/palette.gpl"))
        .unwrap()
        .lines()
        .skip(4)
        .map(|line| std::array::from_fn(|channel| line.split_whitespace().nth(channel).unwrap().parse().unwrap()))
        .collect();
    for file in files(&project().join("sprites")).iter().filter(|file| file.extension().unwrap() == "png") {
        // Clear pixels are stored as black.
        let stray = crate::support::read_png(file)
            .1
            .into_iter()
            .find(|&pixel| pixel != 0 && !palette.iter().any(|rgb| pixel.to_be_bytes()[1..] == *rgb));
        assert_eq!(stray, None, "{}", file.display());
    }
}

#[test]
fn systemd_accepts_the_cabinet_unit() {
    if !cfg!(target_os = "linux") || !has_tools(&["systemd-analyze"]) {
        return;
    }
    // It also checks that the program exists, and cage need not be installed here.
    let (folder, unit) = (
        tempfile::TempDir::new().unwrap(),
        fs::read_to_string(project().join("packaging/pentacade-cabinet.service")).unwrap(),
    );
    let path = folder.path().join("pentacade-cabinet.service");
    fs::write(&path, unit.replace("/usr/bin/cage", "/bin/true")).unwrap();
    let verified = finish(Command::new("systemd-analyze").args(["verify", "--man=no"]).arg(&path), "");
    assert!(verified.code == 0 && !verified.stderr.contains("pentacade"), "{}", verified.stderr);
}
