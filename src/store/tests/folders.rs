//! Players' folders, and several running copies.

use std::{
    fs::{self, File},
    io::{Seek, Write},
    path::Path,
};

use super::{
    settings_text::{ECHO, VOLUME},
    support::{Folder, MARKS, Marks, mark, read},
};
use crate::store::{Folders, SettingsFile, Store};

#[test]
fn a_folder_is_never_moved_over_another() {
    let folder = Folder::new();
    let (store, other) = (folder.open(), folder.open());
    for round in 1..=2 {
        store.make_folder("players/2".into());
        store.flush();
        folder.write("players/notes.txt", "");
        assert_eq!(other.folders("players"), ["2"]);
        mark(&store, "players/2/profile.json", round);
        for copy in [&store, &other] {
            copy.move_folder("players/2".into(), "removed/2".into());
            copy.flush();
        }
    }
    assert_eq!(store.folders("removed"), ["2", "2-2"]);
    assert_eq!([folder.marks("removed/2/profile.json"), folder.marks("removed/2-2/profile.json")], [[1], [2]]);
    assert!(other.take_notices().is_empty());
}

#[test]
fn each_settings_file_keeps_its_own_values_and_names_its_own_mistakes() {
    let folder = Folder::new();
    let files = [SettingsFile::Machine, SettingsFile::In("players/2".into())];
    folder.write("settings.toml", "version = 1\n[sound]\necho = 3\n");
    folder.write("players/2/settings.toml", "version = 1\n[sound]\necho = 3\n");
    let store = folder.open();
    let lock = File::create(folder.path(".lock")).unwrap();
    lock.lock().unwrap();
    files.iter().zip([1, 2]).for_each(|(file, value)| store.write_setting(file, &[VOLUME], VOLUME, value));
    drop(lock);
    store.flush();
    assert_eq!(files.map(|file| store.read_settings(&file, &[VOLUME, ECHO]).get(&VOLUME)), [1, 2]);
    let named: Vec<_> =
        store.take_notices().iter().map(|notice| notice.split(':').next().unwrap().to_owned()).collect();
    assert_eq!(named, ["settings.toml line 3", "players/2/settings.toml line 3"]);
}

#[test]
fn rereading_shows_another_copys_work_unless_either_is_busy() {
    let folder = Folder::new();
    let (store, other) = (folder.open(), folder.open());
    let reread = || store.reread::<Marks>(Path::new(MARKS)).map(|file| file.marks);
    store.flush();
    mark(&other, MARKS, 1);
    assert_eq!(reread(), Some(vec![1]));

    let lock = File::open(folder.path(".lock")).unwrap();
    lock.lock().unwrap();
    assert_eq!(reread(), None);
    lock.unlock().unwrap();

    folder.write("blocked", "");
    mark(&store, "blocked/marks.json", 1);
    assert_eq!(reread(), None);
    fs::remove_file(folder.path("blocked")).unwrap();
    store.flush();
    assert_eq!(reread(), Some(vec![1]));
}

#[test]
fn a_store_opened_to_read_uses_the_copy_and_changes_nothing() {
    let folder = Folder::new();
    mark(&folder.open(), MARKS, 1);
    folder.write(MARKS, "torn");
    fs::remove_file(folder.path(".lock")).unwrap();
    for root in ["", "nowhere"] {
        let store = Store::open_to_read(Folders::under(&folder.path(root)));
        let expected = root.is_empty().then(|| vec![1]);
        assert_eq!(read(&store, MARKS), expected);
        store.read_settings(&SettingsFile::Machine, &[VOLUME]);
        mark(&store, MARKS, 2);
    }
    assert_eq!((folder.names(""), folder.text(MARKS)), (vec!["scores".into()], "torn".into()));
    assert_eq!(folder.names("scores"), ["marks.json", "marks.json.bak"]);
}

#[test]
fn what_a_kill_left_half_written_is_swept_from_every_folder() {
    let folder = Folder::new();
    let left = [
        ".settings.toml.bak.a1B2c3",
        "players/2/.settings.toml.a1B2c3",
        "players/2/saves/.words-hard.json.a1B2c3",
        "before-upgrade/scores/.words.v2.json.a1B2c3",
    ];
    left.iter().chain(&["players/2/.notes.txt.a1B2c3"]).for_each(|name| folder.write(name, ""));
    folder.open().flush();
    assert!(left.iter().all(|name| !folder.path(name).exists()));
    assert!(folder.path("players/2/.notes.txt.a1B2c3").exists());
}

/// Windows refuses to lock a file that is open only to append, and such a file cannot be written over.
#[test]
fn a_lock_is_open_to_write_and_not_to_append() {
    let folder = Folder::new();
    let mut lock = folder.open().lock_players().unwrap();
    for byte in [b"a", b"b"] {
        lock.rewind().and_then(|()| lock.write_all(byte)).unwrap();
    }
    drop(lock);
    assert_eq!(folder.text(".players-lock"), "b");
}
