//! Dropped files, and the log.

use tempfile::TempDir;

use super::support::{open, replay_of};
use crate::{
    arcade::game_list::GAMES,
    input::menu,
    store::{self, Folders, Store},
};

#[test]
fn the_log_is_bounded() {
    let folder = TempDir::new().unwrap();
    let store = Store::open(Folders::under(folder.path()));
    (0..1000).for_each(|_| store.log("x".repeat(1000)));
    store.flush();
    let bytes: u64 =
        std::fs::read_dir(folder.path()).unwrap().map(|file| file.unwrap().metadata().unwrap().len()).sum();
    assert!((100_000..270_000).contains(&bytes), "{bytes}");
}

#[test]
fn a_dropped_file_is_watched_played_or_refused() {
    let mut arcade = open(1, None, false);
    arcade.play(GAMES[0], &GAMES[0].info().modes[0]);
    let replay = store::encode(&replay_of(&arcade)).unwrap();
    arcade.open_file("a.json", &replay);
    assert_eq!(arcade.screen_name(), "replay");
    arcade.hold(menu::BACK, 1).unwrap();
    assert_eq!(arcade.screen_name(), "paused");

    arcade.open_file("notes.txt", b"1 2 3");
    assert!(arcade.tick(&[]).problems[0].starts_with("notes.txt: "));
    let puzzle = b"53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    arcade.open_file("puzzle.txt", puzzle);
    assert_eq!((arcade.screen_name(), arcade.session().unwrap().mode().id), ("play", "custom"));
    arcade.open_file("puzzle.txt", puzzle);
    assert_eq!(arcade.screen_name(), "confirm");
}
