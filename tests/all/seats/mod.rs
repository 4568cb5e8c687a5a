//! Whose controller is whose: in a solo game, on the join screen, and through a match and its rematches.

mod joining;
mod lineups;
mod matches;
mod solo;

use std::{fs, path::Path};

use serde_json::Value;
use tempfile::TempDir;

use crate::support::pentacade;

/// From the lobby to the join screen, by pad 0.
const TO_VERSUS: &str = "pad 0 south; pad 0 right; pad 0 right; pad 0 south; \
    pad 0 down; pad 0 down; pad 0 down; pad 0 south";
/// The same by keyboard, turning down the tutorial.
const TO_DUEL: &str = "key ArrowRight; key ArrowRight; key ArrowRight; key Enter; \
    key ArrowRight; key ArrowRight; key Enter; key ArrowDown; key Enter; key Enter; wait 30";

/// Runs the program on `folder`. Each `?` in the script is a `state`.
fn states(folder: &Path, options: &[&str], script: &str) -> Vec<Value> {
    let args = [&["script", "-", "--data-dir", folder.to_str().unwrap()], options].concat();
    let ran = pentacade(&args, script.replace('?', ";state;").replace(';', "\n"));
    assert_eq!((ran.code, ran.stderr.as_str()), (0, ""));
    ran.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The same on a new cabinet, where a coin buys a credit.
fn on_a_cabinet(script: &str) -> Vec<Value> {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("settings.toml"), "[cabinet]\ncoins_per_credit = 1").unwrap();
    states(folder.path(), &["--kiosk", "--seed", "1"], script)
}

/// One field of each of `values`, in words.
fn each(values: &[Value], field: &str) -> String {
    Vec::from_iter(values.iter().map(|value| value[field].to_string().replace('"', ""))).join(" ")
}

fn seats(state: &Value, field: &str) -> String {
    each(state["seats"].as_array().unwrap(), field)
}

/// How many pieces each side of Blocks has placed.
fn pieces(state: &Value) -> Vec<u64> {
    let players = state["rules"]["players"].as_array().unwrap();
    players.iter().map(|player| player["figures"]["pieces"].as_u64().unwrap()).collect()
}

fn falling(state: &Value, seat: usize) -> &Value {
    &state["rules"]["players"][seat]["falling"]["piece"]
}

fn cards_down(state: &Value) -> usize {
    let round: pentacade::rules::moon::Round = serde_json::from_value(state["rules"].clone()).unwrap();
    round.cards().iter().flatten().count()
}
