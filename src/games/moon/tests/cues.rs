//! How long animations take.

use crate::{
    games::moon::cues::{
        glow::Glow,
        steps::{self, Step, TimedStep},
    },
    rules::moon::{Combo, Event, Pattern, Side},
};

#[test]
fn any_number_of_cycles_is_awarded_in_full_within_seven_seconds() {
    for count in 1..200 {
        let cycle = Combo { pattern: Pattern::LunarCycle, nodes: (0..9).collect(), points: 9 };
        let steps = steps::for_event(&Event::Scored { side: Side::Moon, combos: vec![cycle; count], is_steal: true });
        let awarded = |(step, _): &TimedStep| if let Step::Award { points, .. } = step { *points } else { 0 };
        assert_eq!(steps.iter().map(awarded).sum::<u32>(), 9 * count as u32);
        assert!(steps.iter().map(|(_, ticks)| ticks).sum::<u32>() <= 7 * 60, "{count} cycles");
    }
}

#[test]
fn a_card_swells_by_a_quarter_and_settles_at_a_tenth_within_600_ms() {
    let looks: Vec<_> =
        std::iter::successors(Some(Glow::Dark.lit()), |glow| Some(glow.aged())).map(Glow::look).take(60).collect();
    assert_eq!((looks[0].0, looks.iter().max()), (100, Some(&(125, 255))));
    assert!(looks[30].0 > 110 && looks[36..].iter().all(|&look| look == (110, 255)));
}
