//! Symbolic links and permissions.

use std::{
    fs::{self, Permissions},
    os::unix::fs::{PermissionsExt, symlink},
};

use super::support::{Folder, MARKS, Marks, mark, read};

const TARGET: &str = "elsewhere/deep/mine.json";

/// Its marks are at the end of a relative link and then an absolute one, where there is no file yet.
fn linked() -> Folder {
    let folder = Folder::new();
    fs::create_dir(folder.path("scores")).unwrap();
    symlink("../hop", folder.path(MARKS)).unwrap();
    symlink(folder.path(TARGET), folder.path("hop")).unwrap();
    folder
}

fn mode(folder: &Folder, name: &str) -> u32 {
    fs::metadata(folder.path(name)).unwrap().permissions().mode() & 0o777
}

#[test]
fn a_link_stays_and_its_target_keeps_its_mode_through_changes_and_damage() {
    let folder = linked();
    let store = folder.open();
    mark(&store, MARKS, 1);
    fs::set_permissions(folder.path(TARGET), Permissions::from_mode(0o600)).unwrap();
    mark(&store, MARKS, 2);
    assert!(store.take_notices().is_empty());
    folder.write(TARGET, "torn");
    mark(&store, MARKS, 3);
    fs::remove_file(folder.path(TARGET)).unwrap();
    mark(&store, MARKS, 4);

    assert!(folder.path(MARKS).is_symlink() && folder.path("hop").is_symlink());
    assert_eq!(folder.marks(TARGET), [1, 2, 3, 4]);
    assert_eq!([mode(&folder, TARGET), mode(&folder, "scores/marks.json.bak")], [0o600; 2]);
    assert_eq!(folder.text("elsewhere/deep/mine.json.damaged-1"), "torn");
}

#[test]
fn removing_a_linked_file_takes_only_the_link() {
    let folder = linked();
    let store = folder.open();
    mark(&store, MARKS, 1);
    store.remove::<Marks>(MARKS.into());
    store.flush();
    assert_eq!((read(&store, MARKS), folder.marks(TARGET)), (None, vec![1]));
}

#[test]
fn a_link_to_itself_or_to_what_is_not_a_file_is_left_alone() {
    for target in ["marks.json", "../socket", ".."] {
        let folder = Folder::new();
        let _socket = std::os::unix::net::UnixListener::bind(folder.path("socket")).unwrap();
        fs::create_dir(folder.path("scores")).unwrap();
        symlink(target, folder.path(MARKS)).unwrap();
        let store = folder.open();
        mark(&store, MARKS, 1);
        assert!(store.take_notices()[0].contains("is left as it is"), "{target}");
        assert_eq!(folder.names(""), [".lock", "scores", "socket"]);
        assert!(folder.names("scores") == ["marks.json"] && folder.path(MARKS).is_symlink());
    }
}
