//! Who is ranked, and in what order.

use std::cmp::Reverse;

use crate::games::POINTS;

/// A rival for someone who plays alone. It earns the same points in every event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pacer {
    Tortoise,
    Hare,
    Cheetah,
}

impl Pacer {
    pub const ALL: [Self; 3] = [Self::Tortoise, Self::Hare, Self::Cheetah];

    /// What a weak, a middling and a strong player average.
    pub fn points(self) -> u32 {
        POINTS[self as usize + 1]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Runner {
    Seat(usize),
    Pacer(Pacer),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub runner: Runner,
    pub total: u32,
    /// From 1. Those who are level share a place.
    pub place: usize,
}

impl Standing {
    /// The best first. Those who are level keep their order.
    pub fn rank(mut totals: Vec<(Runner, u32)>) -> Vec<Self> {
        totals.sort_by_key(|&(_, total)| Reverse(total));
        let place = |own| 1 + totals.iter().filter(|&&(_, other)| other > own).count();
        totals.iter().map(|&(runner, total)| Self { runner, total, place: place(total) }).collect()
    }
}
