//! Missing files, and a disk that refuses writes for a while.

use std::{
    fs, thread,
    time::{Duration, Instant},
};

use serde::{Deserialize, Serialize};

use super::support::{Folder, MARKS, Marks, mark, read};
use crate::store::{Document, backlog::MAX_SPARE};

/// The limit only stops a failing test from hanging.
fn wait_until(mut is_so: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_so() {
        assert!(start.elapsed() < Duration::from_secs(120));
        thread::sleep(Duration::from_millis(20));
    }
}

#[test]
fn a_missing_file_is_listed_and_comes_back_from_its_copy() {
    let folder = Folder::new();
    mark(&folder.open(), MARKS, 1);
    fs::remove_file(folder.path(MARKS)).unwrap();
    let store = folder.open();
    assert_eq!(store.list("scores"), [MARKS].map(std::path::PathBuf::from));
    assert_eq!((read(&store, MARKS), folder.marks(MARKS)), (Some(vec![1]), vec![1]));
    assert_eq!(store.take_notices(), ["scores/marks.json is missing, so its last good copy is in use"]);

    fs::remove_file(folder.path(MARKS)).unwrap();
    mark(&store, MARKS, 2);
    assert_eq!(folder.marks("scores/marks.json.bak"), [1, 2]);
}

#[test]
fn a_removed_file_stays_away() {
    let folder = Folder::new();
    let store = folder.open();
    mark(&store, MARKS, 1);
    store.remove::<Marks>(MARKS.into());
    store.flush();
    assert!(read(&store, MARKS).is_none() && store.take_notices().is_empty());
}

#[test]
fn the_copy_of_a_newer_releases_file_is_not_overwritten() {
    let (folder, newer) = (Folder::new(), r#"{"format":"marks","version":9}"#);
    folder.write("scores/marks.json.bak", newer);
    let store = folder.open();
    mark(&store, MARKS, 1);
    assert!(store.take_notices()[0].contains("newer"));
    assert_eq!(folder.text("scores/marks.json.bak"), newer);
}

#[test]
fn waiting_writes_are_made_by_themselves_and_the_player_is_told_each_time() {
    let folder = Folder::new();
    let store = folder.open();
    for round in 1..=2 {
        let (blocked, name) = (round.to_string(), format!("{round}/marks.json"));
        folder.write(&blocked, "in the way");
        mark(&store, &name, 1);
        mark(&store, &name, 2);
        assert!(matches!(&store.take_notices()[..], [only] if only.starts_with("Saving has failed")));
        fs::remove_file(folder.path(&blocked)).unwrap();
        wait_until(|| store.take_notices() == ["Saving works again"]);
        assert_eq!(folder.marks(&name), [1, 2]);
    }
}

#[test]
fn a_copy_that_could_not_be_written_is_made_later() {
    let folder = Folder::new();
    fs::create_dir_all(folder.path("scores/marks.json.bak")).unwrap();
    folder.write(MARKS, crate::store::encode(&Marks::default()).unwrap());
    let store = folder.open();
    mark(&store, MARKS, 1);
    fs::remove_dir(folder.path("scores/marks.json.bak")).unwrap();
    wait_until(|| folder.path("scores/marks.json.bak").exists());
    assert_eq!([folder.marks(MARKS), folder.marks("scores/marks.json.bak")], [[1], [1]]);
}

#[test]
fn changes_keep_their_order_when_the_disk_recovers_between_two() {
    let folder = Folder::new();
    let store = folder.open();
    folder.write("scores", "in the way");
    mark(&store, MARKS, 1);
    let in_the_way = folder.path("scores");
    let lock = fs::File::open(folder.path(".lock")).unwrap();
    lock.lock().unwrap();
    // The writer wakes for this and waits for the lock, so it takes what follows together.
    store.log(String::new());
    store.edit("other.json".into(), move |_: &mut Marks| fs::remove_file(&in_the_way).unwrap());
    store.edit(MARKS.into(), |file: &mut Marks| file.marks.push(2));
    drop(lock);
    store.flush();
    store.flush();
    assert_eq!(folder.marks(MARKS), [1, 2]);
}

#[test]
fn only_the_oldest_replays_are_given_up_however_much_waits() {
    #[derive(Serialize, Deserialize)]
    struct Replay;
    impl Document for Replay {
        const FORMAT: &'static str = "replay";
        const BACKED_UP: bool = false;
    }
    let folder = Folder::new();
    let store = folder.open();
    folder.write("scores", "in the way");
    let rounds = MAX_SPARE as u32 + 2;
    for round in 0..rounds {
        store.edit(MARKS.into(), move |file: &mut Marks| file.marks.push(round));
        store.put(format!("scores/replays/{round:03}.json").into(), Replay);
    }
    store.flush();
    fs::remove_file(folder.path("scores")).unwrap();
    store.flush();
    store.flush();
    assert_eq!(folder.marks(MARKS), Vec::from_iter(0..rounds));
    let replays = folder.names("scores/replays");
    assert_eq!((replays.len(), replays[0].as_str()), (MAX_SPARE, "002.json"));
}
