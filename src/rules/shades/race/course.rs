//! The stages of a race: how large and how hard each is, and colours that are fair to every seat.

use crate::rules::{
    Lineup, Rng,
    shades::{Ladder, Stage, Vision},
};

/// The points that a race can be played to.
pub const GOALS: [u8; 3] = [5, 7, 10];

const FIRST_SIDE: usize = 5;
/// On a larger grid, the gaps are too thin for four cursors to be told apart in.
const LARGEST_SIDE: usize = 15;
/// A race climbs the solo game's ladder two rungs at a time, and stops well short of where the screen matters.
const FIRST_RUNG: usize = 12;
const LAST_RUNG: usize = 42;

/// The tiles a side of stage `index`, counting from 0. It is odd, so that there is a middle tile.
pub fn side_at(index: usize) -> usize {
    (FIRST_SIDE + index / 2 * 2).min(LARGEST_SIDE)
}

pub fn rung_at(index: usize) -> usize {
    (FIRST_RUNG + 2 * index).min(LAST_RUNG)
}

/// Where every cursor starts. Spread round the odd tile at equal distances, they would point it out.
pub fn middle(side: usize) -> usize {
    side * side / 2
}

/// Enough for the closest race, and some to spare for stages that nobody takes.
pub fn stage_count(lineup: &Lineup, goal: u8) -> usize {
    lineup.len() * usize::from(goal)
}

/// Each kind of eye among the people, once. A bot needs no allowance.
pub fn visions(lineup: &Lineup) -> Vec<Vision> {
    let is_present = |&vision: &Vision| lineup.iter().any(|entrant| entrant.bot.is_none() && entrant.vision == vision);
    let present = Vec::from_iter(Vision::ALL.into_iter().filter(is_present));
    if present.is_empty() { vec![Vision::Typical] } else { present }
}

/// Any tile but the middle one.
pub fn hide_tile(side: usize, rng: &mut Rng) -> usize {
    (middle(side) + 1 + rng.below(side * side - 1)) % (side * side)
}

/// Deals a race's stages in counted steps.
pub struct CourseDealer {
    ladder: Ladder,
    visions: Vec<Vision>,
    places: Rng,
    stages: Vec<Stage>,
    count: usize,
}

impl CourseDealer {
    pub fn new(seed: u64, lineup: &Lineup, goal: u8) -> Self {
        let (visions, count) = (visions(lineup), stage_count(lineup, goal));
        let (ladder, places) = (Ladder::shared(seed, &visions), Rng::new(seed, "shades.race.places"));
        Self { ladder, visions, places, stages: Vec::new(), count }
    }

    /// Tries one pair of colours, and gives the stages once there are enough.
    pub fn step(&mut self) -> Option<Vec<Stage>> {
        let index = self.stages.len();
        let (base, odd) = self.ladder.try_shared_pair(rung_at(index), &self.visions)?;
        self.stages.push(Stage { base, odd, tile: hide_tile(side_at(index), &mut self.places) });
        (self.stages.len() == self.count).then(|| std::mem::take(&mut self.stages))
    }
}
