//! A scripted player in a person's seat, at a person's uneven pace.

use std::ops::RangeInclusive;

use super::{context::Play, event::Contender};
use crate::rules::{Rng, Rules, Strength};

/// A pause is this percentage of the player's typical one.
const UNEVENNESS: RangeInclusive<i32> = 60..=140;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Manner {
    pub strength: Strength,
    /// It lets at least so many ticks pass before each move.
    pub least_pause: u32,
}

pub(super) struct StandIn<R: Rules> {
    contender: Box<dyn Contender<R>>,
    rng: Rng,
    /// The ticks until its next move, once it has begun to think of one.
    wait: Option<u32>,
}

impl<R: Rules> StandIn<R> {
    pub fn new(contender: Box<dyn Contender<R>>, seed: u64) -> Self {
        Self { contender, rng: Rng::new(seed, "stand-in"), wait: None }
    }

    pub fn tick(&mut self, manner: Manner, play: &mut Play<R>) {
        let wait = self.wait.get_or_insert_with(|| {
            let percent = self.rng.between(*UNEVENNESS.start(), *UNEVENNESS.end()) as u32;
            (self.contender.pause(play.rules()) * percent / 100).max(manner.least_pause)
        });
        *wait = wait.saturating_sub(1);
        if *wait == 0
            && let Some(moves) = self.contender.moves(play.rules(), &mut self.rng)
        {
            self.wait = None;
            // As for a person, a move that has come too late is refused and changes nothing.
            moves.into_iter().for_each(|action| _ = play.act(action));
        }
    }
}
