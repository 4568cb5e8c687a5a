//! Practice, dailies, giving up and restarting, as the top tens show them.

use std::path::Path;

use pentacade::Console;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{
    command_line::quick_game,
    players::{column, in_folder, lines_of, scores},
    support::{golden, read_stored, run},
};

const DROP: &str = "pad 0 up; wait 30;";
const RESTART: &str = "pad 0 north;";
/// It is the pause menu's last row.
const UNDO_RESTART: &str = "pad 0 start; pad 0 up; pad 0 south;";

fn solve(console: &mut Console) {
    let answer = run(console, "")["rules"]["answer"].take();
    run(console, &format!("type {}; key Enter", answer.as_str().unwrap()));
}

fn progress(folder: &Path, game: &str) -> Value {
    read_stored(&folder.join(format!("scores/{game}.json")))["players"]["1"].take()
}

#[test]
fn every_deal_that_follows_from_a_chosen_seed_is_practice_and_ranks_below_fresh_games() {
    let folder = TempDir::new().unwrap();
    lines_of(&in_folder(folder.path(), &["script", "-", "--seed", "1"], &quick_game().repeat(2)));
    let own = progress(folder.path(), "blocks");
    assert_eq!((&own["tallies"], &own["bests"]), (&json!({}), &json!({})));

    lines_of(&in_folder(folder.path(), &["script", "-"], &format!("play blocks; {DROP} {RESTART}")));
    let lines = scores(folder.path());
    assert_eq!(column(&lines, "practice"), json!([false, true, true]));
    assert!(lines[0]["score"].as_u64() < lines[2]["score"].as_u64());
}

#[test]
fn a_daily_ranks_once_for_each_player_even_in_two_copies_at_once() {
    let folder = TempDir::new().unwrap();
    let mut copies = [1, 2].map(|seed| Console::with_data_dir(seed, folder.path()));
    // Neither has finished when the other begins.
    copies.iter_mut().for_each(|copy| drop(run(copy, "player Ann; play words daily")));
    copies.iter_mut().for_each(solve);
    for name in ["Ann", "Bob"] {
        run(&mut copies[0], &format!("player {name}; play words daily"));
        solve(&mut copies[0]);
    }
    let lines = scores(folder.path());
    assert_eq!(column(&lines, "player"), json!(["Ann", "Bob", "Ann", "Ann"]));
    assert_eq!(column(&lines, "practice"), json!([false, false, true, true]));
    assert_eq!(progress(folder.path(), "words")["tallies"]["daily"]["played"], 1);
}

#[test]
fn a_save_that_two_copies_continue_ranks_once() {
    for mode in ["classic", "daily"] {
        let folder = TempDir::new().unwrap();
        run(&mut Console::with_data_dir(1, folder.path()), &format!("play words {mode}"));
        let mut copies = [2, 3].map(|seed| Console::with_data_dir(seed, folder.path()));
        copies.iter_mut().for_each(|copy| drop(run(copy, "resume words; key Enter")));
        copies.iter_mut().for_each(solve);
        assert_eq!(column(&scores(folder.path()), "practice"), json!([false, true]), "{mode}");
    }
}

#[test]
fn dealing_todays_daily_by_its_seed_uses_up_the_try_even_one_under_way() {
    for begun in ["", "play words daily;"] {
        let folder = TempDir::new().unwrap();
        run(&mut Console::with_data_dir(1, folder.path()), begun);
        let mut console = Console::with_data_dir(20_260_101, folder.path());
        run(&mut console, "play words classic");
        solve(&mut console);
        run(&mut console, if begun.is_empty() { "play words daily" } else { "resume words; key Escape" });
        solve(&mut console);
        let daily = scores(folder.path()).into_iter().find(|line| line["mode"] == "daily").unwrap();
        assert_eq!(daily["practice"], true, "{begun}");
    }
}

#[test]
fn giving_up_a_word_is_a_loss_once_it_has_a_guess() {
    let folder = TempDir::new().unwrap();
    let mut console = Console::with_data_dir(1, folder.path());
    run(&mut console, "play words");
    solve(&mut console);
    let mut figures_after = |script: &str| {
        run(&mut console, script);
        let tally = progress(folder.path(), "words")["tallies"]["5-letters"].take();
        ["played", "won", "streak"].map(|figure| tally[figure].as_u64().unwrap())
    };
    assert_eq!(figures_after("play words; type xy; play words"), [1, 1, 1]);
    assert_eq!(figures_after("type xylem; key Enter; play sudoku"), [1, 1, 1]);
    assert_eq!(figures_after("play words"), [2, 1, 0]);
}

#[test]
fn a_game_that_replaces_one_of_the_same_seed_is_still_saved() {
    let folder = TempDir::new().unwrap();
    let screens = [&format!("play blocks; {DROP}"), "play blocks", "resume blocks"]
        .map(|script| run(&mut Console::with_data_dir(1, folder.path()), script)["screen"].take());
    assert_eq!(screens, ["play", "play", "paused"]);
}

#[test]
fn giving_up_a_match_is_a_loss() {
    let folder = TempDir::new().unwrap();
    run(&mut Console::with_data_dir(1, folder.path()), &format!("play blocks cpu; {DROP} {RESTART}"));
    let tally = progress(folder.path(), "blocks")["tallies"]["versus-rookie"].take();
    assert_eq!((&tally["played"], &tally["recent"][0]["ending"]), (&json!(1), &json!("lost")));
}

#[test]
fn two_copies_keep_each_others_dealt_words() {
    let folder = TempDir::new().unwrap();
    let mut copies = [1, 2].map(|seed| Console::with_data_dir(seed, folder.path()));
    let dealt: Value = (0..4).map(|turn| run(&mut copies[turn % 2], "play words")["rules"]["answer"].take()).collect();
    assert_eq!(progress(folder.path(), "words")["memory"]["dealt"]["5"], dealt);
}

#[test]
fn restart_records_the_run_and_undoing_it_puts_everything_back() {
    let folder = TempDir::new().unwrap();
    let mut console = Console::with_data_dir(1, folder.path());
    run(&mut console, &format!("play blocks; {DROP} {RESTART} wait 90;").repeat(10));
    let (table, own) = (scores(folder.path()), progress(folder.path(), "blocks"));
    assert_eq!(table.len(), 10);

    let long_run = run(&mut console, &format!("play blocks; {} pad 0 start", DROP.repeat(4)));
    // The second slip ends a game that has scored too.
    let after = run(&mut console, &format!("pad 0 start; {RESTART} wait 100; {DROP} {RESTART} wait 400"));
    assert_eq!((&after["screen"], &after["score"]), (&json!("play"), &json!(0)));
    assert_eq!(scores(folder.path())[0]["score"], long_run["score"]);
    run(&mut console, "pad 0 start; pad 0 up; wait 10");
    golden(&mut console, "console/undo-restart");

    let back = run(&mut console, "pad 0 south");
    assert_eq!((&back["screen"], &back["rules"]), (&json!("paused"), &long_run["rules"]));
    let now = progress(folder.path(), "blocks");
    assert_eq!((scores(folder.path()), &now["tallies"], &now["bests"]), (table, &own["tallies"], &own["bests"]));
    drop(console);
    assert_eq!(run(&mut Console::with_data_dir(2, folder.path()), "resume blocks")["score"], long_run["score"]);
}

#[test]
fn a_restart_can_be_undone_for_ten_seconds_of_play_and_no_longer() {
    // The countdown takes 90 ticks, and the pause is no play.
    for (ticks, screen) in [(680, "paused"), (700, "lobby")] {
        let script =
            format!("play blocks; {DROP} {RESTART} wait {ticks}; pad 0 start; wait 900; pad 0 start; {UNDO_RESTART}");
        assert_eq!(run(&mut Console::new(1), &script)["screen"], screen, "{ticks}");
    }
}
