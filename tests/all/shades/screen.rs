//! The game on the console: its controls, and the pixels that it shows.

use std::ops::Range;

use pentacade::{
    Console,
    rules::{
        Rules,
        shades::{Shade, Shades},
    },
};

use crate::support::{golden, project, run};

const WIDTH: usize = 640;
const BOARD_X: Range<usize> = 158..482;
const BOARD_Y: Range<usize> = 10..334;

pub fn start(mode: &str) -> Console {
    let mut console = Console::new(1);
    run(&mut console, &format!("play shades {mode}; wait 1"));
    console
}

pub fn rules(console: &mut Console) -> Shades {
    serde_json::from_value(run(console, "")["rules"].clone()).unwrap()
}

/// The pixels of the board that have exactly this colour, row by row.
pub fn pixels_of(console: &mut Console, Shade([red, green, blue]): Shade) -> Vec<(usize, usize)> {
    let (frame, colour) = (console.frame(), u32::from_be_bytes([0, red, green, blue]));
    BOARD_Y.flat_map(|y| BOARD_X.map(move |x| (x, y))).filter(|(x, y)| frame[y * WIDTH + x] == colour).collect()
}

fn click_on(console: &mut Console, shade: Shade) {
    let pixels = pixels_of(console, shade);
    let (x, y) = pixels[0];
    run(console, &format!("click {x} {y}"));
}

pub fn find(console: &mut Console) {
    let odd = rules(console).stage().odd;
    click_on(console, odd);
}

fn miss(console: &mut Console) {
    let base = rules(console).stage().base;
    click_on(console, base);
}

pub fn at_stage(mode: &str, number: usize) -> Console {
    let mut console = start(mode);
    (1..number).for_each(|_| find(&mut console));
    console
}

/// Checks that the board is whole, equal, flat squares, with the odd one where the rules have it.
pub fn assert_tiles_are_untouched(console: &mut Console) {
    let game = rules(console);
    let (stage, side) = (game.stage(), game.side());
    let (odd, base) = (pixels_of(console, stage.odd), pixels_of(console, stage.base));
    let mut all = [odd.as_slice(), &base].concat();
    all.sort_by_key(|&(x, y)| (y, x));
    let (size, (left, top)) = (odd.len().isqrt(), all[0]);
    let pitch = all[size].0 - left;
    let square = |tile: usize| {
        (0..size * size).map(move |at| (left + tile % side * pitch + at % size, top + tile / side * pitch + at / size))
    };
    let mut expected: Vec<_> = (0..side * side).flat_map(square).collect();
    expected.sort_by_key(|&(x, y)| (y, x));
    assert!(all == expected && square(stage.tile).eq(odd), "stage {}", game.stage_number());
    assert!(size >= 8 && pitch > size);
}

#[test]
fn nothing_touches_a_tile_on_any_stage_and_clicking_the_odd_ones_wins() {
    let mut console = start("classic");
    for _ in 0..60 {
        assert_tiles_are_untouched(&mut console);
        miss(&mut console);
        run(&mut console, "key ArrowUp; wait 4");
        assert_tiles_are_untouched(&mut console);
        find(&mut console);
    }
    let state = run(&mut console, "wait 300");
    assert_eq!((&state["screen"], &state["score"]), (&"result".into(), &(12 * 1830 * 1830).into()));
}

#[test]
fn a_click_in_a_gap_or_on_the_wall_costs_nothing() {
    let mut console = start("zen");
    run(&mut console, "click 320 90; click 240 172; click 159 11; click 20 300");
    let game = rules(&mut console);
    assert_eq!((game.stage_number(), game.lives()), (1, Some(3)));
}

#[test]
fn pausing_hides_the_board_stops_the_clock_and_moves_the_odd_tile() {
    let mut console = at_stage("classic", 9);
    let before = rules(&mut console);
    run(&mut console, "key Escape; wait 600");
    let hidden = console.frame().to_vec();
    run(&mut console, "key Escape");
    let after = rules(&mut console);
    assert_ne!(after.stage().tile, before.stage().tile);
    assert_eq!(after.seconds_left(), Some(15));
    assert_tiles_are_untouched(&mut console);
    run(&mut console, "key Escape; wait 600");
    let on_board = |frame: &[u32]| BOARD_Y.flat_map(|y| frame[y * WIDTH..][BOARD_X].to_vec()).collect::<Vec<_>>();
    assert!(on_board(console.frame()) == on_board(&hidden), "the pause screen depends on where the odd tile is");
}

#[test]
fn a_save_resumes_with_its_stage_and_the_odd_tile_elsewhere() {
    let folder = tempfile::tempdir().unwrap();
    let mut console = Console::with_data_dir(1, folder.path());
    run(&mut console, "play shades; wait 1");
    (0..4).for_each(|_| find(&mut console));
    run(&mut console, "wait 130; key Escape");
    let saved = rules(&mut console);
    drop(console);
    let mut console = Console::with_data_dir(2, folder.path());
    run(&mut console, "resume shades");
    assert_eq!(rules(&mut console), saved);
    run(&mut console, "key Enter");
    assert_ne!(rules(&mut console).stage().tile, saved.stage().tile);
}

/// The column and row of the cursor on the 31×31 grid, from the first pixel of its white ring.
fn cursor(console: &mut Console) -> (usize, usize) {
    let (x, y) = pixels_of(console, Shade([0xF4, 0xF3, 0xFF]))[0];
    ((x - BOARD_X.start) / 10, (y - BOARD_Y.start) / 10)
}

#[test]
fn a_held_stick_reaches_the_farthest_tile_in_under_three_seconds_one_axis_at_a_time() {
    let mut console = at_stage("zen", 60);
    run(&mut console, "click 168 20");
    let mut ticks = 0;
    // From the corner, the way to column and row 16 is to wrap: 15 steps each, the most that any tile needs.
    for (direction, goal) in [("left", (16, 0)), ("up", (16, 16))] {
        run(&mut console, &format!("pad 0 {direction} down"));
        while ticks < 180 && cursor(&mut console) != goal {
            run(&mut console, "wait 1");
            ticks += 1;
        }
        run(&mut console, &format!("pad 0 {direction} up; wait 1"));
        ticks += 1;
    }
    assert_eq!((cursor(&mut console), ticks), ((16, 16), 126));
}

#[test]
fn a_stick_and_one_button_play_to_the_result() {
    let mut console = start("classic");
    // The cursor starts on the first tile, and stays there when stage 2 brings the same grid.
    let mut at = 0;
    for _ in 0..2 {
        let tile = rules(&mut console).stage().tile;
        let across = if tile % 2 == at % 2 { "" } else { "pad 0 left" };
        let down = if tile / 2 == at / 2 { "" } else { "pad 0 down" };
        run(&mut console, &format!("{across}; {down}; pad 0 south"));
        at = tile;
    }
    assert_eq!(run(&mut console, "pad 0 start")["screen"], "paused");
    let state = run(&mut console, "pad 0 east; wait 1200");
    assert_eq!((&state["screen"], &state["score"]), (&"result".into(), &(15 + 8 * 15).into()));
}

#[test]
fn the_manuals_picture_is_a_game_in_progress() {
    let mut console = Console::new(1);
    run(&mut console, &std::fs::read_to_string(project().join("docs/pictures/shades.script")).unwrap());
    let game = rules(&mut console);
    assert_eq!((game.stage_number(), game.outcome()), (12, None));
}

#[test]
fn play_looks_as_it_should() {
    let mut console = at_stage("zen", 14);
    run(&mut console, "wait 60");
    miss(&mut console);
    run(&mut console, "key ArrowRight; key ArrowRight; key ArrowDown");
    golden(&mut console, "shades/zen-miss");
    let mut console = at_stage("classic", 60);
    run(&mut console, "key ArrowLeft; wait 960");
    golden(&mut console, "shades/time-up");
}

#[test]
fn a_double_click_on_the_odd_tile_is_no_miss_on_the_next_stage() {
    for (pause, misses) in [(4, 0), (20, 1)] {
        let moves_on = |seed| {
            let mut console = Console::new(seed);
            run(&mut console, "play shades zen; wait 1");
            let game = rules(&mut console);
            (game.stages()[0].tile != game.stages()[1].tile).then_some((console, game.stage().odd))
        };
        let (mut console, odd) = (1..).find_map(moves_on).unwrap();
        let (x, y) = pixels_of(&mut console, odd)[2000];
        let state = run(&mut console, &format!("click {x} {y}; wait {pause}; click {x} {y}"));
        assert_eq!((rules(&mut console).stage_number(), &state["rules"]["current"]["misses"]), (2, &misses.into()));
    }
}
