//! Dealing a race, and its scene for the benchmark.

use crate::{
    games::{
        Choices, Deal, Dealer, Scene, deal_at_once,
        shades::info::{RACE, RACE_LENGTH},
    },
    rules::{
        Entrant, Lineup, Strength,
        shades::race::{CourseDealer, GOALS, Race},
    },
    settings::Settings,
};

/// Pairs of colours. Most are unfair to somebody, or cannot be shown.
pub const TRIES_A_TICK: usize = 150;

pub const SCENES: &[Scene<Race>] = &[Scene { name: "race", mode: &RACE, start: Some(race_of_four) }];

pub fn dealer(&Deal { seed, lineup, settings, .. }: &Deal) -> Dealer<Race> {
    let goal = GOALS[settings.get(&RACE_LENGTH) as usize];
    let mut course = CourseDealer::new(seed, &lineup, goal);
    Box::new(move || Some(Race::new(seed, lineup, goal, (0..TRIES_A_TICK).find_map(|_| course.step())?)))
}

pub fn choices(start: &Race) -> Choices<()> {
    let length = GOALS.iter().position(|&goal| goal == start.goal());
    Choices::of(&[(RACE_LENGTH, length.map_or(RACE_LENGTH.default, |index| index as i32))])
}

/// Four who are well matched, so that it reaches the largest boards.
fn race_of_four() -> Race {
    let rival = Entrant::bot(Strength::Skilled);
    let (lineup, settings) = (Lineup::of(&[Entrant::PERSON, rival, rival, rival]), Settings::default());
    let dealer = dealer(&Deal { lineup, ..Deal::new(&RACE, 1, &settings) });
    deal_at_once(dealer)
}
