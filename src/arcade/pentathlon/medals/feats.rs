//! What counts towards a medal.

use super::table::*;
use crate::{
    arcade::pentathlon::{
        programme::EVENTS,
        rules::{Event, Pentathlon, Phase, Runner},
    },
    games::{Feat, Mode, Role},
    rules::Strength,
};

pub fn of(events: &[Event], rules: &Pentathlon, mode: &Mode) -> Vec<Feat> {
    let feats = events.iter().flat_map(|event| match event {
        Event::Finished => {
            vec![Feat { seat: rules.seat(), measure: BEST_EVENT, figure: rules.heat().points().into() }]
        }
        Event::Proceeded if rules.phase() == Phase::Over => {
            (0..rules.lineup().len()).flat_map(|seat| of_finish(seat, rules, mode)).collect()
        }
        _ => Vec::new(),
    });
    feats.collect()
}

fn of_finish(seat: usize, rules: &Pentathlon, mode: &Mode) -> Vec<Feat> {
    let heats = (0..EVENTS.len()).filter_map(|event| rules.result(event, seat));
    let points = Vec::from_iter(heats.map(|heat| u64::from(heat.points())));
    let (total, has_won): (u64, _) = (points.iter().sum(), !rules.is_solo() && rules.leader() == Some(seat));
    // Letting every clock run out is no feat, whatever a head start makes of it.
    if total == 0 {
        return Vec::new();
    }
    let faced_master = rules.lineup().iter().any(|entrant| entrant.bot == Some(Strength::Master));
    let feats = [
        FINISHED.when(true),
        TOTAL.of(Some(total)),
        DAILY.of((mode.role == Role::Daily).then_some(total)),
        WORST_EVENT.of(points.iter().min().copied()),
        PARTY_WON.when(has_won),
        COMEBACK.when(has_won && trailed_into_last_event(seat, rules)),
        MASTER_BEATEN.when(has_won && faced_master && rules.head_start(seat) == 0),
    ];
    feats.into_iter().flatten().map(|feat| Feat { seat, ..feat }).collect()
}

fn trailed_into_last_event(seat: usize, rules: &Pentathlon) -> bool {
    let before = |runner| (0..EVENTS.len() - 1).filter_map(|event| rules.points(event, runner)).sum::<u32>();
    rules.runners().any(|rival| before(rival) > before(Runner::Seat(seat)))
}
