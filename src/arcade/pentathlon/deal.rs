//! Dealing every heat before the first is played, and the benchmark's scenes.

use super::{
    info::{PARTY, SOLO},
    programme::{EVENTS, Position},
    rules::Pentathlon,
};
use crate::{
    games::{Choices, Deal, Dealer, Scene, deal_at_once},
    rules::{Entrant, Lineup, Rng, Strength, shades::Vision},
    settings::shared::COLOUR_VISION,
};

pub const SCENES: &[Scene<Pentathlon>] = &[
    Scene { name: "solo", mode: &SOLO, start: None },
    Scene { name: "party", mode: &PARTY, start: Some(against_three_bots) },
];

pub fn dealer(deal: &Deal) -> Dealer<Pentathlon> {
    let vision = Vision::ALL[deal.settings.get(&COLOUR_VISION) as usize];
    let alone = Lineup::of(&[Entrant { vision, ..Entrant::PERSON }]);
    dealer_for(if deal.mode.players == 1 { alone } else { deal.lineup }, deal.seed)
}

pub fn dealer_for(lineup: Lineup, seed: u64) -> Dealer<Pentathlon> {
    // Each event has a seed of its own, so that the daily gives away none of the games' dailies.
    let mut rng = Rng::new(seed, "pentathlon.events");
    let mut dealers = Vec::from_iter(EVENTS.iter().map(|event| (event.deal)(rng.next_u64(), lineup)));
    let mut starts: Vec<Vec<Position>> = Vec::new();
    Box::new(move || {
        starts.extend(dealers[starts.len()]());
        (starts.len() == EVENTS.len()).then(|| Pentathlon::new(lineup, &starts, seed))
    })
}

pub fn choices(start: &Pentathlon) -> Choices<()> {
    Choices::of(&[(COLOUR_VISION, start.lineup()[0].vision as i32)])
}

fn against_three_bots() -> Pentathlon {
    let [first, second, third] = [Strength::Rookie, Strength::Skilled, Strength::Master].map(Entrant::bot);
    let dealer = dealer_for(Lineup::of(&[Entrant::PERSON, first, second, third]), 1);
    deal_at_once(dealer)
}
