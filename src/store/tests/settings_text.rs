use crate::{
    settings::{Choice, Kind, Setting},
    store::{
        Fault,
        settings_text::{SettingsText, parse},
    },
    text::console::{OFF, ON},
};

pub const VOLUME: Setting = Setting { id: "sound.music", label: ON, help: ON, kind: Kind::range(0, 10), default: 7 };
pub const ECHO: Setting = Setting { id: "sound.echo", kind: Kind::Toggle { help_when_off: ON }, default: 0, ..VOLUME };
const ROOM: Setting = Setting {
    id: "sound.room",
    kind: Kind::Choice(&[Choice::new("hall", ON), Choice::new("cave", OFF)]),
    default: 0,
    ..VOLUME
};

#[test]
fn each_kind_of_mistake_names_its_line_and_costs_nothing_else() {
    for mistake in
        ["music = 11", "music = loud", "music = \"3", "music = [3", "music = 2.5", "muzic = 3", "music", "echo = false"]
    {
        let text = format!("\u{feff}[sound]\r\necho = true\r\n{mistake}\r\nroom = \"CAVE\"\r\n");
        let (settings, problems) = parse(text.as_bytes(), &[VOLUME, ECHO, ROOM]).unwrap();
        assert_eq!([VOLUME, ECHO, ROOM].map(|setting| settings.get(&setting)), [7, 1, 1], "{mistake}");
        assert!(matches!(&problems[..], [only] if only.starts_with("line 3: ")), "{mistake}: {problems:?}");
    }
}

#[test]
fn a_number_may_have_leading_zeros_or_quotes() {
    for (spelling, value) in [("003", 3), ("00", 0), ("\"03\"", 3)] {
        let (settings, problems) = parse(format!("[sound]\nmusic = {spelling}").as_bytes(), &[VOLUME]).unwrap();
        assert_eq!((settings.get(&VOLUME), problems.len()), (value, 0), "{spelling}");
    }
}

#[test]
fn a_choice_that_is_a_number_needs_no_quotes() {
    const TURN: Setting =
        Setting { id: "sound.turn", kind: Kind::Choice(&[Choice::new("0", ON), Choice::new("90", OFF)]), ..ROOM };
    let (settings, problems) = parse(b"[sound]\nturn = 90", &[TURN]).unwrap();
    assert_eq!((settings.get(&TURN), problems.len()), (1, 0));
}

#[test]
fn a_change_keeps_comments_and_everything_else() {
    let before = "# mine\nversion = 1\n[sound]\n# for the neighbours\nmusic  = 3 # quiet\necho = 12\nfuture = 1\n";
    let mut text = SettingsText::read(before.as_bytes()).unwrap();
    text.set(&VOLUME, 5);
    assert_eq!(text.to_string(), before.replace("= 3", "= 5"));
}

#[test]
fn a_newer_file_is_refused() {
    assert!(matches!(SettingsText::read(b"version = 2"), Err(Fault::Newer(2))));
}

#[test]
fn a_choice_is_stored_by_its_id_and_not_by_its_label() {
    let mut text = SettingsText::default();
    text.set(&ROOM, 1);
    assert!(text.to_string().contains("Takes one of \"hall\", \"cave\".\nroom = \"cave\"\n"), "{text}");
}
