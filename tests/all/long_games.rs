//! A long game's save is a small file beside a journal, and comes through whatever happens to either.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    path::{Path, PathBuf},
    process::{Command, Stdio},
    time::Instant,
};

use pentacade::Console;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{
    storage::copy_of,
    support::{PROGRAM, Ran, pentacade, read_stored, run, write_stored},
};

const SAVE: &str = "saves/words-classic.json";
const JOURNAL: &str = "saves/words-classic.journal";
const RESUME: &str = "resume words; key Enter;";
/// Six wrong guesses, in this many actions.
const LOSE: &str = "type xylem; key Enter; type fuzzy; key Enter; type jiffy; key Enter; \
                    type vivid; key Enter; type mummy; key Enter; type pizza; key Enter;";
const LOSING_ACTIONS: usize = 36;

/// Types a letter and erases it until that makes so many `actions`.
fn dither(letter: char, actions: usize) -> String {
    format!("type {letter}; key Backspace;").repeat(actions / 2)
}

fn script(folder: &Path, script: &str) -> Ran {
    pentacade(&["script", "-", "--seed", "1", "--data-dir", folder.to_str().unwrap()], script.replace(';', "\n"))
}

fn quietly(folder: &Path, lines: &str) -> String {
    let ran = script(folder, lines);
    assert_eq!((ran.code, ran.stderr.as_str()), (0, ""));
    ran.stdout
}

fn saved_after(actions: usize) -> TempDir {
    let folder = TempDir::new().unwrap();
    quietly(folder.path(), &format!("play words; {}", dither('a', actions)));
    folder
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut files: Vec<_> = fs::read_dir(folder).into_iter().flatten().map(|file| file.unwrap().path()).collect();
    files.sort();
    files
}

/// The actions of the latest replay, which must verify, without their ticks.
fn replayed(folder: &Path) -> Vec<Value> {
    let replay = files_in(&folder.join("replays")).pop().unwrap();
    let ran = pentacade(&["replay", "--verify", replay.to_str().unwrap()], "");
    assert_eq!((ran.code, ran.stderr.as_str()), (0, ""));
    read_stored(&replay)["tape"]["actions"].as_array().unwrap().iter().map(|pair| pair[1].clone()).collect()
}

/// Finishes the saved game, which must leave nothing behind, and counts the actions before that in its replay.
fn finish(folder: &Path) -> usize {
    quietly(folder, &format!("{RESUME} {LOSE}"));
    assert_eq!(files_in(&folder.join("saves")), Vec::<PathBuf>::new());
    replayed(folder).len() - LOSING_ACTIONS
}

#[test]
fn a_save_does_not_grow_with_its_game_and_its_journal_is_only_added_to() {
    let folder = saved_after(300);
    let read = |name| fs::read(folder.path().join(name)).unwrap();
    let (save, journal) = (read(SAVE), read(JOURNAL));
    quietly(folder.path(), &format!("{RESUME} {}", dither('b', 128 * 20)));
    assert!(read(SAVE).len() < save.len() + 100 && read(JOURNAL).starts_with(&journal));
    assert_eq!(String::from_utf8(read(JOURNAL)).unwrap().trim().lines().count(), 22);
    assert_eq!(finish(folder.path()), 300 + 128 * 20);
}

#[test]
fn a_sudokus_save_holds_only_its_latest_moves_and_all_can_be_undone_after_it() {
    let folder = TempDir::new().unwrap();
    let rules =
        |lines: &str| serde_json::from_str::<Value>(&script(folder.path(), lines).stdout).unwrap()["rules"].take();
    let moves = |rules: &Value| ["undo", "redo"].map(|moves| rules[moves].as_array().unwrap().len());
    let played =
        rules(&format!("play sudoku; key KeyN; {} {} state", "type 123;".repeat(130), "key KeyZ;".repeat(150)));
    assert_eq!(moves(&played), [240, 150]);
    assert_eq!(moves(&read_stored(&folder.path().join("saves/sudoku-easy.json"))["state"]), [100, 100]);
    assert_eq!(rules("resume sudoku; state"), played);

    fs::remove_file(folder.path().join("saves/sudoku-easy.journal")).unwrap();
    let without_journal = rules("resume sudoku; state");
    assert_eq!((moves(&without_journal), &without_journal["notes"]), ([100, 100], &played["notes"]));
}

#[test]
fn a_game_that_was_resumed_has_the_replay_of_one_that_was_only_paused() {
    let (resumed, paused) = (saved_after(400), TempDir::new().unwrap());
    let rest = dither('b', 400) + LOSE;
    quietly(resumed.path(), &format!("{RESUME} {rest}"));
    quietly(paused.path(), &format!("play words; {} key Escape; key Enter; {rest}", dither('a', 400)));
    assert_eq!(replayed(resumed.path()), replayed(paused.path()));
}

#[test]
fn a_restart_that_is_taken_back_brings_the_journal_back() {
    let folder = TempDir::new().unwrap();
    quietly(folder.path(), &format!("play blocks dig; {}", "key KeyX;".repeat(200) + "key Space"));
    let journal = || fs::read(folder.path().join("saves/blocks-dig.journal")).ok();
    let before = journal().unwrap();
    let restart = "resume blocks; key Enter; wait 100; key KeyR; wait 5; state;";
    quietly(folder.path(), &format!("{restart} key Escape; key ArrowUp; key Enter"));
    assert_eq!(journal(), Some(before));
    quietly(folder.path(), restart);
    assert_eq!(journal(), None);
}

#[test]
fn starting_anew_removes_the_journal() {
    let folder = saved_after(300);
    quietly(folder.path(), "play words");
    assert!(!folder.path().join(JOURNAL).exists());
    assert_eq!(finish(folder.path()), 0);
}

#[test]
fn a_torn_line_and_lines_that_no_save_counts_on_are_passed_over() {
    let folder = saved_after(300);
    let path = |name: &str| folder.path().join(name);
    // A kill after the journal has grown, and before the save is replaced; then another in the middle of a line.
    let older = fs::read(path(SAVE)).unwrap();
    quietly(folder.path(), &format!("{RESUME} {}", dither('b', 400)));
    fs::write(path(SAVE), older).unwrap();
    let journal = fs::read(path(JOURNAL)).unwrap();
    fs::write(path(JOURNAL), &journal[..journal.len() - 100]).unwrap();
    quietly(folder.path(), &format!("{RESUME} {}", dither('c', 500)));
    assert_eq!(finish(folder.path()), 800);
    assert!(!replayed(folder.path()).contains(&json!({"type": "b"})));
    assert!(replayed(folder.path()).contains(&json!({"type": "c"})));
}

#[test]
fn the_second_copy_of_a_damaged_save_finds_its_own_actions_in_a_longer_journal() {
    let folder = saved_after(300);
    let older = fs::read(folder.path().join(SAVE)).unwrap();
    quietly(folder.path(), &format!("{RESUME} {}", dither('b', 400)));
    fs::write(folder.path().join(format!("{SAVE}.bak")), older).unwrap();
    fs::write(folder.path().join(SAVE), "damaged").unwrap();
    assert!(script(folder.path(), &format!("{RESUME} {LOSE}")).stderr.contains("its last good copy is in use"));
    assert_eq!(replayed(folder.path()).len(), 300 + LOSING_ACTIONS);
}

#[test]
fn without_its_journal_a_game_goes_on_and_counts_but_has_no_replay() {
    let damages: [fn(&Path, String); 4] = [
        |path, _| fs::remove_file(path).unwrap(),
        |path, _| fs::write(path, "").unwrap(),
        |path, text| fs::write(path, &text[..text.len() - 100]).unwrap(),
        |path, text| fs::write(path, text.replacen("\"a\"", "\"b\"", 1)).unwrap(),
    ];
    for damage in damages {
        let folder = saved_after(300);
        quietly(folder.path(), &format!("{RESUME} type cra"));
        let journal = folder.path().join(JOURNAL);
        damage(&journal, fs::read_to_string(&journal).unwrap());
        // The launch does not read it.
        quietly(folder.path(), "wait 1");
        let ran = script(folder.path(), &format!("{RESUME} state; {}", "key Backspace;".repeat(3) + &dither('b', 300)));
        assert!(ran.stdout.contains(r#""typed":"cra""#), "{}", ran.stdout);
        assert_eq!(
            ran.stderr,
            "pentacade: saves/words-classic.journal is missing or damaged, so this game goes on without a replay\n"
        );
        assert!(quietly(folder.path(), &format!("{RESUME} {LOSE} wait 600; state")).contains(r#""screen":"result""#));
        assert!(files_in(&folder.path().join("saves")).is_empty() && !folder.path().join("replays").exists());
    }
}

#[test]
fn a_journal_that_cannot_be_written_holds_no_save_back_and_is_written_once_it_can_be() {
    let folder = TempDir::new().unwrap();
    fs::create_dir_all(folder.path().join(JOURNAL)).unwrap();
    let mut console = Console::with_data_dir(1, folder.path());
    run(&mut console, &format!("play words; {} type cra", dither('a', 300)));
    assert_eq!(read_stored(&folder.path().join(SAVE))["state"]["typed"], "cra");
    fs::remove_dir(folder.path().join(JOURNAL)).unwrap();
    run(&mut console, &"key Backspace;".repeat(3));
    drop(console);
    assert_eq!(finish(folder.path()), 306);
}

#[test]
fn two_copies_that_play_one_save_each_keep_their_own_replay() {
    let folder = saved_after(300);
    let mut copies = ['b', 'c'].map(|letter| (letter, Console::with_data_dir(1, folder.path())));
    copies.iter_mut().for_each(|(_, console)| drop(run(console, RESUME)));
    for _ in 0..3 {
        copies.iter_mut().for_each(|(letter, console)| drop(run(console, &dither(*letter, 100))));
    }
    let [(_, first), (_, mut second)] = copies;
    // The second finishes, which takes the files away. The first puts them back as it closes.
    run(&mut second, LOSE);
    assert_eq!(replayed(folder.path()).iter().filter(|action| action["type"] == "c").count(), 150);
    drop(first);
    assert!(folder.path().join(JOURNAL).exists());
    fs::remove_dir_all(folder.path().join("scores")).unwrap();
    assert_eq!(finish(folder.path()), 600);
    assert_eq!(replayed(folder.path()).iter().filter(|action| action["type"] == "b").count(), 150);
}

#[test]
fn either_of_two_copies_saves_can_be_continued_from_the_journal_that_they_share() {
    for last in ['b', 'c'] {
        let folder = saved_after(300);
        let mut copies = ['b', 'c'].map(|letter| (letter, Console::with_data_dir(1, folder.path())));
        copies.iter_mut().for_each(|(_, console)| drop(run(console, RESUME)));
        for _ in 0..3 {
            copies.iter_mut().for_each(|(letter, console)| drop(run(console, &dither(*letter, 100))));
        }
        copies.sort_by_key(|(letter, _)| *letter == last);
        drop(copies);
        assert_eq!(finish(folder.path()), 600);
        assert_eq!(replayed(folder.path()).iter().filter(|action| action["type"] == last.to_string()).count(), 150);
    }
}

#[test]
fn the_journal_of_a_newer_releases_save_is_left_alone() {
    let folder = saved_after(300);
    fs::write(folder.path().join(SAVE), r#"{"format":"pentacade-save","version":99}"#).unwrap();
    let journal = fs::read(folder.path().join(JOURNAL)).unwrap();
    script(folder.path(), &format!("play words; state; {} state; {LOSE}", dither('b', 300)));
    assert_eq!(fs::read(folder.path().join(JOURNAL)).unwrap(), journal);
}

#[test]
fn a_long_save_with_all_its_actions_in_one_file_opens_whole() {
    let folder = saved_after(2);
    let mut save = read_stored(&folder.path().join(SAVE));
    let actions =
        (0..1000).map(|tick| if tick % 2 == 0 { json!([tick, {"type": "a"}]) } else { json!([tick, "erase"]) });
    save["tape"]["actions"] = actions.collect();
    (save["tape"]["ticks"], save["state"]["ticks"]) = (json!(1000), json!(1000));
    write_stored(&folder.path().join(SAVE), "pentacade-save", &save);
    quietly(folder.path(), RESUME);
    assert!(folder.path().join(JOURNAL).exists());
    assert_eq!(finish(folder.path()), 1000);
}

#[test]
fn the_sample_of_a_journal_still_opens_even_with_spaces_and_windows_line_ends() {
    let folder = copy_of("version-3");
    let journal = fs::read_to_string(folder.path().join(JOURNAL)).unwrap();
    fs::write(folder.path().join(JOURNAL), journal.replace(',', ", ").replace('\n', "\r\n")).unwrap();
    quietly(folder.path(), &format!("player Ann; {RESUME} {LOSE}"));
    assert_eq!(replayed(folder.path()).len(), 160 + LOSING_ACTIONS);
}

#[test]
fn fifty_kills_lose_no_action_that_was_shown_and_no_replay() {
    let (folder, mut shown) = (saved_after(2), 2);
    // An even number of actions leaves the row empty. After a kill between two, erasing once more does.
    let burst = format!("key Backspace; {} state;", dither('a', 100));
    for kill in 0..50 {
        let mut program = Command::new(PROGRAM);
        program.args(["script", "-", "--data-dir"]).arg(folder.path());
        let mut child = program.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let (mut stdin, mut stdout) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
        stdin.write_all(format!("{RESUME} state; {}", burst.repeat(3)).replace(';', "\n").as_bytes()).unwrap();
        stdout.read_line(&mut String::new()).unwrap();
        // Somewhere in the time that the next burst takes to play and to write.
        let start = Instant::now();
        stdout.read_line(&mut String::new()).unwrap();
        std::thread::sleep(start.elapsed().mul_f64(f64::from(kill * 37 % 100) / 80.0));
        child.kill().unwrap();
        shown += 100 * (1 + stdout.lines().count());
        assert_eq!(child.wait_with_output().unwrap().stderr, b"", "kill {kill} found damage");
    }
    quietly(folder.path(), &format!("{RESUME} key Backspace"));
    assert!(finish(folder.path()) >= shown);
}
