//! The console's own screens.

use pentacade::Console;

use crate::{
    command_line::quick_game,
    support::{golden, run},
};

/// Opens one of the buttons under the cabinets.
fn lobby_button(index: usize) -> String {
    format!("key ArrowDown; {} key Enter;", "key ArrowRight;".repeat(index))
}

fn screens(console: &mut Console, steps: &[&str]) -> String {
    steps.iter().map(|step| run(console, step)["screen"].as_str().unwrap().to_owned()).collect::<Vec<_>>().join(" ")
}

#[test]
fn each_screen_matches_its_golden_frame() {
    let signed = format!("{} key Enter; type ada; key Enter;", quick_game());
    for (name, script) in [
        ("lobby", "key ArrowRight; wait 600".to_owned()),
        (
            "menu",
            format!(
                "{signed} play blocks sprint; key Escape; key ArrowUp; key Enter; key Enter; key ArrowRight; wait 20"
            ),
        ),
        ("paused", "play blocks; key Escape".into()),
        ("help", "play blocks; pad 0 start; pad 0 down; pad 0 down; pad 0 south; pad 0 left".into()),
        ("result", signed.clone()),
        ("initials", format!("{} key Enter; type ad", quick_game())),
        ("replay", format!("{signed} key ArrowRight; key ArrowRight; key Enter; wait 100")),
        ("settings", lobby_button(2)),
        ("credits", lobby_button(3)),
    ] {
        let mut console = Console::new(1);
        assert_eq!(run(&mut console, &format!("{script}; wait 10"))["screen"], name);
        golden(&mut console, &format!("console/{name}"));
    }
}

#[test]
fn keys_a_stick_or_a_pointer_alone_go_from_the_lobby_into_a_game_and_out() {
    let ways = [
        ["key Enter", "key Enter", "key Enter", "key Escape", "key ArrowUp; key Enter", "key Escape"],
        ["pad 0 south", "pad 0 south", "pad 0 south", "pad 0 start", "pad 0 up; pad 0 south", "pad 0 east"],
        ["click 70 170", "click 112 150", "click 534 318", "click 615 352", "click 320 222", "click 615 352"],
    ];
    for way in ways {
        assert_eq!(screens(&mut Console::new(1), &way), "menu options play paused menu lobby", "{way:?}");
    }
}

#[test]
fn starting_anew_over_a_save_asks_first_and_continue_resumes_it_paused() {
    let mut console = Console::new(1);
    let left = run(&mut console, "play sudoku; wait 100; key Escape")["rules"].take();
    let open_menu = "key ArrowUp; key Enter; key ArrowRight; key ArrowRight; key Enter";
    assert_eq!(
        screens(&mut console, &[open_menu, "key ArrowRight; key Enter; key Enter", "key Escape"]),
        "menu confirm menu"
    );
    let resumed = run(&mut console, "key Enter");
    assert_eq!((&resumed["screen"], &resumed["rules"]), (&"paused".into(), &left));
}

#[test]
fn the_seed_of_an_earlier_daily_deals_it_again_as_practice() {
    let [today, other_seed, earlier] =
        [1, 2, 20_251_231].map(|seed| run(&mut Console::new(seed), "play shades daily")["rules"].take());
    assert_eq!(today, other_seed);
    assert_eq!(today["stages"], run(&mut Console::new(20_260_101), "play shades")["rules"]["stages"]);
    assert_eq!(earlier["stages"], run(&mut Console::new(20_251_231), "play shades")["rules"]["stages"]);
}

#[test]
fn late_presses_do_not_run_through_the_result() {
    let mut console = Console::new(1);
    assert_eq!(
        screens(
            &mut console,
            &["play shades; wait 935; key Enter", "key Enter; wait 20; key Enter", "wait 30; key Enter; wait 60"]
        ),
        "result result play"
    );
}

#[test]
fn a_replay_pauses_seeks_and_changes_speed() {
    let frame_after = |script: &str| {
        let mut console = Console::new(1);
        run(&mut console, &format!("{} key ArrowLeft; key Enter; {script}", quick_game()));
        // The field alone: the bar shows the speed.
        console.frame()[..640 * 340].to_vec()
    };
    assert!(frame_after("wait 50; key Enter; wait 99") == frame_after("wait 50; key Enter"));
    assert!(frame_after("wait 50; key Enter") != frame_after("wait 100; key Enter"));
    assert!(frame_after("key Enter; click 300 342") == frame_after("wait 200; key Enter; click 300 342"));
    assert!(
        frame_after("key ArrowUp; key ArrowLeft; wait 48; key Enter")
            == frame_after("key ArrowLeft; wait 98; key Enter")
    );
}

#[test]
fn a_rebound_key_works_and_the_old_one_does_not() {
    let mut console = Console::new(1);
    let controls = format!("{} {} key Enter; key Enter;", lobby_button(2), "key ArrowDown;".repeat(9));
    let rebind_confirm = format!("{controls} {} key Enter", "key ArrowDown;".repeat(4));
    let steps = [&rebind_confirm, "key KeyJ", "key Escape; key Escape; key Escape; key Enter", "key KeyJ"];
    assert_eq!(screens(&mut console, &steps), "capture controls lobby settings");
}
