//! The drills, as a player meets them, and `blocks clear`.

use pentacade::Console;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{golden, pentacade, read_stored, run};

const OPENER: &str = "v115@9gilEeR4glRpDeR4wwg0RpCeBtxwi0DeBtwwJeAgH";

/// Opens the lesson that is so far down the list.
fn lesson(down: usize) -> Console {
    let mut console = Console::new(1);
    run(&mut console, &format!("play blocks drills; {} key Enter; wait 60", "key ArrowDown;".repeat(down)));
    console
}

fn attempt(console: &mut Console, script: &str) -> Value {
    run(console, script)["rules"]["attempt"].take()
}

/// The keys that put a finesse target in its place: in the fewest presses, or by way of both walls.
fn keys_for(attempt: &Value, is_wasteful: bool) -> Option<String> {
    let target = &attempt["exercise"]["solution"][0]["piece"];
    let columns = target["x"].as_i64().unwrap() - 4;
    let taps = if columns < 0 { "key ArrowLeft;" } else { "key ArrowRight;" }.repeat(columns.unsigned_abs() as usize);
    let waste = if is_wasteful { "key ArrowLeft; key ArrowRight;" } else { "" };
    (target["facing"] == "north" && columns.abs() <= 1).then(|| format!("wait 15; {waste} {taps} key Space"))
}

/// Skips to a target that needs at most one tap, and gives the keys for it.
fn skip_to_an_easy_target(console: &mut Console, is_wasteful: bool) -> String {
    let mut scripts = ["wait 20"].into_iter().chain(["key KeyU; key ArrowDown; key Enter; wait 3"; 200]);
    scripts.find_map(|script| keys_for(&attempt(console, script), is_wasteful)).unwrap()
}

#[test]
fn the_list_of_lessons_is_golden() {
    let mut console = Console::new(1);
    run(&mut console, "play blocks drills; key ArrowUp; key ArrowUp; key ArrowUp");
    golden(&mut console, "blocks/drills-list");
}

#[test]
fn an_openers_outlines_are_golden() {
    golden(&mut lesson(9), "blocks/drills-opener");
}

#[test]
fn a_fault_of_finesse_shows_the_keys_and_comes_again() {
    let mut console = lesson(0);
    let keys = skip_to_an_easy_target(&mut console, true);
    let missed = attempt(&mut console, &keys);
    assert_eq!(missed["progress"]["missed"][0], "too_many_keys");
    let again = attempt(&mut console, "wait 40");
    assert_eq!((&again["exercise"], &again["progress"]), (&missed["exercise"], &json!("going")));
    golden(&mut console, "blocks/drills-finesse");
    assert!(attempt(&mut console, &keys_for(&again, false).unwrap())["progress"]["solved"].is_number());
    assert_ne!(attempt(&mut console, "wait 20")["exercise"], missed["exercise"]);
}

#[test]
fn a_stick_and_two_buttons_miss_watch_the_solution_and_go_back_to_the_list() {
    let mut console = Console::new(1);
    let fresh = attempt(&mut console, "play blocks drills; pad 0 right; pad 0 south; wait 60");
    assert_eq!(run(&mut console, "wait 1")["rules"]["game"]["players"][0]["falling"]["piece"]["facing"], "north");
    assert_eq!(attempt(&mut console, "pad 0 up; wait 40")["progress"], json!({"missed": ["out_of_pieces", 0]}));
    golden(&mut console, "blocks/drills-missed");
    assert_eq!(attempt(&mut console, "pad 0 right; pad 0 south")["help"], "shown");
    assert!((0..40).any(|_| attempt(&mut console, "wait 20")["progress"]["solved"].is_number()));
    let own_turn = attempt(&mut console, "wait 70");
    assert_eq!((&own_turn["help"], &own_turn["exercise"]), (&json!("again"), &fresh["exercise"]));
    run(&mut console, "pad 0 south down; pad 0 east down; pad 0 left; pad 0 south up; pad 0 east up");
    let listed = run(&mut console, "pad 0 down; pad 0 right; pad 0 south");
    assert_eq!((&listed["rules"]["drill"], &listed["score"]), (&Value::Null, &json!(0)));
}

#[test]
fn a_pointer_opens_a_lesson_and_asks_for_another_exercise() {
    let mut console = Console::new(1);
    let first = run(&mut console, "play blocks drills; click 150 105; wait 60")["rules"].take();
    assert_eq!(first["drill"], "spin_double");
    let second = attempt(&mut console, "key KeyU; click 460 322; wait 60");
    assert!(second["exercise"].is_object() && second["exercise"] != first["attempt"]["exercise"]);
}

#[test]
fn marks_and_faults_are_stored_for_the_player_as_they_are_earned() {
    let (mut console, mut script) = (lesson(0), "play blocks drills; key Enter; wait 60;".to_owned());
    for is_wasteful in [false, true] {
        let served = run(&mut console, "wait 20")["rules"]["served"].as_u64().unwrap();
        let keys = skip_to_an_easy_target(&mut console, is_wasteful);
        let skips = run(&mut console, &keys)["rules"]["served"].as_u64().unwrap() - served;
        script += &format!("wait 40; {} {keys};", "key KeyU; key ArrowDown; key Enter; wait 3;".repeat(skips as usize));
    }
    let folder = TempDir::new().unwrap();
    let args = ["--seed", "1", "--data-dir", folder.path().to_str().unwrap(), "script", "-"];
    assert_eq!(pentacade(&args, script.replace(';', "\n") + "state").code, 0);
    let learning = &read_stored(&folder.path().join("scores/blocks.json"))["players"]["1"]["memory"]["learning"];
    assert_eq!(learning["marks"], json!({"finesse": 1}));
    assert_eq!(Vec::from_iter(learning["faults"].as_object().unwrap().values()), [3]);
}

#[test]
fn clear_prints_a_page_for_each_piece_that_another_reader_plays_to_an_empty_field() {
    for (field, queue, pieces) in [(OPENER, "ITJSZ", 4), ("v115@vhAAgH", "tiszjloijlt", 10)] {
        let ran = pentacade(&["blocks", "clear", field, queue], "");
        let mut solution = fumen::Fumen::decode(ran.stdout.trim()).unwrap();
        assert_eq!((ran.code, solution.pages.len()), (0, pieces));
        assert_eq!(solution.pages[0].field, fumen::Fumen::decode(field).unwrap().pages[0].field);
        assert!(solution.pages.windows(2).all(|pair| pair[0].next_page().field == pair[1].field));
        assert_eq!(solution.add_page().field, fumen::Page::default().field);
    }
}

#[test]
fn clear_says_none_and_names_what_is_wrong_with_its_input() {
    let ran = pentacade(&["blocks", "clear", OPENER, "OOOOO"], "");
    assert_eq!((ran.code, ran.stdout.as_str()), (0, "none\n"));
    let too_long = "I".repeat(141);
    for (field, queue, code, cause) in
        [("hello", "IO", 1, "no fumen"), (OPENER, "IX", 2, "`X` is not a piece"), (OPENER, &too_long, 2, "1 to 140")]
    {
        let ran = pentacade(&["blocks", "clear", field, queue], "");
        assert!(ran.code == code && ran.stdout.is_empty() && ran.stderr.contains(cause), "{}", ran.stderr);
    }
}

#[test]
fn the_restart_key_tries_the_same_exercise_again_after_a_miss() {
    let mut console = lesson(1);
    let missed = attempt(&mut console, "key Space; wait 90");
    let again = attempt(&mut console, "key KeyR; wait 5");
    assert_ne!(missed["progress"], "going");
    assert_eq!((&again["progress"], &again["exercise"]), (&json!("going"), &missed["exercise"]));
}

#[test]
fn the_key_for_show_me_works_after_a_miss_too() {
    let mut console = lesson(1);
    assert_ne!(attempt(&mut console, "key Space; wait 90")["progress"], "going");
    assert_eq!(attempt(&mut console, "key KeyH; wait 5")["help"], "shown");
}
