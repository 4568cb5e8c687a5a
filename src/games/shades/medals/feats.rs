//! What counts towards a medal.

use super::table::*;
use crate::{
    games::{Feat, Mode, Past, Role},
    rules::{
        Rules, TICKS_PER_SECOND,
        shades::{Event, Shades, Variant},
    },
};

/// Before this stage, the odd tile is plain at a glance.
const FIRST_TIMED_FIND: usize = 10;
const QUICK_TICKS: u32 = 2 * TICKS_PER_SECOND;

pub fn of(events: &[Event], rules: &Shades, mode: &Mode) -> Vec<Feat> {
    let feats = events.iter().filter_map(|event| match *event {
        Event::Found { stage, .. } => Some(of_find(stage, rules, mode)),
        _ => None,
    });
    feats.flatten().collect()
}

fn of_find(stage: usize, rules: &Shades, mode: &Mode) -> Vec<Feat> {
    let (efforts, is_timed) = (Vec::from_iter(rules.efforts().take(stage)), rules.variant() == Variant::Classic);
    let last = efforts[stage - 1];
    let clean = efforts.iter().take_while(|effort| effort.misses == 0).count() as u64;
    let quick = efforts.iter().rev().take_while(|effort| effort.ticks <= QUICK_TICKS).count() as u64;
    let feats = [
        LAST_SECOND.when(is_timed && last.ticks_left() <= TICKS_PER_SECOND),
        FIND_TIME.of((stage >= FIRST_TIMED_FIND).then_some(last.ticks.into())),
        CLEAN_STAGES.of(Some(clean)),
        QUICK_RUN.of(Some(quick)),
        POINTS.of(is_timed.then(|| rules.score())),
        CLEAN_TIMED_STAGES.of(is_timed.then_some(clean)),
    ];
    of_stages(stage as u64, is_timed, mode.role == Role::Daily).into_iter().chain(feats).flatten().collect()
}

fn of_stages(cleared: u64, is_timed: bool, is_daily: bool) -> [Option<Feat>; 4] {
    [
        STAGES_CLEARED.of(Some(cleared)),
        DAILY.of(is_daily.then_some(cleared)),
        ZEN.of((!is_timed).then_some(cleared)),
        TIMED_STAGES.of(is_timed.then_some(cleared)),
    ]
}

/// The histogram has the stages cleared, rounded down to tens.
pub fn recall(past: &Past) -> Vec<Feat> {
    let mut feats = Vec::new();
    for mode in ["classic", "zen", "daily"] {
        let Some(tally) = past.tallies.get(mode) else { continue };
        let (is_timed, cleared) = (mode != "zen", tally.histogram.keys().max().copied().unwrap_or(0));
        feats.extend(of_stages(cleared.into(), is_timed, mode == "daily"));
        feats.push(POINTS.of(is_timed.then_some(tally.best_score)));
    }
    feats.into_iter().flatten().collect()
}
