//! The practice room from the command line, and by script.

use pentacade::Console;

use crate::support::{golden, pentacade, run};

#[test]
fn a_bad_fumen_is_refused_with_its_cause_before_a_window_opens() {
    let huge = format!("v115@{}", "vhAAgH".repeat(5000));
    for (game, fumen, cause) in [
        ("blocks", "hello", "there is no fumen in it"),
        ("blocks", "v115@9gil", "cut short on page 1"),
        ("blocks", "v115@vhBRgHAgH", "page 1 of the fumen has blocks outside its field"),
        ("blocks", &huge, "longer than 16000 bytes"),
        ("words", "v115@vhAAgH", "only the practice mode of blocks"),
    ] {
        let ran = pentacade(&["play", game, "--fumen", fumen], "");
        assert!(ran.code == 2 && ran.stderr.contains(cause), "{}", ran.stderr);
    }
}

#[test]
fn golden_frames_of_the_room_and_its_editor() {
    let mut console = Console::new(1);
    run(&mut console, "play blocks practice; key Space; key KeyH; wait 60");
    golden(&mut console, "blocks/practice");
    run(&mut console, "key KeyE; down Enter; key ArrowRight; key ArrowRight; up Enter; wait 2");
    golden(&mut console, "blocks/practice-editor");
}
