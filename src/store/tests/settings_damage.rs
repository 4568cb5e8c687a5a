//! Telling damage to a settings file from a person's edits.

use std::fs;

use super::{
    settings_text::{ECHO, VOLUME},
    support::Folder,
};
use crate::{
    settings::{Kind, Setting},
    store::{
        SettingsFile,
        cut_short::is_cut_short,
        settings_text::{END_MARK, SettingsText},
    },
};

const PIN: Setting = Setting { id: "cabinet.pin", kind: Kind::range(-1, 9999), default: -1, ..VOLUME };
const KNOWN: [Setting; 3] = [VOLUME, ECHO, PIN];
const FILE: &str = "settings.toml";

/// A file as we write it, with a PIN as its last setting.
fn ours() -> String {
    SettingsText::with_defaults(&KNOWN).to_string().replace("pin = -1", "pin = 1234")
}

/// The volume and the PIN at a launch, and what the player is told.
fn launch(folder: &Folder) -> ([i32; 2], Vec<String>) {
    let store = folder.open();
    let settings = store.read_settings(&SettingsFile::Machine, &KNOWN);
    store.flush();
    ([VOLUME, PIN].map(|setting| settings.get(&setting)), store.take_notices())
}

/// A folder that was launched with `before` in its file, which now holds `after`.
fn changed(before: impl AsRef<[u8]>, after: impl AsRef<[u8]>) -> Folder {
    let folder = Folder::new();
    folder.write(FILE, before);
    assert_eq!(launch(&folder).1, [""; 0]);
    folder.write(FILE, after);
    folder
}

#[test]
fn a_cut_at_any_byte_that_loses_a_setting_is_seen_in_any_encoding() {
    let encodings: [fn(&str) -> Vec<u8>; 3] = [
        |text| text.into(),
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    let text = ours().replace("[sound]", "[sound] # Zoë’s");
    for encode in encodings {
        let (whole, last_setting) = (encode(&text), encode(text.split_inclusive("1234").next().unwrap()).len());
        for length in 0..last_setting {
            assert!(is_cut_short(&whole[..length], &whole), "{length} of {}", whole.len());
        }
    }
}

#[test]
fn a_cut_is_seen_in_a_file_that_was_edited_since_its_copy() {
    let edited = ours().replace("music = 7", "# quiet\nmusic=2");
    for length in 0..edited.find("pin =").unwrap() {
        assert!(is_cut_short(&edited.as_bytes()[..length], ours().as_bytes()), "{length}");
    }
}

#[test]
fn a_persons_own_file_is_seen_to_be_cut_unless_just_its_last_line_is_gone() {
    let own = "[cabinet]\npin = 1234\n[sound]\nmusic = 30\n";
    let unseen: Vec<_> = (0..own.len()).map(|length| &own[..length]).collect();
    let unseen: Vec<_> = unseen.into_iter().filter(|cut| !is_cut_short(cut.as_bytes(), own.as_bytes())).collect();
    assert_eq!(unseen, ["[cabinet]\npin = 1234\n[sound]", "[cabinet]\npin = 1234\n[sound]\n", own.trim_end()]);
}

#[test]
fn each_kind_of_damage_is_set_aside_and_the_copy_used() {
    let whole = ours();
    let half = &whole.as_bytes()[..whole.find("[cabinet]").unwrap()];
    let filled = [0, b' ', b'\n', 0xFF].map(|filling| [half, &[filling; 90]].concat());
    let others = [b"".as_slice(), b" \r\n\t\n", b"\xEF\xBB\xBF", b"\xEF", &[0; 512], &[0xFF; 512], b"garbage\n", half];
    for damage in filled.iter().map(Vec::as_slice).chain(others) {
        let folder = changed(&whole, damage);
        let (values, notices) = launch(&folder);
        assert!(values == [7, 1234] && notices.len() == 1, "{damage:?}: {notices:?}");
        assert!(notices[0].starts_with("settings.toml is damaged, so its last good copy is in use"));
        assert_eq!(fs::read(folder.path("settings.toml.damaged-1")).unwrap(), damage);
        assert_eq!((folder.text(FILE), launch(&folder).1), (whole.clone(), vec![]));
    }
}

#[test]
fn a_deliberate_edit_is_obeyed_in_silence_and_is_what_later_damage_falls_back_on() {
    let (ours, own) = (ours(), "[sound]\nmusic = 10\n[cabinet]\npin = 1234\n");
    let (before_cabinet, unmarked) = (ours.split("[cabinet]").next().unwrap(), ours.split(END_MARK).next().unwrap());
    let edits = [
        (ours.as_str(), ours.replace("pin = 1234\n", ""), [7, -1]),
        (&ours, ours.replace("1234", "123"), [7, 123]),
        (&ours, ours.replace("pin = 1234", "pin\u{a0}=\u{a0}0123"), [7, 123]),
        (&ours, ours.replace("music = 7", "music = 2").replace('\n', "\r\n"), [2, 1234]),
        (&ours, unmarked.trim_end().into(), [7, 1234]),
        (&ours, format!("{before_cabinet}{END_MARK}\n"), [7, -1]),
        (&ours, own.into(), [10, 1234]),
        (&ours, "version = 1\n".into(), [7, -1]),
        (&ours, ours.replace('\n', "\n# "), [7, -1]),
        (unmarked, unmarked.replace("[cabinet]", "#[cabinet]").replace("pin =", "#pin ="), [7, -1]),
        (unmarked, unmarked.replace("pin = 1234\n", ""), [7, -1]),
        (&format!("{ours}[other]\n[tables]\n"), ours.clone(), [7, 1234]),
        (own, own.replace("pin = 1234\n", ""), [10, -1]),
        (own, "[sound]\nmusic = 1\n".into(), [1, -1]),
        (own.trim_end(), own.replace("1234\n", "12"), [10, 12]),
    ];
    for (before, after, values) in edits {
        let folder = changed(before, &after);
        assert_eq!((launch(&folder), folder.text(FILE)), ((values, vec![]), after.clone()), "{after}");
        folder.write(FILE, "");
        assert_eq!(launch(&folder).0, values, "{after}");
    }
}

#[test]
fn a_setting_that_we_add_to_a_persons_file_is_followed_by_the_end_mark() {
    let mut text = SettingsText::read(b"version = 1\n[sound]\nmusic = 3").unwrap();
    text.set(&PIN, 1234);
    text.set(&ECHO, 1);
    let text = text.to_string();
    assert!(text.matches(END_MARK).count() == 1 && text.lines().last().unwrap().starts_with(END_MARK), "{text}");
}

#[test]
fn damage_with_no_copy_is_still_told() {
    let cut = ours().replace("music = 7", "music = 2").split("[cabinet]").next().unwrap().to_owned();
    for (damage, volume, told) in [("", 7, "it is empty"), (&cut, 2, "ends early")] {
        let folder = Folder::new();
        folder.write(FILE, damage);
        let (values, notices) = launch(&folder);
        assert!(values == [volume, -1] && notices.len() == 1 && notices[0].contains(told), "{notices:?}");
    }
}

#[cfg(unix)]
#[test]
fn a_file_that_could_not_be_put_back_at_once_is_put_back_later() {
    let folder = changed(ours(), "");
    fs::remove_file(folder.path(FILE)).unwrap();
    std::os::unix::fs::symlink("blocked/mine.toml", folder.path(FILE)).unwrap();
    folder.write("blocked", "in the way");
    let store = folder.open();
    assert_eq!(store.read_settings(&SettingsFile::Machine, &KNOWN).get(&PIN), 1234);
    store.flush();
    fs::remove_file(folder.path("blocked")).unwrap();
    store.flush();
    assert_eq!(folder.text(FILE), ours());
}

#[test]
fn a_mistake_costs_no_setting_that_the_copy_has_however_often_the_file_is_then_written() {
    for (right, wrong) in [("[cabinet]", "[cabinet"), ("1234", "12345"), ("pin =", "pinn ="), ("1234", "\"1234")] {
        let folder = changed(ours(), ours().replace(right, wrong));
        let notices = launch(&folder).1;
        assert!(notices.last().unwrap().ends_with("copy gives: cabinet.pin"), "{notices:?}");
        for volume in [3, 4] {
            let store = folder.open();
            store.write_setting(&SettingsFile::Machine, &KNOWN, VOLUME, volume);
            drop(store);
            assert_eq!(launch(&folder).0, [volume, 1234], "{wrong}");
        }
    }
}

#[test]
fn a_mistake_that_costs_nothing_does_not_hold_the_copy_back() {
    let folder = changed(ours(), ours().replace("pin = 1234", "colour = 1\npin = 77"));
    assert_eq!(launch(&folder).0, [7, 77]);
    folder.write(FILE, "");
    assert_eq!(launch(&folder).0, [7, 77]);
}

#[test]
fn a_file_that_cannot_be_read_is_left_alone_and_its_copy_used() {
    let folder = changed(ours(), "");
    fs::remove_file(folder.path(FILE)).unwrap();
    fs::create_dir(folder.path(FILE)).unwrap();
    let told = "settings.toml cannot be read, so its last good copy is in use: it is not a file";
    assert_eq!(launch(&folder), ([7, 1234], vec![told.into()]));
    assert!(folder.path(FILE).is_dir());
}
