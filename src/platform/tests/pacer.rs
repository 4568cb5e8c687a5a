//! Ticks against the display's refreshes.

use std::time::{Duration, Instant};

use crate::{
    platform::pacer::{PERIOD, Pacer},
    rules::Rng,
};

/// Ten minutes on a display: the ticks that each refresh shows. Wakings are up
/// to 3 ms late. If presenting `blocks`, it waits for the next refresh.
fn ticks_by_refresh(millihertz: u32, blocks: bool) -> Vec<u32> {
    let (start, refresh) = (Instant::now(), 1000.0 / f64::from(millihertz));
    let (mut pacer, mut rng, mut now) = (Pacer::new(start), Rng::new(1, "jitter"), start);
    pacer.match_display(Some(millihertz));
    let mut shown = vec![0; (600.0 / refresh) as usize];
    loop {
        now = now.max(pacer.deadline() + Duration::from_micros(100 + rng.below(3000) as u64));
        let index = ((now - start).as_secs_f64() / refresh) as usize;
        let Some(ticks) = shown.get_mut(index) else { return shown };
        *ticks += pacer.take_due(now);
        if blocks {
            now = start + Duration::from_secs_f64((index + 1) as f64 * refresh + 1e-6);
        }
    }
}

#[test]
fn every_display_plays_at_the_same_speed() {
    for (hertz, blocks) in [50, 60, 75, 120, 144].into_iter().flat_map(|hertz| [(hertz, false), (hertz, true)]) {
        let ticks: u32 = ticks_by_refresh(hertz * 1000, blocks).iter().sum();
        assert!(ticks.abs_diff(36_000) <= 2, "{ticks} ticks at {hertz} Hz");
    }
}

#[test]
fn a_sixty_hertz_display_shows_exactly_one_tick_a_refresh() {
    for millihertz in [59_940, 59_950, 60_000, 60_050] {
        assert!(ticks_by_refresh(millihertz, false).iter().all(|&ticks| ticks == 1), "{millihertz}");
    }
}

#[test]
fn a_short_stall_is_caught_up_and_an_hours_suspend_is_not() {
    let start = Instant::now();
    let mut pacer = Pacer::new(start);
    assert_eq!(pacer.take_due(start + PERIOD * 3), 4);
    let woken = start + Duration::from_secs(3600);
    assert_eq!([woken, woken, woken + PERIOD].map(|now| pacer.take_due(now)), [1, 0, 1]);
}
