//! Words' dictionary, and its quad, evasive round, hard daily, gaps and quick keys, on the whole console.

use std::{collections::BTreeSet, fs};

use pentacade::Console;
use serde_json::{Value, json};

use crate::support::{golden, pentacade, reference, run};

fn guesses<'a>(words: impl IntoIterator<Item = &'a str>) -> String {
    words.into_iter().map(|word| format!("type {word};key Enter;")).collect()
}

fn start(mode: &str) -> (Console, Value) {
    let mut console = Console::new(1);
    let state = run(&mut console, &format!("play words {mode}"));
    (console, state["rules"].clone())
}

fn pad(buttons: &str) -> String {
    buttons.split(' ').map(|button| format!("pad 0 {button};")).collect()
}

#[test]
fn a_quad_is_played_to_its_result() {
    let (mut console, rules) = start("quad");
    let others = rules["variant"]["quad"]["others"].as_array().unwrap();
    let [first, second, third, fourth] =
        [&rules["answer"], &others[0], &others[1], &others[2]].map(|word| word.as_str().unwrap());
    run(&mut console, &(guesses(["slate", "crony", second, "humid"]) + "type p_i;wait 200"));
    golden(&mut console, "words/quad");
    let state = run(&mut console, &("key Backspace;".repeat(3) + &guesses([fourth, first, third]) + "wait 420"));
    assert_eq!(state["screen"], "result");
    golden(&mut console, "results/words-quad");
}

#[test]
fn an_evasive_round_scrolls_and_is_won_when_one_word_is_left() {
    let (mut console, _) = start("evasive");
    let mut state = run(&mut console, &(guesses("fuzzy jiffy puppy mummy vivid kayak slate".split(' ')) + "wait 90"));
    golden(&mut console, "words/evasive");
    while state["screen"] == "play" {
        let left = state["rules"]["variant"]["evasive"]["left"].as_array().unwrap();
        let wait = if left.len() == 1 { "wait 420" } else { "" };
        state = run(&mut console, &(guesses(left[0].as_str()) + wait));
    }
    assert_eq!(state["screen"], "result");
    golden(&mut console, "results/words-evasive");
}

#[test]
fn a_quad_and_an_evasive_round_resume_with_their_gaps_and_leave_replays_that_verify() {
    for mode in ["quad", "evasive"] {
        let folder = tempfile::tempdir().unwrap();
        let sitting = || Console::with_data_dir(1, folder.path());
        let saved = run(&mut sitting(), &format!("play words {mode};{}type p_i2;key Escape", guesses(["slate"])));
        let mut console = sitting();
        let mut state = run(&mut console, "resume words");
        assert_eq!((&state["rules"], &state["rules"]["typed"]), (&saved["rules"], &json!("p_i")));

        run(&mut console, &format!("key Enter;wait 200;{}", "key Backspace;".repeat(3)));
        let others = state["rules"]["variant"]["quad"]["others"].as_array().cloned().unwrap_or_default();
        state = run(&mut console, &guesses(others.iter().filter_map(Value::as_str)));
        while state["score"] == 0 {
            let next = run(&mut console, &guesses(state["rules"]["answer"].as_str()));
            assert_ne!(next["rules"]["guesses"], state["rules"]["guesses"]);
            state = next;
        }
        run(&mut console, "wait 240");
        let replay = fs::read_dir(folder.path().join("replays")).unwrap().next().unwrap().unwrap().path();
        let ran = pentacade(&["replay", "--verify", replay.to_str().unwrap()], "");
        assert_eq!((ran.code, &*ran.stderr), (0, ""), "{mode}");
    }
}

#[test]
fn the_daily_keeps_its_word_under_hard_rules() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("settings.toml"), "[words]\ndaily_rules = \"hard\"\n").unwrap();
    let hard = &run(&mut Console::with_data_dir(1, folder.path()), "play words daily")["rules"];
    let (_, usual) = start("daily");
    assert_eq!(
        [&hard["answer"], &hard["difficulty"], &usual["difficulty"]],
        [&usual["answer"], &json!("hard"), &json!("normal")]
    );
}

#[test]
fn a_repeated_guess_costs_nothing() {
    for mode in ["classic", "hard", "daily", "quad", "evasive"] {
        let rules = &run(&mut start(mode).0, &guesses(["fuzzy", "fuzzy"]))["rules"];
        assert_eq!([&rules["guesses"], &rules["typed"]], [&json!(["fuzzy"]), &json!("fuzzy")], "{mode}");
    }
}

#[test]
fn keys_a_pointer_and_a_stick_each_leave_a_gap_and_fill_it() {
    // The keys are G, Gap and Place, and the last click is on the second tile.
    let by_pointer = "click 320 295;click 538 268;click 320 295;click 286 28;click 348 295";
    let to_gap = "right right right right right up";
    let by_stick = pad(&format!("south {to_gap} south down down south up left south"));
    for (script, row) in [
        ("type g_g;key Tab;type h", "ghg"),
        ("type g;key Minus;type g2h", "ghg"),
        (by_pointer, "ghg"),
        (&by_stick, "gl"),
    ] {
        assert_eq!(run(&mut start("classic").0, script)["rules"]["typed"], row, "{script}");
    }
    let (mut console, _) = start("classic");
    run(&mut console, "type p_i_t;key Enter;type 4;wait 30");
    golden(&mut console, "words/gaps");
}

#[test]
fn quick_keys_are_switched_on_in_the_round_and_stay_on() {
    let folder = tempfile::tempdir().unwrap();
    let mut console = Console::with_data_dir(1, folder.path());
    // East shuts a group that was opened by mistake, and South guesses a full row.
    let crane = pad("lb up south down east right south up up south right up down south");
    let state = run(&mut console, &format!("play words;{crane}wait 90"));
    assert_eq!(state["rules"]["guesses"], json!(["crane"]));
    golden(&mut console, "words/quick-keys");
    drop(console);
    let script = format!("play words quad;{}", pad("down down left"));
    assert_eq!(run(&mut Console::with_data_dir(2, folder.path()), &script)["rules"]["typed"], "x");
}

const HOLD_EAST: &str = "pad 0 east down;wait 45;pad 0 east up;";

#[test]
fn a_stick_and_two_buttons_are_offered_the_quick_keys_and_switch_them_for_good() {
    let folder = tempfile::tempdir().unwrap();
    let mut console = Console::with_data_dir(1, folder.path());
    run(&mut console, "play words;pad 0 east down;wait 20");
    golden(&mut console, "words/quick-keys-offer");
    run(&mut console, "wait 200;pad 0 east up");
    golden(&mut console, "words/quick-keys-taken");
    drop(console);
    let mut console = Console::with_data_dir(2, folder.path());
    assert_eq!(run(&mut console, &format!("play words;{}", pad("up south")))["rules"]["typed"], "c");
    assert_eq!(run(&mut console, &(pad("east") + HOLD_EAST + &pad("south")))["rules"]["typed"], "g");
}

#[test]
fn erasing_never_switches_the_keys() {
    for erasing in [pad("east east east"), pad("south south") + HOLD_EAST + "wait 60;", pad("south") + HOLD_EAST] {
        assert_eq!(
            run(&mut start("classic").0, &(erasing.clone() + &pad("south")))["rules"]["typed"],
            "g",
            "{erasing}"
        );
    }
}

fn list(args: &str) -> BTreeSet<String> {
    let args = Vec::from_iter(["words", "list"].into_iter().chain(args.split(' ')));
    pentacade(&args, "").stdout.lines().map(str::to_owned).collect()
}

#[test]
fn the_second_edition_holds_the_first_and_more() {
    for args in (3..=8).flat_map(|length| ["", " --guesses"].map(|kind| format!("--length {length}{kind}"))) {
        let (first, latest) = (list(&format!("{args} --edition 1")), list(&args));
        assert!(first.is_subset(&latest) && first.len() < latest.len(), "{args}");
    }
}

#[test]
fn modern_words_foods_openers_and_both_spellings_are_accepted() {
    let words = "noob bestie chatbot matcha mojito maths soare roate tarse yeeted upvoting paneer colour color tyre donut unsend derp wazzock";
    for word in words.split(' ') {
        assert!(pentacade::rules::words::is_word(word.parse().unwrap()), "{word}");
    }
    let answers = list("--length 5");
    assert!("might offer media bingo macaw biome zesty".split(' ').all(|word| answers.contains(word)));
}

#[test]
fn the_lists_hold_most_of_the_benchmarks() {
    for (name, args, percent) in [("answers", "--length 5", 82), ("guesses", "--length 5 --guesses", 94)] {
        let Some(path) = reference(&format!("words/benchmark-{name}.txt")) else { return };
        let (benchmark, listed) = (fs::read_to_string(path).unwrap(), list(args));
        let held = benchmark.lines().filter(|&word| listed.contains(word)).count();
        assert!(held * 100 >= benchmark.lines().count() * percent, "{held} {name}");
    }
}
