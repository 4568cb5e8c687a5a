//! Quitting a game and continuing it gives nothing that a pause would not.

use pentacade::Console;
use serde_json::Value;
use tempfile::TempDir;

use crate::support::run;

const PAUSE: &str = "key Escape; wait 20";
const GO_ON: &str = "key Enter; wait 20";

/// A console that has played `script` and paused, and another that has then been closed and has continued it.
fn paused_and_continued(game: &str, script: &str) -> (TempDir, [Console; 2]) {
    let (folder, script) = (TempDir::new().unwrap(), format!("play {game}; {script}; {PAUSE}"));
    let mut paused = Console::new(1);
    run(&mut paused, &script);
    run(&mut Console::with_data_dir(1, folder.path()), &script);
    let mut continued = Console::with_data_dir(1, folder.path());
    run(&mut continued, &format!("resume {}", game.split(' ').next().unwrap()));
    (folder, [paused, continued])
}

/// The pixels above the bar of controls.
fn stage(console: &mut Console) -> Vec<u32> {
    console.frame()[..640 * 344].to_vec()
}

#[test]
fn a_continued_game_is_hidden_from_its_first_frame_as_a_paused_one_is() {
    for (game, script) in [
        ("blocks", "key Space; wait 200"),
        ("words", "type crane; key Enter; wait 300"),
        ("sudoku", "wait 70"),
        ("moon", "wait 200"),
        ("shades", "wait 100"),
    ] {
        let (_folder, [_, mut continued]) = paused_and_continued(game, script);
        let mut paused = Console::new(1);
        // The first frame of a pause. A key is let go in a tick of its own, in which the menu would rise.
        run(&mut paused, &format!("play {game}; {script}; down Escape"));
        run(&mut continued, "wait 1");
        assert!(stage(&mut paused) == stage(&mut continued), "{game}");
    }
}

#[test]
fn continuing_earns_no_look_at_the_field_that_a_second_pause_would_not() {
    let played = "key Space; wait 400";
    let (_folder, mut consoles) = paused_and_continued("blocks sprint", &format!("{played}; {PAUSE}; {GO_ON}"));
    let [paused, continued] = consoles.each_mut().map(|console| {
        run(console, GO_ON);
        stage(console)
    });
    let mut rested = Console::new(1);
    run(&mut rested, &format!("play blocks sprint; {played}; {PAUSE}; {GO_ON}"));
    assert!(continued == paused && continued != stage(&mut rested));
}

#[test]
fn continuing_moves_the_odd_tile_as_a_pause_does() {
    let (_folder, mut consoles) = paused_and_continued("shades", "wait 100");
    let tile = |state: Value| state["rules"]["stages"][0]["tile"].clone();
    let before = tile(run(&mut consoles[1], ""));
    let [paused, continued] = consoles.each_mut().map(|console| tile(run(console, GO_ON)));
    assert!(continued == paused && continued != before);
}

#[test]
fn quitting_again_and_again_does_not_hold_the_bot_up() {
    let pieces_after = |interruption: &str| {
        let mut console = Console::new(1);
        let script = format!("{interruption}; key Enter; wait 130;").repeat(15);
        let state = run(&mut console, &format!("play blocks cpu; wait 5; {script}"));
        state["rules"]["players"][1]["figures"]["pieces"].as_u64().unwrap()
    };
    let paused = pieces_after("key Escape");
    assert!(paused > 3 && pieces_after("resume blocks") >= paused, "{paused}");
}

#[test]
fn a_kill_sets_no_clock_back_by_three_seconds() {
    let clocks = [("blocks", "/ticks"), ("words", "/ticks"), ("sudoku", "/ticks"), ("shades", "/current/ticks")];
    for (game, clock) in clocks {
        let folder = TempDir::new().unwrap();
        let read = |state: Value| state["rules"].pointer(clock).unwrap().as_u64().unwrap();
        // The worst moment is the last before a save, and one of these is near it however often saves come.
        for ticks in [239, 359, 599] {
            let mut console = Console::with_data_dir(1, folder.path());
            let shown = read(run(&mut console, &format!("play {game}; wait {ticks}")));
            // Dropping it would save.
            std::mem::forget(console);
            let kept = read(run(&mut Console::with_data_dir(1, folder.path()), &format!("resume {game}")));
            assert!(shown == ticks && shown - kept < 180, "{game}: {kept} of {shown}");
        }
    }
}
