//! A cabinet that takes coins, by script and by eye.

use std::{fs, path::Path};

use crate::{
    kiosk::{cabinet, field},
    support::{guess_by_stick, project, read_png, read_stored},
};

const PRICED: &str = "coins_per_credit = 1";
/// Two coins, and Start until Words' countdown is over.
const INTO_WORDS: &str = "key Digit5; key Digit5; key ArrowRight; key Digit1; wait 20; key Digit1; wait 100;";

/// Compares the screen after `script` with `tests/golden/cabinet/NAME.png`. `BLESS=1` writes it instead.
fn golden(name: &str, script: &str) {
    let (folder, expected) = (cabinet(PRICED), project().join(format!("tests/golden/cabinet/{name}.png")));
    let actual = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("cabinet-{name}.png"));
    field(folder.path(), "screen", &format!("{script}; shot {}", actual.display()));
    if std::env::var_os("BLESS").is_some() {
        fs::copy(&actual, &expected).unwrap();
    }
    assert!(read_png(&actual) == read_png(&expected), "{} differs from {}", actual.display(), expected.display());
}

#[test]
fn golden_screens_of_a_credit() {
    let guess = format!("{INTO_WORDS} {} wait 200", guess_by_stick("glass"));
    golden("menu", "key Digit5; wait 200; key Digit1; wait 60");
    golden("words-run", &guess);
    golden("challenge", &format!("{INTO_WORDS} key Digit2; wait 30"));
    golden("continue", "key Digit5; play blocks; key ArrowUp; wait 3700");
    golden("game-over", "key Digit5; play blocks; key ArrowUp; wait 4300");
}

#[test]
fn a_coin_and_start_again_and_again_reach_a_game_and_stay_in_it() {
    let script = format!("wait 2000; key Digit5; {} wait 60 ?", "wait 60; key Digit1;".repeat(3));
    assert_eq!(field(cabinet(PRICED).path(), "screen", &script), "play");
}

#[test]
fn in_free_play_start_passes_over_the_offer_of_a_tutorial() {
    let script = format!("{} key Digit1; key Digit1; wait 200 ?", "key ArrowRight;".repeat(3));
    assert_eq!(field(cabinet("").path(), "mode", &script), "campaign");
}

#[test]
fn a_pointer_alone_buys_a_game_continues_it_and_ends_it() {
    let script = "key Digit5; key Digit5; click 196 170; wait 20; click 530 316; wait 4400 ? click 260 190 ? wait 4400; click 380 190 ?";
    assert_eq!(field(cabinet(PRICED).path(), "screen", script), "continue play lobby");
}

#[test]
fn continues_and_challenges_are_in_the_books() {
    let folder = cabinet(PRICED);
    let script = format!("{INTO_WORDS} wait 4300 ? key Digit1 ? key Digit6; key Digit2 ? key Digit1; wait 30 ?");
    assert_eq!(field(folder.path(), "screen", &script), "continue play challenge play");
    let books = read_stored(&folder.path().join("cabinet.json"));
    assert_eq!(["credits_spent", "continues", "challenges", "credits"].map(|name| books[name].clone()), [3, 1, 1, 0]);
}
