//! The copy that is kept of a file of an older version.

use std::fs;

use super::support::{Folder, MARKS, Marks, mark, read, version_1};

const KEPT: &str = "before-upgrade/scores/marks.v1.json";

#[test]
fn an_older_file_is_kept_byte_for_byte_when_it_is_first_replaced_or_removed() {
    let folder = Folder::new();
    folder.write(MARKS, version_1(&[1]));
    let store = folder.open();
    assert!(read(&store, MARKS) == Some(vec![1]) && !folder.path("before-upgrade").exists());
    mark(&store, MARKS, 2);
    mark(&store, MARKS, 3);
    assert_eq!((folder.text(KEPT), folder.marks(MARKS)), (version_1(&[1]), vec![1, 2, 3]));

    folder.write(MARKS, version_1(&[9]));
    store.remove::<Marks>(MARKS.into());
    store.flush();
    assert_eq!(folder.names("before-upgrade/scores"), ["marks.v1-2.json", "marks.v1.json"]);
    assert_eq!(folder.text(KEPT), version_1(&[1]));
    assert!(folder.names("scores").is_empty() && store.take_notices().is_empty());
}

#[test]
fn a_kill_after_the_copy_and_before_the_upgrade_makes_no_second_copy() {
    let folder = Folder::new();
    [MARKS, KEPT].iter().for_each(|name| folder.write(name, version_1(&[1])));
    mark(&folder.open(), MARKS, 2);
    assert_eq!(folder.names("before-upgrade/scores"), ["marks.v1.json"]);
}

#[test]
fn the_upgrade_waits_until_the_copy_is_safe() {
    let folder = Folder::new();
    folder.write(MARKS, version_1(&[1]));
    folder.write("before-upgrade", "in the way");
    let store = folder.open();
    mark(&store, MARKS, 2);
    assert_eq!(folder.text(MARKS), version_1(&[1]));
    fs::remove_file(folder.path("before-upgrade")).unwrap();
    store.flush();
    assert_eq!((folder.text(KEPT), folder.marks(MARKS)), (version_1(&[1]), vec![1, 2]));
}
