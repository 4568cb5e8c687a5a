//! Turns the rules' events, which happen all at once, into beats that follow each other.

use super::words;
use crate::{
    rules::moon::{Combo, Event, Pattern, Phase, Side, Wildcard},
    synth::{Sounds, sounds},
};

pub static SOUNDS: Sounds = sounds!("moon/effects.txt");

/// From one card of a cycle to the next: 400 ms, or less when there are many cycles.
const CYCLE_PACE: u32 = 24;
const FASTEST_PACE: u32 = 4;
/// The ticks that a turn's cycles share. Those that do not fit are lit all at once.
const CYCLES_BUDGET: u32 = 264;
const PAIRS_BUDGET: u32 = 72;
const PAIR_TICKS: u32 = 30;
pub const STEAL_TICKS: u32 = 64;
pub const WILDCARD_TICKS: u32 = 50;
const BONUS_PACE: u32 = 4;

/// One moment of the show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Beat {
    Fly {
        side: Side,
        slot: usize,
        node: usize,
        phase: Phase,
    },
    Land {
        node: usize,
        phase: Phase,
    },
    /// Names what comes next.
    Announce {
        side: Side,
        title: String,
        detail: &'static str,
    },
    /// Lights the card that is `index` in its cycle, and draws a line on to the `next`.
    Light {
        side: Side,
        node: usize,
        index: usize,
        next: Option<usize>,
    },
    /// Lights whole paths at once.
    Flash {
        side: Side,
        pattern: Pattern,
        paths: Vec<Vec<usize>>,
    },
    /// Lights a card for the end bonus.
    Count {
        side: Side,
        node: usize,
        index: usize,
    },
    Pay {
        side: Side,
        node: usize,
        points: u32,
    },
    /// Puts the lights out.
    Dim,
    Steal {
        side: Side,
    },
    Spend(Wildcard),
    Remove {
        node: usize,
    },
    End,
}

/// A beat, and the ticks until the next.
pub type Cue = (Beat, u32);

pub fn cues(event: &Event) -> Vec<Cue> {
    match *event {
        Event::Placed { side, slot, node, phase } => {
            vec![(Beat::Fly { side, slot, node, phase }, 20), (Beat::Land { node, phase }, 12)]
        }
        Event::Scored { side, ref combos, is_steal } => scoring(side, combos, is_steal),
        Event::Spent { wildcard, ref removed } => {
            let removals = removed.iter().map(|&node| (Beat::Remove { node }, 8));
            [(Beat::Spend(wildcard), WILDCARD_TICKS)].into_iter().chain(removals).collect()
        }
        Event::Bonus { side, ref nodes } => {
            let title = Beat::Announce { side, title: "End bonus".into(), detail: "A point for each card owned." };
            let mut cues = vec![(title, 16)];
            cues.extend(nodes.iter().enumerate().map(|(index, &node)| (Beat::Count { side, node, index }, BONUS_PACE)));
            cues.extend(nodes.last().map(|&node| (Beat::Pay { side, node, points: nodes.len() as u32 }, 30)));
            cues.push((Beat::Dim, 0));
            cues
        }
        Event::Ended => vec![(Beat::Dim, 24), (Beat::End, 70)],
    }
}

fn announce(side: Side, pattern: Pattern, count: usize) -> Cue {
    let (name, detail) = words::pattern(pattern);
    let title = if count > 1 { format!("{count} {name}s") } else { name.to_owned() };
    (Beat::Announce { side, title, detail }, 0)
}

/// Lights `combos` all at once, and pays for them together.
fn flash(side: Side, combos: &[Combo], ticks: u32) -> Vec<Cue> {
    let Some(first) = combos.first() else { return Vec::new() };
    let paths = combos.iter().map(|combo| combo.nodes.clone()).collect();
    let points = combos.iter().map(|combo| combo.points).sum();
    vec![
        (Beat::Dim, 0),
        (Beat::Flash { side, pattern: first.pattern, paths }, ticks / 3),
        (Beat::Pay { side, node: first.nodes[0], points }, ticks - ticks / 3),
    ]
}

fn scoring(side: Side, combos: &[Combo], is_steal: bool) -> Vec<Cue> {
    let (pairs, cycles) = combos.split_at(combos.partition_point(|combo| combo.pattern != Pattern::LunarCycle));
    let mut cues = Vec::new();
    for pair in pairs.chunks(1) {
        cues.push(announce(side, pair[0].pattern, 1));
        cues.extend(flash(side, pair, PAIR_TICKS.min(PAIRS_BUDGET / pairs.len() as u32)));
    }
    if !cycles.is_empty() {
        cues.push(announce(side, Pattern::LunarCycle, cycles.len()));
        cues.extend(light_cycles(side, cycles));
    }
    cues.extend(is_steal.then_some((Beat::Steal { side }, STEAL_TICKS)));
    cues.push((Beat::Dim, 0));
    cues
}

fn light_cycles(side: Side, cycles: &[Combo]) -> Vec<Cue> {
    let cards: u32 = cycles.iter().map(|cycle| cycle.points).sum();
    let pace = if cycles.len() == 1 { CYCLE_PACE } else { (CYCLES_BUDGET / cards).clamp(FASTEST_PACE, CYCLE_PACE) };
    let (mut cues, mut spent) = (Vec::new(), 0);
    for (number, Combo { nodes, points, .. }) in cycles.iter().enumerate() {
        spent += points * pace;
        if number > 0 && spent > CYCLES_BUDGET {
            cues.extend(flash(side, &cycles[number..], PAIR_TICKS + 12));
            return cues;
        }
        cues.push((Beat::Dim, 0));
        for (index, &node) in nodes.iter().enumerate() {
            cues.push((Beat::Light { side, node, index, next: nodes.get(index + 1).copied() }, pace));
        }
        // The last card of all is given time to settle.
        let rest = if number + 1 == cycles.len() { 16 } else { 0 };
        cues.push((Beat::Pay { side, node: nodes[nodes.len() - 1], points: *points }, rest));
    }
    cues
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_number_of_cycles_is_paid_in_full_within_seven_seconds() {
        for count in 1..200 {
            let cycle = Combo { pattern: Pattern::LunarCycle, nodes: (0..9).collect(), points: 9 };
            let cues = scoring(Side::Moon, &vec![cycle; count], true);
            let paid = |(beat, _): &Cue| if let Beat::Pay { points, .. } = beat { *points } else { 0 };
            assert_eq!(cues.iter().map(paid).sum::<u32>(), 9 * count as u32);
            assert!(cues.iter().map(|(_, ticks)| ticks).sum::<u32>() <= 7 * 60, "{count} cycles");
        }
    }
}
