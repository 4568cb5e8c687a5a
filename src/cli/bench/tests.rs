//! The arithmetic of the report, on made-up timings.

use super::{
    report::{Report, Storage, Timing},
    scene::Kind,
};

fn breaches(draws: &[f64], ticks: &[f64]) -> Vec<String> {
    Report { frame_copy_us: 10.0, scenes: vec![Timing::of("scene".into(), draws, ticks)] }.breaches()
}

#[test]
fn one_slow_tick_among_many_breaks_the_limit() {
    let ticks = |slowest| [vec![50.0; 1799], vec![slowest]].concat();
    assert_eq!(breaches(&[80.0], &ticks(4000.0)), [""; 0]);
    assert_eq!(breaches(&[80.0], &ticks(4001.0)), ["scene has a tick of 4001 µs, over 4000"]);
}

#[test]
fn drawing_is_held_to_its_limit_at_the_99th_percentile() {
    let draws = |slow| [vec![80.0; 1800 - slow], vec![81.0; slow]].concat();
    assert_eq!(breaches(&draws(18), &[50.0]), [""; 0]);
    assert_eq!(breaches(&draws(19), &[50.0]), ["scene draws in 8.1 frame copies, over 8"]);
}

#[test]
fn a_seek_may_take_a_frame() {
    let seek = |us| Timing { kind: Kind::Seeking, ..Timing::of(format!("{us}"), &[80.0], &[us]) };
    let report = Report { frame_copy_us: 10.0, scenes: vec![seek(16_000.0), seek(16_001.0)] };
    assert_eq!(report.breaches(), ["16001 has a tick of 16001 µs, over 16000"]);
}

#[test]
fn saving_is_held_to_limits_on_what_it_writes_and_on_memory() {
    let saving = |written_bytes_a_minute, memory_bytes| Timing {
        storage: Some(Storage { written_bytes_a_minute, memory_bytes }),
        ..Timing::of("scene".into(), &[80.0], &[50.0])
    };
    let scenes = vec![saving(2_000_000, 50_000_000), saving(2_010_000, 50_100_000)];
    assert_eq!(
        Report { frame_copy_us: 10.0, scenes }.breaches(),
        ["scene writes 2.01 MB a minute, over 2", "scene needs 50.1 MB of memory, over 50"]
    );
}

#[test]
fn a_launch_is_held_to_a_tenth_of_a_second() {
    let launch = |us| Timing { launch_us: Some(us), ..Timing::of("scene".into(), &[80.0], &[50.0]) };
    let report = Report { frame_copy_us: 10.0, scenes: vec![launch(100_000.0), launch(100_100.0)] };
    assert_eq!(report.breaches(), ["scene launches in 100.1 ms, over 100"]);
}
