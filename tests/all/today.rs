//! The board of dailies and the calendar, by script. The console's date is 1 January 2026.

use std::{fs, path::Path};

use pentacade::Console;
use serde_json::{Map, Value, json};
use tempfile::TempDir;

use crate::support::{edit_stored, golden, run, write_version};

const GAMES: [&str; 6] = ["blocks", "words", "sudoku", "moon", "shades", "pentathlon"];
const EASEL: &str = "click 46 300";
const ODD_SHADE: &str = "click 560 150";
const CALENDAR: &str = "click 574 324";
const EARLIER_MONTH: &str = "click 192 32";
/// It is lost by being left alone.
const LOSE_ODD_SHADE: &str = "play shades daily; wait 1100";

/// What player number `player` has done in the game at `place`: most of December, and some of today.
fn progress(player: usize, place: usize) -> Value {
    let december = (1..=31).filter(|day| {
        ![4, 13, 22].contains(day) && (day % 3 == 0 || *day == 31 || (day * 7 + place * day / 2) % 5 < 3)
    });
    let days = december.map(|day| (format!("2025-12-{day:02}"), day));
    let today = (place + player < 4 || player == 2 || place == 5).then(|| ("2026-01-01".to_owned(), 1));
    let outcome = |day: usize| {
        let score = [21_400, 400, 900, 23, 3100, 2900][place] * (9 + player * 3 % 5) / 10;
        json!([if (day + place * player) % 4 == 3 { "lost" } else { "won" }, score, 17_000 + 1234 * player, false])
    };
    let outcomes: Map<_, _> = days.chain(today).map(|(date, day)| (date, outcome(day))).collect();
    let finished = Vec::from_iter(outcomes.keys());
    let practised = if place.is_multiple_of(2) { json!({"2025-12-13": outcome(13)}) } else { json!({}) };
    let score = [31_250, 600, 900, 34, 4720, 3810][place];
    let best = json!({"ending": "won", "score": score, "ticks": 15_432, "assisted": false});
    json!({
        "bests": {"daily": best},
        "days_tried": finished,
        "days_finished": finished,
        "daily_outcomes": outcomes,
        "practice_outcomes": practised,
    })
}

fn household(folder: &Path, names: &[&str]) -> Console {
    let everyone = names.iter().map(|name| format!("player {name};")).collect::<String>();
    run(&mut Console::with_data_dir(1, folder), &format!("{everyone} player {}", names[0]));
    for (place, game) in GAMES.iter().enumerate() {
        let players: Map<_, _> =
            (1..=names.len()).map(|player| (player.to_string(), progress(player, place))).collect();
        write_version(&folder.join(format!("scores/{game}.json")), "pentacade-scores", 3, &json!({"players": players}));
        // The board offers a result by its ticket alone.
        let ticket = json!({"id": 1, "game": game, "mode": "daily", "day": "2026-01-01", "ranked": true});
        let kept = json!({"ticket": ticket, "state": {}});
        write_version(&folder.join(format!("dailies/{game}.json")), "pentacade-finished-daily", 1, &kept);
    }
    Console::with_data_dir(1, folder)
}

#[test]
fn golden_frames_of_a_households_day_and_month() {
    let folder = TempDir::new().unwrap();
    let mut console = household(folder.path(), &["Ann", "Bob", "Gran"]);
    for (name, script) in [
        ("easel", "key ArrowDown; key ArrowLeft".to_owned()),
        ("board", "play moon daily; key Escape; key ArrowUp; key Enter; key KeyT".into()),
        ("calendar", format!("{CALENDAR}; {EARLIER_MONTH}; key ArrowDown; key ArrowDown")),
    ] {
        run(&mut console, &format!("{script}; wait 20"));
        golden(&mut console, &format!("today/{name}"));
    }
}

#[test]
fn the_days_text_has_a_line_for_each_game_and_the_streak() {
    let folder = TempDir::new().unwrap();
    let board = &run(&mut household(folder.path(), &["Ann"]), EASEL)["board"];
    let lines =
        ["Pentacade 2026-01-01: 3/5", "⭐ Blocks 25,680", "⭐ Words 480", "🟦 Sudoku", "➖ Half Moon", "➖ Odd Shade"];
    assert_eq!(board["share"], lines.join("\n") + "\n⭐ Pentathlon 3,480 (extra)\n🔥 10 days in a row");
}

#[test]
fn a_pointer_alone_practises_a_past_day() {
    let mut console = Console::new(1);
    let state = run(&mut console, &format!("{EASEL}; {CALENDAR}; {EARLIER_MONTH}; click 140 100"));
    assert_eq!((&state["screen"], &state["board"]["date"]), (&json!("past-day"), &json!("2025-12-02")));
    let state = run(&mut console, &format!("{ODD_SHADE}; wait 5"));
    assert_eq!((&state["game"], &state["day"]), (&json!("shades"), &json!("2025-12-02")));
}

#[test]
fn a_stick_and_two_buttons_play_a_daily_see_its_result_again_and_practise_yesterdays() {
    let mut console = Console::new(1);
    run(&mut console, "player Ann");
    for (presses, then, screen) in [
        ("down left south", "", "today"),
        ("left south", "wait 1300", "result"),
        ("south", "", "today"),
        ("left south", "", "result"),
        ("east down south", "", "calendar"),
        ("left south", "", "past-day"),
        ("left south", "wait 1300", "result"),
        ("south east east east", "", "lobby"),
    ] {
        let script: String = presses.split(' ').map(|button| format!("pad 0 {button}; ")).collect();
        assert_eq!(run(&mut console, &(script + then))["screen"], screen, "{presses}");
    }
}

#[test]
fn a_forged_result_is_refused_and_a_lost_one_leaves_its_stamp() {
    let folder = TempDir::new().unwrap();
    run(&mut Console::with_data_dir(1, folder.path()), LOSE_ODD_SHADE);
    let after = |script: &str| run(&mut Console::with_data_dir(1, folder.path()), &format!("{EASEL}; {script}"));
    assert_eq!(after(ODD_SHADE)["screen"], "result");

    edit_stored(&folder.path().join("dailies/shades.json"), |data| data["state"] = json!({"stage": -1}));
    assert_eq!(after(ODD_SHADE)["screen"], "today");
    assert!(fs::read_to_string(folder.path().join("log.txt")).unwrap().contains("That result cannot be shown: "));

    fs::remove_dir_all(folder.path().join("dailies")).unwrap();
    let daily = &after("")["board"]["dailies"][4];
    assert_eq!((&daily["stamp"], &daily["offer"]), (&json!("lost"), &json!("practice")));
}

#[test]
fn a_daily_finished_before_outcomes_were_kept_takes_its_stamp_from_the_top_ten() {
    let folder = TempDir::new().unwrap();
    let outcome = json!({"ending": "won", "score": 500, "ticks": 900, "assisted": false});
    let entry = json!({"round": 1, "player": 1, "initials": "ANN", "date": "2026-01-01", "outcome": outcome});
    for (game, table) in [("blocks", json!([])), ("words", json!([entry]))] {
        let data = json!({"tables": {"daily": table}, "players": {"1": {"days_finished": ["2026-01-01"]}}});
        write_version(&folder.path().join(format!("scores/{game}.json")), "pentacade-scores", 3, &data);
    }
    let dailies = &run(&mut Console::with_data_dir(1, folder.path()), EASEL)["board"]["dailies"];
    assert_eq!([0, 1].map(|place| dailies[place]["stamp"].clone()), ["played", "won"]);
}
