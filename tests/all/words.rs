//! Words on the whole console, and its subcommands.

use std::{collections::BTreeSet, fs, path::Path};

use pentacade::Console;
use serde_json::{Value, json};

use crate::support::{HOME_ROW_WORDS, Ran, golden, guess_by_stick, pentacade, reference, run};

/// A console in a new round, and that round's answer.
fn start(mode: &str) -> (Console, String) {
    let mut console = Console::new(1);
    let answer = answer_of(&run(&mut console, &format!("play words {mode}")));
    (console, answer)
}

fn answer_of(state: &Value) -> String {
    state["rules"]["answer"].as_str().unwrap().to_owned()
}

fn guesses(words: &str) -> String {
    words.split(' ').map(|word| format!("type {word};key Enter;")).collect()
}

fn with_settings(folder: &Path, settings: &str) -> Console {
    fs::write(folder.join("settings.toml"), settings).unwrap();
    Console::with_data_dir(1, folder)
}

#[test]
fn a_short_or_unknown_guess_costs_nothing_and_says_why() {
    let (mut console, _) = start("classic");
    let state = run(&mut console, "type sla;key Enter;type QXzz;key Enter;wait 30");
    assert_eq!((&state["rules"]["guesses"], &state["rules"]["typed"]), (&json!([]), &json!("slaqx")));
    golden(&mut console, "words/refused");
    let state = run(&mut console, "key Backspace;key Backspace;type te;key Enter");
    assert_eq!(state["rules"]["guesses"], json!(["slate"]));
}

#[test]
fn typing_ahead_of_the_flip_is_kept() {
    let (mut console, _) = start("classic");
    let state = run(&mut console, &(guesses("slate crony") + "type mo;wait 20"));
    assert_eq!((&state["rules"]["guesses"], &state["rules"]["typed"]), (&json!(["slate", "crony"]), &json!("mo")));
    golden(&mut console, "words/flipping");
}

#[test]
fn hard_mode_refuses_what_classic_takes() {
    for (mode, taken) in [("classic", 2), ("hard", 1)] {
        let (mut console, answer) = start(mode);
        let list = pentacade(&["words", "list", "--length", "5"], "").stdout;
        let near = list.lines().find(|word| *word != answer && word[..1] == answer[..1]).unwrap();
        let far = list.lines().find(|word| word[..1] != answer[..1]).unwrap();
        let state = run(&mut console, &guesses(&format!("{near} {far}")));
        assert_eq!(state["rules"]["guesses"].as_array().unwrap().len(), taken, "{mode}");
    }
}

#[test]
fn a_stick_and_two_buttons_play_to_the_result() {
    let (mut console, _) = start("classic");
    run(&mut console, "pad 0 start;pad 0 east");
    // Before each guess, a wrong letter is erased.
    let script = HOME_ROW_WORDS.map(|word| format!("pad 0 south;pad 0 east;{}", guess_by_stick(word))).concat();
    assert_eq!(run(&mut console, &script)["rules"]["guesses"], json!(HOME_ROW_WORDS));
    assert_eq!(run(&mut console, "wait 240")["screen"], "result");
}

#[test]
fn the_pointer_alone_types_erases_guesses_and_takes_hints() {
    let (mut console, _) = start("classic");
    let [q, u, e, erase, enter, hint] = [(194, 268), (362, 268), (250, 268), (440, 322), (200, 322), (538, 295)]
        .map(|(x, y)| format!("click {x} {y};"));
    let state = run(&mut console, &[&q, &q, &erase, &u, &e, &u, &e, &enter, &hint].map(String::as_str).concat());
    assert_eq!((&state["rules"]["guesses"], &state["rules"]["meaning_shown"]), (&json!(["queue"]), &json!(true)));
}

#[test]
fn enter_presses_the_cursors_key_only_for_someone_using_the_arrows() {
    let (mut console, _) = start("classic");
    assert_eq!(run(&mut console, "key Enter;key Space;key ArrowRight;key Enter;key Space")["rules"]["typed"], "hh");
    assert_eq!(run(&mut console, "key KeyA;key Enter")["rules"]["typed"], "hha");
}

#[test]
fn the_pause_menu_hides_what_could_be_studied() {
    let paused_after = |guess| {
        let (mut console, _) = start("classic");
        run(&mut console, &(guesses(guess) + "wait 90;key Escape;wait 30"));
        console.frame().to_vec()
    };
    assert!(paused_after("slate") == paused_after("crony"));
}

#[test]
fn eight_letters_fit_with_both_hints_in_high_contrast_on_dvorak() {
    let folder = tempfile::tempdir().unwrap();
    let mut console =
        with_settings(folder.path(), "[words]\nlength = 8\nkeyboard = \"dvorak\"\nhigh_contrast = true\n");
    let state = run(
        &mut console,
        &format!("play words;{}key F1;key F1;type wo;pad 0 up;wait 90", guesses("triangle compound")),
    );
    assert_eq!(answer_of(&state).len(), 8);
    golden(&mut console, "words/eight-letters");
}

#[test]
fn the_daily_ignores_the_seed_and_the_length_setting() {
    let folder = tempfile::tempdir().unwrap();
    let mut console = with_settings(folder.path(), "[words]\nlength = 3\n");
    assert_eq!(
        answer_of(&run(&mut console, "play words daily")),
        answer_of(&run(&mut Console::new(2), "play words daily"))
    );
}

#[test]
fn answers_do_not_repeat_across_restarts_but_a_seed_deals_its_word_again() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("settings.toml"), "[words]\nlength = 3\n").unwrap();
    let sitting = || {
        let args = ["--seed", "9", "--data-dir", folder.path().to_str().unwrap(), "script", "-"];
        let ran = pentacade(&args, "play words\nstate\n".repeat(40));
        Vec::from_iter(ran.stdout.lines().map(|line| answer_of(&serde_json::from_str(line).unwrap())))
    };
    let (first, second) = (sitting(), sitting());
    assert_eq!(first[0], second[0]);
    assert_eq!(first.iter().chain(&second).collect::<BTreeSet<_>>().len(), 79);
}

#[test]
fn mark_takes_any_letters_in_either_case() {
    for (guess, answer, marks) in [
        ("STEER", "terse", "YYYYY"),
        ("speed", "ABIDE", "--Y-Y"),
        ("éa", "AÉ", "YY"),
        ("abcdefghij", "abcdefghji", "GGGGGGGGYY"),
    ] {
        assert_eq!(pentacade(&["words", "mark", guess, answer], "").stdout, format!("{marks}\n"));
    }
}

#[test]
fn mark_and_list_name_what_is_wrong() {
    for (args, code, cause) in [
        (["mark", "four", "seven"], 1, "has 4 letters"),
        (["mark", "ab1", "abc"], 1, "'1'"),
        (["mark", "", ""], 1, "at least one letter"),
        (["list", "--length", "9"], 2, "3..=8"),
    ] {
        let ran = pentacade(&[&["words"], &args[..]].concat(), "");
        assert!(ran.code == code && ran.stdout.is_empty() && ran.stderr.contains(cause), "{}", ran.stderr);
    }
}

#[test]
fn list_prints_answers_and_the_guesses_that_include_them() {
    let answers = pentacade(&["words", "list", "--length", "4"], "").stdout;
    let guesses = pentacade(&["words", "list", "--length", "4", "--guesses"], "").stdout;
    let [answers, guesses] = [&answers, &guesses].map(|list| list.lines().collect::<BTreeSet<_>>());
    assert!(answers.contains("word") && answers.is_subset(&guesses));
    assert!(guesses.contains("cats") && !answers.contains("cats"));
}

fn solve(answers: &str, guesses: &str) -> Ran {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, guesses).unwrap();
    pentacade(&["words", "solve", "--answers", "-", "--guesses", file.path().to_str().unwrap()], answers)
}

#[test]
fn solve_reads_untidy_lists_and_prints_each_game_in_order() {
    let ran = solve("\u{feff}MILL\r\n\r\n Bill \r\nfill\r\nhill\r\nmill", "bomb\nhumf\n");
    assert_eq!(ran.stdout, "humf mill\nhumf bill\nhumf fill\nhumf hill\n");
    assert_eq!(ran.stderr, "mean 2.0000 guesses over 4 answers, at most 2\n");
}

#[test]
fn solve_names_a_bad_word_and_its_line() {
    for (answers, guesses, cause) in [
        ("bill\n\nfi1l\n", "bath", "standard input: line 3: `fi1l`"),
        ("bill\nfills\n", "bath", "line 2: `fills` is a bad word: it has 5 letters"),
        ("bill\n", "bath\nbat", "line 2: `bat`"),
        ("unprintable\n", "bath", "more than eight letters"),
        ("\n", "bath", "there are no words"),
    ] {
        let ran = solve(answers, guesses);
        assert!(ran.code == 1 && ran.stdout.is_empty() && ran.stderr.contains(cause), "{}", ran.stderr);
    }
    assert_eq!(pentacade(&["words", "solve", "--answers", "-", "--guesses", "-"], "bill").code, 2);
}

#[test]
fn the_benchmarks_answers_are_accepted_as_guesses() {
    let Some(path) = reference("words/benchmark-answers.txt") else { return };
    let (answers, list) =
        (fs::read_to_string(path).unwrap(), pentacade(&["words", "list", "--length", "5", "--guesses"], "").stdout);
    let accepted: BTreeSet<&str> = list.lines().collect();
    let missing: Vec<&str> = answers.lines().filter(|answer| !accepted.contains(answer)).collect();
    assert!(missing.len() * 1000 <= answers.lines().count() * 3, "{missing:?}");
}

#[test]
fn the_solver_averages_under_3_44_on_the_benchmark() {
    let Some(answers) = reference("words/benchmark-answers.txt") else { return };
    let guesses = answers.with_file_name("benchmark-guesses.txt");
    let lists = ["--answers", answers.to_str().unwrap(), "--guesses", guesses.to_str().unwrap()];
    // The narrowest search, since this build is not optimised.
    let ran = pentacade(&[&["words", "solve", "--breadth", "1"], &lists[..]].concat(), "");
    let games: Vec<Vec<&str>> = ran.stdout.lines().map(|line| line.split(' ').collect()).collect();
    assert!(games.iter().map(|game| game[game.len() - 1]).eq(fs::read_to_string(answers).unwrap().lines()));
    assert!(games.iter().all(|game| game.len() <= 6));
    assert!(games.iter().map(Vec::len).sum::<usize>() * 100 <= games.len() * 344, "{}", ran.stderr);
}
