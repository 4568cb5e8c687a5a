//! The arithmetic of the report, on made-up timings.

use super::report::{Report, Timing};

fn breaches(draws: &[f64], ticks: &[f64]) -> Vec<String> {
    Report { frame_copy_us: 10.0, scenes: vec![Timing::of("scene".into(), draws, ticks)] }.breaches()
}

#[test]
fn one_slow_tick_among_many_breaks_the_limit() {
    let ticks = |slowest| [vec![50.0; 1799], vec![slowest]].concat();
    assert_eq!(breaches(&[100.0], &ticks(4000.0)), [""; 0]);
    assert_eq!(breaches(&[100.0], &ticks(4001.0)), ["scene has a tick of 4001 µs, over 4000"]);
}

#[test]
fn drawing_is_held_to_its_limit_at_the_99th_percentile() {
    let draws = |slow| [vec![100.0; 1800 - slow], vec![210.0; slow]].concat();
    assert_eq!(breaches(&draws(18), &[50.0]), [""; 0]);
    assert_eq!(breaches(&draws(19), &[50.0]), ["scene draws in 21.0 frame copies, over 20"]);
}
