//! The ready beat, the paintings and the player's gallery.

use std::path::Path;

use pentacade::Console;
use serde_json::Value;

use super::screen::{assert_tiles_are_untouched, at_stage, find, pixels_of, rules};
use crate::support::{golden, run};

/// From the lobby.
pub const TO_MENU: &str = "key ArrowRight; key ArrowRight; key ArrowRight; key ArrowRight; key Enter; wait 60";
pub const TO_GALLERY: &str = "click 621 17; wait 30";

/// What the first player's collection holds on disk.
pub fn stored_collection(folder: &Path) -> Value {
    fn memory_in(value: &Value) -> Option<&Value> {
        value
            .get("memory")
            .filter(|memory| !memory.is_null())
            .or_else(|| value.as_object()?.values().find_map(memory_in))
    }
    let scores = serde_json::from_slice(&std::fs::read(folder.join("scores/shades.json")).unwrap()).unwrap();
    memory_in(&scores).unwrap().clone()
}

fn clear(console: &mut Console, stages: usize) {
    (0..stages).for_each(|_| find(console));
}

fn easel(console: &mut Console) -> Vec<u32> {
    run(console, "wait 300");
    let frame = console.frame();
    (149..245).flat_map(|y| frame[y * 640 + 501..][..128].to_vec()).collect()
}

#[test]
fn a_game_from_the_menu_is_counted_in_behind_the_curtain_and_a_scripts_is_not() {
    let mut console = Console::new(1);
    run(&mut console, &format!("{TO_MENU}; key Enter"));
    while run(&mut console, "wait 1")["screen"] != "play" {}
    let state = run(&mut console, "wait 40; click 240 90; wait 20");
    assert_eq!((&state["rules"]["current"]["ticks"], &state["rules"]["current"]["misses"]), (&0.into(), &0.into()));
    let base = rules(&mut console).stage().base;
    assert!(pixels_of(&mut console, base).is_empty());
    golden(&mut console, "shades/ready");
    assert!(run(&mut console, "wait 40")["rules"]["current"]["ticks"].as_u64() > Some(0));
    assert_tiles_are_untouched(&mut console);
    assert_eq!(run(&mut Console::new(1), "play shades; wait 5")["rules"]["current"]["ticks"], 5);
}

#[test]
fn colour_outlasts_a_save_a_game_given_up_and_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let mut console = Console::with_data_dir(1, folder.path());
    run(&mut console, "play shades zen; wait 1");
    clear(&mut console, 5);
    let five_stages = easel(&mut console);
    drop(console);

    let mut console = Console::with_data_dir(2, folder.path());
    run(&mut console, "resume shades; key Enter");
    assert!(easel(&mut console) == five_stages);
    clear(&mut console, 2);
    let seven_stages = easel(&mut console);
    run(&mut console, "play shades zen");
    assert!(easel(&mut console) == seven_stages && seven_stages != five_stages);
    drop(console);
    assert_eq!(stored_collection(folder.path())["stages"], 7);
}

#[test]
fn a_finished_painting_is_shown_off_and_then_hangs_in_the_gallery() {
    let mut console = at_stage("classic", 13);
    run(&mut console, "wait 60");
    golden(&mut console, "shades/restored");
    clear(&mut console, 14);
    assert_eq!(run(&mut console, "wait 1300")["screen"], "result");
    for page in ["painting", "title"] {
        run(&mut console, "click 204 323; wait 30");
        golden(&mut console, &format!("shades/result-{page}"));
    }
    run(&mut console, &format!("key Escape; wait 30; {TO_MENU}"));
    assert_eq!(run(&mut console, TO_GALLERY)["screen"], "gallery");
    let first = console.frame()[..640 * 344].to_vec();
    run(&mut console, "pad 0 right; wait 1");
    golden(&mut console, "shades/gallery");
    run(&mut console, "click 70 130; wait 1");
    assert!(console.frame()[..640 * 344] == first, "a click on the neighbour walks back to it");
    assert_eq!(run(&mut console, "key Enter; wait 120")["mode"], "classic");
}

#[test]
fn a_perfect_game_is_shown_the_masterpiece() {
    let mut console = at_stage("zen", 60);
    find(&mut console);
    run(&mut console, "wait 150");
    golden(&mut console, "shades/masterpiece");
    assert_eq!(run(&mut console, "wait 500")["screen"], "result");
    golden(&mut console, "shades/result-perfect");
}
