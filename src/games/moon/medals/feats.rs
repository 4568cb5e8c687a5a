//! What counts towards a medal.

use super::table::*;
use crate::{
    games::{Feat, Past, moon::wording},
    rules::{
        Ending,
        moon::{Combo, Event, MASTER_LEVEL, Opponent, Pattern, Round, Side, review},
    },
};

pub fn of(events: &[Event], round: &Round) -> Vec<Feat> {
    let feats = events.iter().flat_map(|event| match event {
        Event::Scored { side, combos, is_steal } => of_move(*side, combos, *is_steal, round),
        Event::Ended => of_ending(round),
        _ => Vec::new(),
    });
    feats.collect()
}

fn of_move(side: Side, combos: &[Combo], is_steal: bool, round: &Round) -> Vec<Feat> {
    let cycles = combos.iter().filter(|combo| combo.pattern == Pattern::LunarCycle);
    let cycle = cycles.map(|cycle| cycle.nodes.len() as u64).max();
    let stolen = is_steal.then(|| cards_last_taken(side, round));
    let mut feats = vec![CYCLE.of(cycle), STOLEN.of(stolen)];
    // In a duel one person can play both hands, and lay out any move.
    if round.terms.opponent.level().is_some() {
        let points = combos.iter().map(|combo| u64::from(combo.points)).sum();
        feats.extend([STOLEN_FROM_THE_MOON.of(stolen), MOVE.of(Some(points))]);
    }
    feats.into_iter().flatten().map(|feat| Feat { seat: side.index(), ..feat }).collect()
}

/// How many of the other side's cards the latest move of `side` took.
fn cards_last_taken(side: Side, round: &Round) -> u64 {
    let latest = review::turns(round).into_iter().rfind(|turn| turn.side() == side);
    latest.map_or(0, |turn| turn.cards_taken() as u64)
}

fn of_ending(round: &Round) -> Vec<Feat> {
    let feats = match round.terms.opponent {
        Opponent::Person | Opponent::Bot(_) => {
            vec![wording::duels_winner(round).map(|side| Feat { seat: side.index(), measure: DUEL, figure: 1 })]
        }
        _ if round.board_ending() != Some(Ending::Won) => Vec::new(),
        Opponent::Level(level) => {
            let (cycle, level) = (winning_cycle(round).filter(|_| level == MASTER_LEVEL), Some(level.into()));
            vec![LEVEL.of(level), LEVEL_UNAIDED.of(level.filter(|_| round.position.spent.is_empty())), cycle]
        }
        Opponent::Master => vec![
            ENDLESS_LEAD.of(Some((round.points(Side::Player) - round.points(Side::Moon)).into())),
            winning_cycle(round),
        ],
        Opponent::Daily => vec![DAILY.when(true)],
        Opponent::Tutor | Opponent::Quick(_) | Opponent::Voyage(_) => Vec::new(),
    };
    feats.into_iter().flatten().collect()
}

/// A long cycle can fall into anybody's lap, so it counts only in a win over the Moon at its best.
fn winning_cycle(round: &Round) -> Option<Feat> {
    let own = review::turns(round).into_iter().filter(|turn| turn.side() == Side::Player);
    WINNING_CYCLE.of(own.map(|turn| turn.longest_cycle as u64).max())
}

pub fn recall(past: &Past) -> Vec<Feat> {
    let levels_won = past.memory["levels_won"].as_u64().unwrap_or(0);
    let feats = [
        // Practice moves the campaign on too, and is in no statistics.
        LEVEL.of(past.has_won("campaign").then_some(levels_won.max(1))),
        DAILY.when(past.has_won("daily")),
        DUEL.when(past.has_won("duel")),
        ENDLESS_LEAD.when(past.has_won("endless")),
    ];
    feats.into_iter().flatten().collect()
}
