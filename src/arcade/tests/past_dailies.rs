//! Dailies that were left unfinished, days ago.

use std::fs;

use jiff::{
    ToSpan,
    civil::{Date, date},
};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::support::open;
use crate::{
    arcade::{
        Arcade,
        data::{RoundHeader, SaveFile},
        game_list::look_up,
    },
    store,
};

const TODAY: Date = date(2026, 3, 28);

fn days_ago(days: i32) -> Date {
    TODAY - days.days()
}

/// Begins the daily of each of these days in turn, and finishes none.
fn leave_dailies(folder: &TempDir, days: &[i32]) {
    let (game, mode) = look_up("words", Some("daily")).unwrap();
    let mut arcade = open(1, Some(folder), false);
    for &day in days {
        arcade.set_date(days_ago(day));
        arcade.play(game, mode);
    }
}

fn slot(days: i32) -> std::path::PathBuf {
    RoundHeader::save_name("words", "daily", Some(days_ago(days)))
}

/// The mode and the day of the save that a script's `resume words` opens in a new run.
fn resumed(folder: &TempDir) -> (String, Option<Date>) {
    let mut arcade = open(1, Some(folder), false);
    arcade.resume(look_up("words", None).unwrap().0, None).unwrap();
    let header = &arcade.world.round().unwrap().header;
    (header.mode.clone(), header.day)
}

fn play_classic(folder: &TempDir) {
    let (game, mode) = look_up("words", Some("classic")).unwrap();
    open(1, Some(folder), false).play(game, mode);
}

fn problems(arcade: &mut Arcade) -> Vec<String> {
    arcade.tick(&[]).problems
}

#[test]
fn the_menu_offers_todays_daily_and_yesterdays_and_an_older_one_is_found_by_its_day() {
    let folder = TempDir::new().unwrap();
    leave_dailies(&folder, &[-3, -2, 0, 1, 2, 40]);
    let (arcade, words) = (open(1, Some(&folder), false), look_up("words", None).unwrap().0.info());
    let saves = &arcade.world.data.saves;
    let offered = |today| Vec::from_iter(saves.on_offer(words, today).iter().map(|save| save.header.day.unwrap()));
    assert_eq!(offered(TODAY), [days_ago(1), TODAY]);
    assert_eq!(offered(days_ago(-1)), [TODAY]);
    assert_eq!(saves.in_slot(&slot(2)).unwrap().header.day, Some(days_ago(2)));
    assert!(saves.in_slot(&slot(3)).is_none());
}

#[test]
fn going_straight_into_a_game_continues_only_what_its_menu_would_offer() {
    let (folder, words) = (TempDir::new().unwrap(), look_up("words", None).unwrap().0);
    let continued = || {
        let mut arcade = open(1, Some(&folder), false);
        arcade.resume_offered(words, None).ok().and_then(|()| arcade.world.round()?.header.day)
    };
    leave_dailies(&folder, &[9]);
    assert_eq!(continued(), None);
    leave_dailies(&folder, &[1, 8]);
    assert_eq!(continued(), Some(days_ago(1)));
}

#[test]
fn an_old_daily_is_not_read_until_it_is_asked_for() {
    let folder = TempDir::new().unwrap();
    leave_dailies(&folder, &[9, 8, 7]);
    play_classic(&folder);
    // Reading it would tell the player that it is damaged.
    fs::write(folder.path().join(slot(8)), "damaged").unwrap();
    let mut arcade = open(1, Some(&folder), false);
    arcade.resume(look_up("words", None).unwrap().0, None).unwrap();
    assert_eq!(problems(&mut arcade), [""; 0]);
    assert!(arcade.world.data.saves.in_slot(&slot(8)).is_some());
    assert!(problems(&mut arcade)[0].contains("its last good copy is in use"));
}

#[test]
fn resume_opens_the_save_that_was_made_last_whatever_its_day() {
    let folder = TempDir::new().unwrap();
    leave_dailies(&folder, &[9, 5, 30, 20]);
    assert_eq!(resumed(&folder), ("daily".into(), Some(days_ago(20))));
    open(1, Some(&folder), false).world.data.saves.remove(&slot(20));
    assert_eq!(resumed(&folder), ("daily".into(), Some(days_ago(30))));
    play_classic(&folder);
    assert_eq!(resumed(&folder), ("classic".into(), None));
}

#[test]
fn so_it_does_among_the_saves_of_a_release_that_kept_no_note_of_the_last() {
    let old_folder = || {
        let folder = TempDir::new().unwrap();
        leave_dailies(&folder, &[9, 8, 7]);
        for note in ["last-dailies.json", "last-dailies.json.bak"] {
            fs::remove_file(folder.path().join(note)).unwrap();
        }
        let path = folder.path().join(slot(8));
        let mut save = serde_json::from_slice::<Value>(&fs::read(&path).unwrap()).unwrap()["data"].take();
        save["order"] = json!(500_000);
        fs::write(path, store::encode(&serde_json::from_str::<SaveFile>(&save.to_string()).unwrap()).unwrap()).unwrap();
        folder
    };
    assert_eq!(resumed(&old_folder()), ("daily".into(), Some(days_ago(8))));
    let folder = old_folder();
    play_classic(&folder);
    assert_eq!(resumed(&folder), ("classic".into(), None));
}
