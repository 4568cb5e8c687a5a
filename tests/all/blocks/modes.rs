//! Master, classic, a race against a ghost, and the marathon's night.

use std::path::Path;

use pentacade::Console;
use serde_json::{Value, json};

use crate::support::{edit_stored, golden, run};

const LOW_STACK: [&str; 4] = ["JJ.SS.OO..", "JZSSLLOOT.", "JZZTTTLTT.", "IIIITLLZZ."];
const READY_FOR_A_QUAD: [&str; 4] = ["JJJOOLLLS.", "ZZJOOLTSS.", "IZZJJTTTS.", "IOOJLLLZZ."];

/// A game of `mode` that goes on from a save, which `change` has edited.
fn resumed(mode: &str, folder: &Path, change: impl FnOnce(&mut Value)) -> Console {
    run(&mut Console::with_data_dir(1, folder), &format!("play blocks {mode}; wait 2; key Escape"));
    edit_stored(&folder.join(format!("saves/blocks-{mode}.json")), |save| {
        save["tape"] = Value::Null;
        change(&mut save["state"]);
    });
    let mut console = Console::with_data_dir(1, folder);
    run(&mut console, "resume blocks; key Enter; wait 95");
    console
}

fn set_field(state: &mut Value, stack: [&str; 4], lines: u32, score: u32) {
    let field = &mut state["players"][0]["field"];
    (field["stack"], field["lines"], field["score"]) = (json!(stack), json!(lines), json!(score));
}

#[test]
fn master_and_classic_look_as_they_should() {
    let folder = tempfile::tempdir().unwrap();
    let mut master = resumed("master", folder.path(), |state| {
        set_field(state, LOW_STACK, 128, 71_400);
        state["players"][0]["falling"]["piece"]["y"] = json!(10);
        (state["climb"], state["ticks"]) = (json!(452), json!(12_345));
    });
    golden(&mut master, "blocks/master");
    let mut classic = resumed("classic", folder.path(), |state| set_field(state, LOW_STACK, 8, 1_380));
    run(&mut classic, "down ArrowDown; wait 12");
    golden(&mut classic, "blocks/classic");
}

#[test]
fn the_last_line_of_a_marathon_brings_the_morning_and_a_press_skips_it() {
    let finished = |folder: &Path| {
        let mut console = resumed("marathon", folder, |state| {
            set_field(state, READY_FOR_A_QUAD, 146, 214_000);
            state["players"][0]["falling"]["piece"] = json!({"kind": "I", "facing": "east", "x": 9, "y": 18});
            state["players"][0]["field"]["stack"] = json!([&["OO........"], &READY_FOR_A_QUAD[..]].concat());
        });
        assert_eq!(run(&mut console, "key Space")["rules"]["phase"], json!({"over": "won"}));
        console
    };
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let mut watched = finished(folders[0].path());
    run(&mut watched, "wait 195");
    golden(&mut watched, "blocks/fireworks");
    assert_eq!(run(&mut watched, "wait 300")["screen"], "play");
    golden(&mut watched, "blocks/sunrise");
    assert_eq!(run(&mut watched, "wait 300")["screen"], "result");
    golden(&mut watched, "results/blocks-morning");
    assert_eq!(run(&mut finished(folders[1].path()), "wait 150; key Enter; wait 5")["screen"], "result");
}

#[test]
fn a_marathon_half_way_through_its_night_looks_as_it_should() {
    let folder = tempfile::tempdir().unwrap();
    golden(&mut resumed("marathon", folder.path(), |state| set_field(state, LOW_STACK, 66, 38_200)), "blocks/aurora");
}
