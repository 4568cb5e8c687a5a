//! Which links show as scored, and where chains can grow.

use crate::{
    games::moon::cues::chains::{Chains, OpenEnd, ScoredLink},
    rules::{
        Rules,
        moon::{Board, Card, Event, Pattern, Phase, Round, Side, bot::Bot},
    },
};

fn row(cards: &[Option<(usize, Option<Side>)>]) -> Chains {
    let cards =
        Vec::from_iter(cards.iter().map(|card| card.map(|(phase, owner)| Card { phase: Phase::ALL[phase], owner })));
    Chains::of(&cards, &Vec::from_iter((1..cards.len()).map(|node| [node - 1, node])))
}

#[test]
fn a_chain_shows_the_phase_for_each_open_end_across_the_new_moon() {
    let moons = |phase| Some((phase, Some(Side::Moon)));
    let chains = row(&[None, moons(0), moons(7), moons(6), None]);
    let end = |from, star, phase: usize| OpenEnd { from, star, phase: Phase::ALL[phase] };
    assert_eq!(chains.open_ends, [end(1, 0, 1), end(3, 4, 5)]);
    assert_eq!(chains.links, [[2, 1], [3, 2]].map(|ends| ScoredLink { ends, owner: Side::Moon, is_in_cycle: true }));
}

#[test]
fn two_in_order_are_no_chain_and_a_link_between_two_owners_is_plain() {
    let [own, moons] = Side::BOTH.map(|side| move |phase| Some((phase, Some(side))));
    let chains = row(&[None, own(1), own(2), own(2), moons(2)]);
    assert_eq!(chains.links, [ScoredLink { ends: [2, 3], owner: Side::Player, is_in_cycle: false }]);
    assert_eq!(chains.open_ends, []);
}

#[test]
fn every_link_that_scores_is_kept_for_its_scorer_and_every_open_end_makes_a_longer_cycle() {
    let mut ends_tried = 0;
    for seed in 0..10 {
        let mut round = Round::new(Board::named("9x3").unwrap(), seed);
        while round.outcome().is_none() {
            let events = round.apply(&Bot::GREEDY.choose(&round)).unwrap();
            let chains = Chains::of(round.cards(), round.board.edges());
            for event in events {
                let Event::Scored { side, combos, .. } = event else { continue };
                for ends in combos.iter().flat_map(|combo| combo.nodes.windows(2)) {
                    let is_it =
                        |link: &ScoredLink| link.owner == side && ends.iter().all(|end| link.ends.contains(end));
                    assert!(chains.links.iter().any(is_it), "seed {seed}: {ends:?}");
                }
            }
            let (table, links) = round.position.table(&round.board);
            for OpenEnd { star, phase, .. } in chains.open_ends {
                let combos = table.score(&links, round.turn(), star, phase).combos;
                assert!(combos.iter().any(|combo| combo.pattern == Pattern::LunarCycle && combo.nodes.len() > 3));
                ends_tried += 1;
            }
        }
    }
    assert!(ends_tried > 100);
}
