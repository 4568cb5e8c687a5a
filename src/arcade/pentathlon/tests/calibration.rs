//! The tables make every event worth the same to a player of any strength.

use std::ops::Range;

use super::support::{deal_for, play_out};
use crate::{
    arcade::pentathlon::{
        programme::EVENTS,
        rules::{Pentathlon, Runner},
    },
    rules::{Entrant, Lineup, Strength},
    ui::format,
};

const KINDS: [(&str, Strength); 3] =
    [("Weak", Strength::Rookie), ("Middling", Strength::Skilled), ("Strong", Strength::Master)];
/// Fit the tables on seeds below these, so that the figures are of deals that they have not seen.
const SEEDS: Range<u64> = 1000..1129;
const MANUAL: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/pentathlon.md"));

/// A pentathlon for each seed, with the three kinds in its seats.
fn contests(seeds: Range<u64>) -> Vec<Pentathlon> {
    let lineup = Lineup::of(&KINDS.map(|(_, strength)| Entrant::bot(strength)));
    seeds.map(|seed| play_out(deal_for(lineup, seed), Strength::Rookie)).collect()
}

fn mean(contests: &[Pentathlon], figure: impl Fn(&Pentathlon) -> f64) -> f64 {
    contests.iter().map(figure).sum::<f64>() / contests.len() as f64
}

fn points(contest: &Pentathlon, event: usize, seat: usize) -> f64 {
    contest.points(event, Runner::Seat(seat)).unwrap().into()
}

#[test]
#[ignore = "it plays thousands of heats"]
fn each_kind_of_player_averages_within_15_percent_across_the_events() {
    let contests = contests(SEEDS);
    let mut widest: f64 = 0.0;
    for (seat, (kind, _)) in KINDS.into_iter().enumerate() {
        let (mut means, mut cells) = (Vec::new(), String::new());
        for event in 0..EVENTS.len() {
            let average = mean(&contests, |contest| points(contest, event, seat));
            let spread = mean(&contests, |contest| (points(contest, event, seat) - average).powi(2)).sqrt();
            cells += &format!("{average:.0} ± {spread:.0} | ");
            means.push(average);
        }
        means.sort_by(f64::total_cmp);
        let gap = 100.0 * (means[EVENTS.len() - 1] / means[0] - 1.0);
        let time = format::clock(mean(&contests, |contest| contest.ticks_of(seat).into()) as u32);
        println!("| {kind} | {cells}{gap:.1}% | {time} |");
        widest = widest.max(gap);
    }
    assert!(widest <= 15.0, "one kind's best event is {widest:.1}% above its worst");
}

#[test]
fn a_stronger_player_earns_more_in_every_event() {
    let contests = contests(0..8);
    for (event, listing) in EVENTS.iter().enumerate() {
        let means = [0, 1, 2].map(|seat| mean(&contests, |contest| points(contest, event, seat)));
        assert!(means[0] < means[1] && means[1] < means[2], "{}: {means:?}", listing.game.id);
    }
}

#[test]
fn the_manual_publishes_the_tables_that_are_used() {
    for event in EVENTS {
        let marks = event.card.table.0.map(event.card.show).join(" | ");
        let row = format!("| {} | {} | {marks} |", event.game.title, event.card.measure);
        assert!(MANUAL.contains(&row), "docs/pentathlon.md lacks {row}");
    }
}
