//! The eye game on the console, played by what its pixels show.

use pentacade::{
    Console,
    rules::shades::{Shade, Vision},
};

use super::gallery::{TO_GALLERY, TO_MENU, stored_collection};
use crate::support::{golden, run};

fn middle_of(tile: usize) -> (usize, usize) {
    (200 + 80 * (tile % 4), 52 + 80 * (tile / 4))
}

/// Picks the odd tile if `vision` sees more than `threshold` in it, and otherwise its neighbour.
fn answer(console: &mut Console, vision: Vision, threshold: f64) {
    let frame = console.frame();
    let shades = Vec::from_iter((0..16).map(middle_of).map(|(x, y)| {
        let [_, channels @ ..] = frame[y * 640 + x].to_be_bytes();
        Shade(channels)
    }));
    let is_alone = |&tile: &usize| shades.iter().filter(|&&shade| shade == shades[tile]).count() == 1;
    let odd = (0..16).find(is_alone).expect("one tile differs");
    let is_seen = vision.difference(shades[odd], shades[odd ^ 1]) > threshold;
    let (x, y) = middle_of(if is_seen { odd } else { odd ^ 1 });
    run(console, &format!("click {x} {y}; wait 14"));
}

fn sit(console: &mut Console, vision: Vision, threshold: f64) {
    run(console, "play shades eye; wait 1");
    (0..90).for_each(|_| answer(console, vision, threshold));
    assert_eq!(run(console, "wait 400")["screen"], "result");
}

#[test]
fn each_sitting_draws_its_wheel_and_joins_the_history() {
    let folder = tempfile::tempdir().unwrap();
    let mut console = Console::with_data_dir(1, folder.path());
    sit(&mut console, Vision::Typical, 2.0);
    let sharpness = run(&mut console, "")["score"].as_u64().unwrap();
    assert!((42..=58).contains(&sharpness), "a threshold of 2 is a sharpness of 50, not {sharpness}");
    sit(&mut console, Vision::Deutan, 1.2);
    golden(&mut console, "shades/eye-result");
    run(&mut console, "key ArrowRight; key Enter; wait 30");
    golden(&mut console, "shades/eye-wheel");
    drop(console);
    assert_eq!(stored_collection(folder.path())["readings"].as_array().unwrap().len(), 2);

    let mut console = Console::with_data_dir(2, folder.path());
    run(&mut console, &format!("{TO_MENU}; {TO_GALLERY}; key ArrowLeft; wait 1"));
    golden(&mut console, "shades/eye-history");
    assert_eq!(run(&mut console, "key Enter; wait 60")["mode"], "eye");
}

#[test]
fn a_double_click_answers_one_board_and_a_pause_hides_it() {
    let mut console = Console::new(1);
    let state = run(&mut console, "play shades eye; wait 1; click 200 52; wait 4; click 200 52; wait 20");
    assert_eq!(state["rules"]["answers"].as_array().unwrap().len(), 1);
    (0..30).for_each(|_| answer(&mut console, Vision::Typical, 3.0));
    run(&mut console, "key ArrowDown; wait 1");
    golden(&mut console, "shades/eye");
    let base: Shade =
        serde_json::from_value(run(&mut console, "key Escape; wait 30")["rules"]["board"]["base"].clone()).unwrap();
    assert!(super::screen::pixels_of(&mut console, base).is_empty());
}
