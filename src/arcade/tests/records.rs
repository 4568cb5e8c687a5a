//! What the pages of records say, read off the screen.

use std::{collections::BTreeSet, fs, path::PathBuf};

use serde_json::Value;
use tempfile::TempDir;

use super::support::{open, replay_of, tap};
use crate::{
    arcade::{
        Arcade,
        data::{Name, Person},
        game_list::look_up,
        navigation::Reply,
        screens::{Page, RecordsScreen},
        stress::random_input::RandomInput,
    },
    input::{Button, KeySet},
    raster::{Frame, tests::proofs},
};

pub fn lose_blocks(arcade: &mut Arcade, mode: &str) {
    let (game, mode) = look_up("blocks", Some(mode)).unwrap();
    arcade.play(game, mode);
    while !arcade.world.round().unwrap().is_over() {
        tap(arcade, 0, Button::Up);
    }
    arcade.obey(Reply::Home);
}

pub fn become_player(arcade: &mut Arcade, name: &str) {
    let id = arcade.world.data.find_or_add_player(&Name::new(name).unwrap()).unwrap();
    arcade.world.data.choose_player(id);
}

/// An arcade in which Ada has played six games and Bea, after her, one. Ada is playing.
pub fn well_used(folder: &TempDir) -> Arcade {
    let mut arcade = open(1, Some(folder), false);
    become_player(&mut arcade, "Ada");
    (0..6).for_each(|_| lose_blocks(&mut arcade, "marathon"));
    become_player(&mut arcade, "Bea");
    lose_blocks(&mut arcade, "ultra");
    become_player(&mut arcade, "Ada");
    arcade
}

pub fn turn_to(arcade: &mut Arcade, page: Page) {
    arcade.obey(Reply::Home);
    arcade.obey(Reply::open(RecordsScreen::new(page, &arcade.world)));
    (0..20).for_each(|_| drop(arcade.tick(&[])));
}

/// Those of the texts on the screen that start with one of `wanted`, in the order in which they are drawn.
fn read(arcade: &mut Arcade, wanted: &[&str]) -> Vec<String> {
    let texts = proofs::of(|| arcade.draw(&mut Frame::default().canvas())).into_iter().map(|proof| proof.text);
    texts.filter(|text| wanted.iter().any(|start| text.starts_with(start))).collect()
}

fn choose_row(arcade: &mut Arcade, row: usize) {
    (0..row + 2).for_each(|_| tap(arcade, 0, Button::Down));
    tap(arcade, 0, Button::South);
}

fn replay_files(arcade: &Arcade, folder: &TempDir) -> Vec<PathBuf> {
    arcade.world.data.replays.list().iter().map(|file| folder.path().join("replays").join(&file.name)).collect()
}

#[test]
fn recent_games_put_the_players_own_first_and_open_any() {
    let folder = TempDir::new().unwrap();
    let mut arcade = well_used(&folder);
    turn_to(&mut arcade, Page::Recent);
    assert_eq!(read(&mut arcade, &["Marathon", "Ultra"])[..7], [["Marathon"; 6].as_slice(), &["Ultra"]].concat());
    choose_row(&mut arcade, 6);
    assert_eq!(arcade.screen_name(), "replay");

    become_player(&mut arcade, "Bea");
    turn_to(&mut arcade, Page::Recent);
    assert_eq!(read(&mut arcade, &["Ada", "Bea"])[..3], ["Bea", "Ada", "Ada"]);
}

#[test]
fn recent_games_say_won_or_lost_beside_points_that_do_not() {
    let (folder, (game, mode)) = (TempDir::new().unwrap(), look_up("words", None).unwrap());
    let mut arcade = open(1, Some(&folder), false);
    [0, 9000].into_iter().for_each(|bot_ticks| super::results::play_to_result(&mut arcade, game, mode, bot_ticks));
    turn_to(&mut arcade, Page::Recent);
    tap(&mut arcade, 0, Button::Right);
    assert_eq!(read(&mut arcade, &["Won", "Lost"]), ["Won", "Lost"]);
}

#[test]
fn a_top_ten_says_whose_each_game_is_and_which_are_practice() {
    let mut arcade = open(1, None, false);
    become_player(&mut arcade, "Ada");
    (0..2).for_each(|_| lose_blocks(&mut arcade, "daily"));
    become_player(&mut arcade, "Bea");
    arcade.world.data.remove_player(arcade.world.data.players()[0].id).unwrap();
    turn_to(&mut arcade, Page::TopTen);
    let lines = ["Ada", "Ada", "Practice", "Practice games always come last", "Bea"];
    assert_eq!(read(&mut arcade, &["Ada", "Bea", "Practice"])[..5], lines);
}

#[test]
fn todays_daily_is_hidden_among_recent_games_from_whoever_has_not_played_it() {
    let folder = TempDir::new().unwrap();
    let mut arcade = open(1, Some(&folder), false);
    become_player(&mut arcade, "Ada");
    lose_blocks(&mut arcade, "daily");
    for (name, hidden, screen) in [("Bea", 1, "recent"), ("Ada", 0, "replay")] {
        become_player(&mut arcade, name);
        turn_to(&mut arcade, Page::Recent);
        assert_eq!(read(&mut arcade, &["Today's daily"]).len(), hidden);
        choose_row(&mut arcade, 0);
        assert_eq!(arcade.screen_name(), screen);
    }
}

#[test]
fn a_damaged_or_newer_replay_gets_a_line_that_says_so_whatever_its_length() {
    for padding in [0, 20_000] {
        let folder = TempDir::new().unwrap();
        let mut arcade = open(1, Some(&folder), false);
        (0..3).for_each(|_| lose_blocks(&mut arcade, "marathon"));
        let changes: [fn(String) -> String; 3] = [
            |text| text.replace("\"version\":2", "\"version\":99"),
            |text| text.replace("hard_drop", "hold"),
            // Another program has sorted its keys.
            |text| serde_json::from_str::<Value>(&text).unwrap().to_string(),
        ];
        let files = replay_files(&arcade, &folder);
        for (file, change) in files.iter().zip(changes) {
            let padded = format!("\"actions\":{}", " ".repeat(padding));
            fs::write(file, change(fs::read_to_string(file).unwrap()).replace("\"actions\":", &padded)).unwrap();
        }
        let before: Vec<_> = files.iter().map(|file| fs::read(file).unwrap()).collect();
        let lines = |arcade: &mut Arcade| {
            let lines = read(arcade, &["This replay", "Open it", "Marathon"]);
            Vec::from_iter(lines.iter().take(3).map(|line| line.split(':').next().unwrap().to_owned()))
        };
        let (damaged, newer) = ("This replay is damaged", "This replay needs a newer Pentacade");
        turn_to(&mut arcade, Page::Recent);
        // Only the opening of a long file is read, so damage further in shows when it is chosen.
        let (second, changed, sorted) =
            if padding == 0 { (damaged, 1, 0) } else { ("Open it to see what it is", 0, 1) };
        assert_eq!(lines(&mut arcade), ["Marathon", second, newer]);
        choose_row(&mut arcade, changed);
        assert_eq!((arcade.screen_name(), &*lines(&mut arcade)[changed]), ("recent", damaged));
        turn_to(&mut arcade, Page::Recent);
        choose_row(&mut arcade, sorted);
        assert_eq!(arcade.screen_name(), "replay");
        assert!(files.iter().zip(before).all(|(file, bytes)| fs::read(file).unwrap() == bytes));
    }
}

#[test]
fn a_long_list_is_read_over_several_ticks_and_scrolls_to_its_end() {
    let folder = TempDir::new().unwrap();
    let mut arcade = open(1, Some(&folder), false);
    let (game, mode) = look_up("blocks", None).unwrap();
    arcade.play(game, mode);
    let replay = replay_of(&arcade);
    (0..25).for_each(|_| drop(arcade.world.data.replays.put(replay.clone())));
    arcade.obey(Reply::Home.then(Reply::open(RecordsScreen::new(Page::Recent, &arcade.world))));
    assert_eq!(read(&mut arcade, &["Given up"]).len(), 8);
    (0..3).for_each(|_| drop(arcade.tick(&[])));
    [Button::Down, Button::Down, Button::Right, Button::Right]
        .into_iter()
        .for_each(|button| tap(&mut arcade, 0, button));
    assert_eq!(read(&mut arcade, &["16–"]), ["16–25 of 25"]);
}

#[test]
fn a_cabinet_lists_only_its_guests_games_and_no_broken_files() {
    let folder = TempDir::new().unwrap();
    let mut desktop = open(1, Some(&folder), false);
    lose_blocks(&mut desktop, "marathon");
    desktop.shut_down();
    fs::write(folder.path().join("replays/000009-blocks-dig-0000.json"), "torn").unwrap();
    let mut cabinet = open(2, Some(&folder), true);
    lose_blocks(&mut cabinet, "ultra");
    assert_eq!(cabinet.world.data.person(), Person::Guest);
    turn_to(&mut cabinet, Page::Recent);
    assert_eq!(read(&mut cabinet, &["Marathon", "Ultra", "This replay"]), ["Ultra"]);
}

#[test]
fn a_replay_that_runs_out_while_nothing_moves_is_drawn_as_stopped() {
    let mut arcade = open(1, None, false);
    let (game, mode) = look_up("words", None).unwrap();
    arcade.play(game, mode);
    (0..30).for_each(|_| drop(arcade.tick(&[])));
    arcade.show_replay(Ok(replay_of(&arcade)));
    let mut last_drawn = Vec::new();
    for _ in 0..40 {
        if arcade.tick(&[]).changed {
            last_drawn = read(&mut arcade, &["Again"]);
        }
    }
    assert_eq!(last_drawn, ["Again"]);
}

#[test]
fn a_monkey_reaches_every_page_and_a_replay_and_finds_its_way_out() {
    let folder = TempDir::new().unwrap();
    let (mut arcade, mut input, mut seen) = (well_used(&folder), RandomInput::new(1, &[]), BTreeSet::new());
    for page in Page::ALL.into_iter().cycle().take(60) {
        turn_to(&mut arcade, page);
        for _ in 0..60 {
            arcade.checked_tick(&input.next(true, KeySet::Desktop)).unwrap();
            seen.insert(arcade.screen_name());
        }
        arcade.draw(&mut Frame::default().canvas());
        arcade.find_way_out().unwrap();
    }
    assert!(seen.is_superset(&["scores", "statistics", "recent", "replay"].into()), "{seen:?}");
}
