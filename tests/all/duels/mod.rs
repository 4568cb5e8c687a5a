//! The duels of Sudoku and Words through the whole console, with each kind of controller.

mod sudoku;
mod words;

use std::path::Path;

use pentacade::Console;
use serde_json::Value;
use tempfile::TempDir;

use crate::support::{golden, pentacade, run};

const COUNTDOWN: &str = "wait 95";

/// How a seat pushes its stick and presses its buttons.
#[derive(Clone, Copy)]
enum Stick {
    Pad(u8),
    /// The keys of up, down, left, right, South and East.
    Keys([&'static str; 6]),
}

const LEFT_HALF: Stick = Stick::Keys(["KeyW", "KeyS", "KeyA", "KeyD", "KeyV", "KeyC"]);
const RIGHT_HALF: Stick = Stick::Keys(["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "KeyL", "KeyK"]);
const FIRST_PANEL: Stick = Stick::Keys(["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "ControlLeft", "AltLeft"]);
const SECOND_PANEL: Stick = Stick::Keys(["KeyR", "KeyF", "KeyD", "KeyG", "KeyA", "KeyS"]);

/// Each way for two people to sit down: whether it is on a cabinet, the presses that seat them, and their sticks.
const SEATINGS: [(bool, &str, [Stick; 2]); 3] = [
    (false, "pad 0 south; pad 1 south", [Stick::Pad(0), Stick::Pad(1)]),
    (false, "key Enter; key KeyV; key KeyV; key KeyL", [LEFT_HALF, RIGHT_HALF]),
    (true, "key ControlLeft; key KeyA", [FIRST_PANEL, SECOND_PANEL]),
];

impl Stick {
    /// The script for `presses`, such as `"up up south"`.
    fn press(self, presses: &str) -> String {
        let line = |press: &str| match self {
            Self::Pad(number) => format!("pad {number} {press};"),
            Self::Keys(keys) => {
                let index = ["up", "down", "left", "right", "south", "east"].iter().position(|&name| name == press);
                format!("key {};", keys[index.unwrap()])
            }
        };
        presses.split_whitespace().map(line).collect()
    }
}

/// The state after `script`, on a new desktop or a new cabinet with two credits.
fn state_after(is_cabinet: bool, script: &str) -> Value {
    let (options, coins) = if is_cabinet { (&["--kiosk"][..], "key Digit5; key Digit6;") } else { (&[][..], "") };
    state_in(TempDir::new().unwrap().path(), options, &format!("{coins}{script}"))
}

fn state_in(folder: &Path, options: &[&str], script: &str) -> Value {
    let args = [&["script", "-", "--seed", "1", "--data-dir", folder.to_str().unwrap()], options].concat();
    let ran = pentacade(&args, format!("{script};state").replace(';', "\n"));
    assert_eq!((ran.code, ran.stderr.as_str()), (0, ""));
    serde_json::from_str(ran.stdout.lines().last().unwrap()).unwrap()
}

/// Plays the bot that the join screen offers with a stick, two buttons and Start: from the lobby, by `way_in`, to a win. The program is
/// closed between the `halves` of the play, and the replay that is left must verify.
fn win_by_stick_across_a_restart(way_in: &str, halves: impl Fn(&Value) -> [String; 2]) {
    let (folder, pad) = (TempDir::new().unwrap(), Stick::Pad(0));
    let start = format!("{} wait 200;", pad.press(way_in).replace(';', "; wait 30;"));
    let dealt = state_after(false, &start);
    assert_eq!((&dealt["mode"], &dealt["seats"][1]["bot"]), (&"duel".into(), &"casual".into()));
    let [first, second] = halves(&dealt);
    let left = state_in(folder.path(), &[], &format!("{start}{first} pad 0 start"));

    let resume = format!("resume {};", dealt["game"].as_str().unwrap());
    assert_eq!(state_in(folder.path(), &[], &resume)["rules"], left["rules"]);
    let ended =
        state_in(folder.path(), &[], &format!("{resume} {} {COUNTDOWN}; {second} wait 500", pad.press("south")));
    assert_eq!((&ended["screen"], &ended["seats"][0]["wins"]), (&"result".into(), &1.into()));

    let replay = std::fs::read_dir(folder.path().join("replays")).unwrap().next().unwrap().unwrap().path();
    let verified = pentacade(&["replay", replay.to_str().unwrap(), "--verify"], "");
    assert_eq!((verified.code, verified.stderr.as_str()), (0, ""));
}

#[test]
fn help_opens_on_the_duels_own_page() {
    for game in ["sudoku", "words"] {
        let mut console = Console::new(1);
        let script =
            format!("play {game} duel person,rookie; pad 0 start; {} wait 10", Stick::Pad(0).press("down down south"));
        assert_eq!(run(&mut console, &script)["screen"], "help");
        golden(&mut console, &format!("{game}/duel-help"));
    }
}
