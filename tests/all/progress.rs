//! Top tens, statistics, recent games and stepping through a replay, by each device alone.

use pentacade::Console;
use tempfile::TempDir;

use crate::{
    command_line::quick_game,
    support::{golden, run},
};

const TOP_TEN: &str = "key ArrowDown; key Enter;";

/// A console at the lobby, on which Ada has finished so many games of Blocks.
fn after_games(folder: &TempDir, games: usize) -> Console {
    let mut console = Console::with_data_dir(1, folder.path());
    run(&mut console, &format!("player Ada; {}", format!("{} key Escape;", quick_game()).repeat(games)));
    console
}

/// The picture above the bar, once its animations are over.
fn stage(console: &mut Console) -> Vec<u32> {
    run(console, "wait 150");
    console.frame()[..640 * 344].to_vec()
}

#[test]
fn each_page_matches_its_golden_frame() {
    let folder = TempDir::new().unwrap();
    let mut console = after_games(&folder, 7);
    for (name, screen, script) in [
        ("top-ten", "scores", format!("{TOP_TEN} key ArrowDown; key ArrowDown")),
        ("statistics", "statistics", "key ArrowUp; key ArrowUp; key ArrowUp; key ArrowRight".into()),
        ("recent", "recent", "key ArrowRight; key ArrowDown; key ArrowDown; key ArrowDown".into()),
        ("stepped", "replay", "key Enter; key Enter; key ArrowUp; wait 150".into()),
        ("invitation", "recent", "key Escape; key ArrowUp; key ArrowUp; key ArrowRight".into()),
    ] {
        assert_eq!(run(&mut console, &format!("{script}; wait 10"))["screen"], screen);
        golden(&mut console, &format!("progress/{name}"));
    }
}

#[test]
fn each_device_alone_turns_the_pages_opens_a_recent_game_and_steps_it_both_ways() {
    // To the top ten, statistics, recent games and a replay; then stop, on, back and out.
    let by_stick = |[up, down, left, right, confirm, back]: [&str; 6]| {
        let (first_row, top_ten) = (format!("{down}; {down}; {down}; {confirm}"), format!("{down}; {confirm}"));
        [
            top_ten,
            format!("{up}; {right}"),
            right.into(),
            first_row,
            confirm.into(),
            right.into(),
            left.into(),
            back.into(),
        ]
    };
    let clicks = ["140 329", "320 15", "444 15", "300 117", "320 150", "170 352", "90 352", "615 352"];
    let ways = [
        by_stick(["key ArrowUp", "key ArrowDown", "key ArrowLeft", "key ArrowRight", "key Enter", "key Escape"]),
        by_stick(["pad 0 up", "pad 0 down", "pad 0 left", "pad 0 right", "pad 0 south", "pad 0 east"]),
        clicks.map(|at| format!("click {at}")),
    ];
    let second_moves = ways.map(|[top_ten, statistics, recent, watch, stop, on, back, leave]| {
        let folder = TempDir::new().unwrap();
        let console = &mut after_games(&folder, 1);
        for (step, screen) in [(top_ten, "scores"), (statistics, "statistics"), (recent, "recent"), (watch, "replay")] {
            assert_eq!(run(console, &step)["screen"], screen, "{step}");
        }
        run(console, &format!("{stop}; {back}; {back}; {on}; {on}"));
        let second = stage(console);
        run(console, &on);
        assert!(stage(console) != second, "{on}");
        run(console, &back);
        assert!(stage(console) == second, "{back}");
        assert_eq!(run(console, &leave)["screen"], "recent");
        // The corner's way to the review differs by device.
        second[640 * 32..].to_vec()
    });
    assert!(second_moves.iter().all(|second| *second == second_moves[0]));
}

#[test]
fn an_empty_page_starts_a_game_and_leaving_that_comes_back_to_its_score() {
    let mut console = Console::new(1);
    let started = run(&mut console, &format!("{TOP_TEN} key ArrowDown; key ArrowDown; key Enter; wait 5"));
    assert_eq!([&started["screen"], &started["mode"]], ["play", "marathon"]);
    let lose = format!("wait 200; {} wait 400; key Escape", "key Space; wait 20;".repeat(12));
    assert_eq!(run(&mut console, &lose)["screen"], "scores");
}
