//! Every key of the released `settings.toml`, with every way to spell its values.

use std::fs;

use tempfile::TempDir;

use crate::support::pentacade;

const TOGGLES: &[&str] = &[
    "display.fullscreen",
    "display.scanlines",
    "display.reduced_motion",
    "controls.rumble",
    "blocks.buffer",
    "blocks.carry",
    "blocks.recharge",
    "blocks.half_turn",
    "blocks.ghost",
    "words.high_contrast",
    "sudoku.relaxed",
    "sudoku.highlights",
    "sudoku.timer",
    "moon.preview",
    "cabinet.attract_sound",
    "cabinet.offer_blocks",
    "cabinet.offer_words",
    "cabinet.offer_sudoku",
    "cabinet.offer_moon",
    "cabinet.offer_shades",
];

/// Each with its least and its greatest value.
const NUMBERS: &[(&str, i32, i32)] = &[
    ("sound.music", 0, 100),
    ("sound.effects", 0, 100),
    ("display.window_width", 640, 16384),
    ("display.window_height", 360, 16384),
    ("blocks.repeat_delay", 1, 30),
    ("blocks.repeat_rate", 0, 10),
    ("blocks.soft_drop_speed", 0, 60),
    ("blocks.level", 1, 15),
    ("words.length", 3, 8),
    ("moon.level", 1, 10),
    ("cabinet.coins_per_credit", 0, 20),
    ("cabinet.volume", 0, 100),
    ("cabinet.attract_seconds", 10, 600),
    ("cabinet.abandon_seconds", 30, 1800),
    ("cabinet.dim_minutes", 1, 120),
    ("cabinet.overscan_percent", 0, 15),
    ("cabinet.pin", -1, 9999),
];

const CHOICES: &[(&str, &str)] = &[
    ("display.colour_vision", "typical,protan,deutan,tritan"),
    ("blocks.strength", "rookie,casual,skilled,expert,master"),
    ("words.keyboard", "qwerty,azerty,qwertz,dvorak,colemak,abc"),
    ("moon.board", "new,window,halo,rowan,twins,wheel,moth,isles,crown,whale,milky way"),
    ("cabinet.rotation", "0,90,180,270"),
];

/// Each key, with the values that it took, as TOML.
fn spellings() -> Vec<(&'static str, Vec<String>)> {
    let toggles = TOGGLES.iter().map(|&key| (key, vec!["true".into(), "false".into()]));
    let numbers = NUMBERS.iter().map(|&(key, least, most)| {
        (key, vec![least.to_string(), most.to_string(), format!("\"{most}\""), format!("0{most}")])
    });
    let choices = CHOICES.iter().map(|&(key, names)| {
        let spell = |name: &str| {
            let other = if name.parse::<u32>().is_ok() { name.into() } else { format!("\" {}\"", name.to_uppercase()) };
            [format!("\"{name}\""), other]
        };
        (key, names.split(',').flat_map(spell).collect())
    });
    toggles.chain(numbers).chain(choices).collect()
}

/// What the program says of a settings file as it starts.
fn problems(settings: &str) -> String {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("settings.toml"), format!("version = 1\n{settings}")).unwrap();
    let ran = pentacade(&["--data-dir", folder.path().to_str().unwrap(), "script", "-"], "wait 1");
    assert_eq!(ran.code, 0, "{}", ran.stderr);
    ran.stderr
}

#[test]
fn every_key_takes_every_released_spelling() {
    let spellings = spellings();
    for turn in 0..spellings.iter().map(|(_, values)| values.len()).max().unwrap() {
        let lines: Vec<_> =
            spellings.iter().map(|(key, values)| format!("{key} = {}", values[turn % values.len()])).collect();
        assert_eq!(problems(&lines.join("\n")), "", "{lines:#?}");
    }
}

#[test]
fn every_key_is_read_and_a_bad_value_is_named() {
    let lines: Vec<_> = spellings().iter().map(|(key, _)| format!("{key} = \"nonsense\"")).collect();
    let problems = problems(&lines.join("\n"));
    for (key, _) in spellings() {
        assert!(problems.contains(&format!("`{key}` takes ")), "{key}: {problems}");
    }
}
