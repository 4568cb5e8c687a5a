//! A cabinet, worked by nothing but what is wired to it.

use super::rig::{Area, Desktop, LOBBY_SIGN, Pads, Process, eventually, shows};
use crate::support::pentacade;

/// Parts of screens that look the same whenever they show.
const ATTRACT_BAR: Area = [0, 346, 100, 14];
const PAUSE_MENU: Area = [240, 128, 160, 104];
const GAME_OVER_RIM: Area = [128, 289, 384, 6];

/// How one kind of pad gives each control, in the rig's language.
struct Wiring {
    kind: &'static str,
    up: &'static str,
    confirm: &'static str,
    back: &'static str,
    start: &'static str,
    coin: &'static str,
}

const STICK_UP: &str = "stick 0 0 -1; wait 60; stick 0 0 0; wait 60";
const XBOX: Wiring = Wiring {
    kind: "xbox",
    up: "tap 0 up",
    confirm: "tap 0 south",
    back: "tap 0 east",
    start: "tap 0 start",
    coin: "tap 0 select",
};
const ENCODER: Wiring = Wiring {
    kind: "encoder",
    up: STICK_UP,
    confirm: "tap 0 b3",
    back: "tap 0 b1",
    start: "tap 0 b10",
    coin: "tap 0 b9",
};

fn coin_to_attract(wiring: &Wiring, set_up: impl FnOnce(&Desktop, &mut Pads)) {
    let Some(desktop) = Desktop::start("1280x720") else { return };
    desktop.write_settings("[cabinet]\ncoins_per_credit = 2\nattract_seconds = 10\n");
    let expected = |script| desktop.expected("--seed 1 --kiosk", script);
    let (attract, paused) = (expected("wait 1800"), expected("play blocks; pad 0 start"));
    let priced = crate::kiosk::cabinet("coins_per_credit = 1");
    let options = format!("--seed 1 --kiosk --data-dir {}", priced.path().display());
    let game_over = desktop.expected(&options, "key Digit5; play blocks; pad 0 up; wait 3900");
    let mut pads = desktop.pads("--kiosk --presenter software");
    pads.run(&format!("plug 0 {}; start", wiring.kind));
    desktop.await_window();
    pads.run("wait 1000");
    set_up(&desktop, &mut pads);

    let Wiring { up, confirm, back, start, coin, .. } = wiring;
    // On a busy machine two quick taps reach one tick, where they look like a bouncing switch.
    pads.run(&format!("{coin}; wait 1000; {coin}"));
    eventually("two coins are a credit", || desktop.stored("cabinet.json")["credits"] == 1);
    pads.run(&format!("{start}; {confirm}; {confirm}"));
    eventually("the credit is spent", || desktop.stored("cabinet.json")["credits_spent"] == 1);

    pads.run(&format!("wait 2000; {up}; unplug 0"));
    desktop.await_picture("the pause menu", "root", &paused, PAUSE_MENU);
    pads.run(&format!("plug 0 {}; wait 1000; {start}", wiring.kind));
    let entry = || desktop.stored("scores/blocks.json")["tables"]["arcade"][0].clone();
    // The first loss is forgiven. After the second, "Continue?" counts down.
    (0..30).for_each(|_| pads.run(&format!("{up}; wait 300")));
    eventually("the game is over", || {
        pads.run(&format!("{up}; wait 200"));
        entry().is_object()
    });
    desktop.await_picture("the end of the run", "root", &game_over, GAME_OVER_RIM);
    pads.run("wait 1000");
    pads.run(&[*confirm; 5].join(";"));
    eventually("the initials are stored", || entry()["initials"] == "AAA");
    pads.run(&format!("wait 1000; {back}; {back}"));
    desktop.await_picture("attract mode", "root", &attract, ATTRACT_BAR);
    pads.finish();
}

#[test]
fn an_xbox_pad_alone_goes_from_coin_to_attract() {
    coin_to_attract(&XBOX, |_, _| {});
}

#[test]
fn an_unknown_encoder_that_the_operator_has_set_up_goes_from_coin_to_attract() {
    coin_to_attract(&ENCODER, |desktop, pads| {
        let lobby = desktop.expected("--seed 1 --kiosk", "");
        desktop.await_picture("the lobby", "root", &lobby, LOBBY_SIGN);
        desktop.keys("F2");
        eventually("the operator's menu covers the lobby", || !shows(&desktop.screenshot("root"), &lobby, LOBBY_SIGN));
        pads.run("down 0 b5; wait 3000; up 0 b5; wait 100");
        for direction in ["0 -1", "0 1", "-1 0", "1 0"] {
            pads.run(&format!("stick 0 {direction}; wait 100; stick 0 0 0; wait 100"));
        }
        pads.run(&[ENCODER.confirm, ENCODER.back, ENCODER.start, ENCODER.coin, "tap 0 b2; tap 0 b4"].join(";"));
        pads.run(&["down 0 b3; wait 1800; up 0 b3; wait 100"; 2].join(";"));
        eventually("the layout is stored", || {
            let profile = desktop.stored("profile.json");
            profile["bindings"]["layouts"]
                .as_object()
                .and_then(|layouts| layouts.values().next()?.as_array().map(Vec::len))
                == Some(10)
        });
        assert!(desktop.stored("profile.json")["bindings"]["layouts"].to_string().contains("select"));
        pads.run(ENCODER.back);
    });
}

#[test]
fn no_key_leaves_the_kiosk() {
    let Some(desktop) = Desktop::start("1280x720") else { return };
    let lobby = desktop.expected("--seed 1", "");
    let mut game = desktop.launch(&mut desktop.program("--kiosk --mute --presenter software"));
    desktop.await_picture("the lobby, fullscreen", "root", &lobby, LOBBY_SIGN);
    desktop.keys("Escape Tab Return F11 alt+Return F12 alt+F4 Escape Return 5");
    eventually("the coin is counted", || desktop.stored("cabinet.json")["coins"] == 1);
    desktop.await_picture("the lobby, once the coin's notice has left its sign", "root", &lobby, LOBBY_SIGN);
    assert!(game.is_running());
    assert!(!desktop.data().join("screenshots").exists());
}

#[test]
fn the_kiosk_runs_under_wayland_on_both_presenters() {
    let Some(desktop) = Desktop::start("1280x720") else { return };
    let _compositor = desktop.weston();
    let odd_tile: usize =
        pentacade(&["shades", "deal", "--seed", "5"], "").stdout.split_whitespace().nth(4).unwrap().parse().unwrap();
    let moves = [["", "Right"][odd_tile % 2], ["", "Down"][odd_tile / 2]].join(" ");
    let script = format!(
        "play shades zen; {} key ControlLeft",
        moves.split_whitespace().map(|key| format!("key Arrow{key};")).collect::<String>()
    );
    let (first, second) =
        (desktop.expected("--seed 5 --kiosk", "play shades zen"), desktop.expected("--seed 5 --kiosk", &script));
    for presenter in ["software", "pixels"] {
        let mut program =
            desktop.program(&format!("play shades --mode zen --seed 5 --kiosk --mute --presenter {presenter}"));
        let game = Process(program.env_remove("DISPLAY").env("WAYLAND_DISPLAY", "arcade").spawn().unwrap());
        desktop.await_picture("the first stage", "root", &first, [140, 0, 360, 344]);
        desktop.keys(&format!("{moves} Control_L"));
        desktop.await_picture("the second stage", "root", &second, [140, 0, 360, 344]);
        assert_eq!(game.terminate(), "");
    }
}
