//! A game in progress: the clock, the misses and the points.

use serde::{Deserialize, Serialize};

use super::{Ladder, STAGES, Shade, Stage, Vision, side_of};
use crate::rules::{Ending, Invalid, Outcome, Rng, Rules, TICKS_PER_SECOND};

pub(crate) const STAGE_TICKS: u32 = 15 * TICKS_PER_SECOND;
pub(crate) const MISS_SECONDS: u32 = 3;
/// The clock ticks aloud from here down.
pub(crate) const WARNING_SECONDS: u32 = 3;
/// The miss that ends a game of zen.
pub(crate) const LIVES: u32 = 3;
/// More than either variant allows in one stage.
const TOO_MANY_MISSES: u32 = STAGE_TICKS / (MISS_SECONDS * TICKS_PER_SECOND) + 1;

/// What ends a game, short of the last stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Variant {
    /// The clock: 15 seconds a stage, less 3 for each miss. Stage s scores s³ × the seconds left.
    Classic,
    /// The third miss. Stage s scores s³ × the lives left.
    Zen,
}

/// What a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Action {
    /// Names a tile as the odd one, counting from 0, row by row.
    Pick(usize),
    /// Comes back from a pause, which moves the odd tile.
    Resume,
}

/// What happens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The odd tile was picked.
    Found {
        /// The number of the stage that this cleared.
        stage: usize,
        /// Where the tile was.
        tile: usize,
        /// What it scored.
        points: u64,
    },
    /// Another tile was picked.
    Missed {
        /// The number of the stage.
        stage: usize,
        /// The tile that was picked.
        tile: usize,
    },
    /// The odd tile is somewhere else now.
    Moved,
    /// One of the last three seconds has begun.
    Warning {
        /// What the clock shows.
        seconds: u32,
    },
    /// The game is over.
    Ended(Ending),
}

/// Why an action is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The grid has fewer tiles.
    #[error("this stage has no tile {0}")]
    NoSuchTile(usize),
}

/// What one stage has cost the player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Effort {
    pub ticks: u32,
    pub misses: u32,
}

impl Effort {
    pub fn ticks_left(self) -> u32 {
        STAGE_TICKS.saturating_sub(self.ticks).saturating_sub(self.misses * MISS_SECONDS * TICKS_PER_SECOND)
    }
}

/// A game of Odd Shade.
///
/// The stage, the clock and the score all follow from what each stage cost, so
/// no save can have them disagree.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shades {
    variant: Variant,
    vision: Vision,
    current: Effort,
    cleared: Vec<Effort>,
    stages: Vec<Stage>,
    /// Moves the odd tile after a pause.
    rng: Rng,
}

impl Shades {
    /// Deals all 60 stages. Both variants get the same from one seed.
    pub fn new(seed: u64, variant: Variant, vision: Vision) -> Self {
        Self::from_stages(Ladder::new(seed, vision).collect(), seed, variant, vision)
    }

    pub(crate) fn from_stages(stages: Vec<Stage>, seed: u64, variant: Variant, vision: Vision) -> Self {
        let rng = Rng::new(seed, "shades.moves");
        Self { variant, vision, current: Effort::default(), cleared: Vec::new(), stages, rng }
    }

    /// The variant being played.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The eye that the stages were dealt for.
    pub fn vision(&self) -> Vision {
        self.vision
    }

    /// Every stage, in order.
    pub fn stages(&self) -> &[Stage] {
        &self.stages
    }

    /// The number of the stage being played, or of the last one played, from 1.
    pub fn stage_number(&self) -> usize {
        (self.cleared.len() + 1).min(STAGES)
    }

    /// That stage.
    pub fn stage(&self) -> &Stage {
        &self.stages[self.stage_number() - 1]
    }

    /// How many tiles a side it has.
    pub fn side(&self) -> usize {
        side_of(self.stage_number())
    }

    /// What the clock shows: whole seconds, rounded up. Zen has no clock.
    pub fn seconds_left(&self) -> Option<u32> {
        self.ticks_left().map(|ticks| ticks.div_ceil(TICKS_PER_SECOND))
    }

    /// How many more misses end a game of zen. Classic has no lives.
    pub fn lives(&self) -> Option<u32> {
        (self.variant == Variant::Zen).then(|| LIVES.saturating_sub(self.misses()))
    }

    pub(crate) fn ticks_left(&self) -> Option<u32> {
        let last = self.cleared.get(STAGES - 1).unwrap_or(&self.current);
        (self.variant == Variant::Classic).then(|| last.ticks_left())
    }

    pub(crate) fn shade_of(&self, tile: usize) -> Shade {
        if tile == self.stage().tile { self.stage().odd } else { self.stage().base }
    }

    pub(crate) fn stages_cleared(&self) -> usize {
        self.cleared.len()
    }

    /// The latest stage to be cleared, which is also the finest.
    pub(crate) fn last_found(&self) -> Option<&Stage> {
        self.stages[..self.cleared.len()].last()
    }

    /// The cost of each stage reached.
    pub(crate) fn efforts(&self) -> impl Iterator<Item = Effort> {
        self.cleared.iter().copied().chain([self.current]).take(STAGES)
    }

    pub(crate) fn misses(&self) -> u32 {
        self.efforts().map(|effort| effort.misses).sum()
    }

    /// What finding the odd tile now would score.
    pub(crate) fn prize(&self) -> u64 {
        self.points().last().unwrap_or_default()
    }

    /// What the latest stage to be cleared scored.
    pub(crate) fn last_points(&self) -> u64 {
        self.points().take(self.cleared.len()).last().unwrap_or_default()
    }

    /// For each stage reached, its number cubed times what was left: seconds or lives.
    fn points(&self) -> impl Iterator<Item = u64> {
        let mut lives = LIVES;
        (1_u64..).zip(self.efforts()).map(move |(number, effort)| {
            lives = lives.saturating_sub(effort.misses);
            let left = match self.variant {
                Variant::Classic => effort.ticks_left().div_ceil(TICKS_PER_SECOND),
                Variant::Zen => lives,
            };
            number.pow(3) * u64::from(left)
        })
    }

    fn ending(&self) -> Option<Ending> {
        if self.cleared.len() == STAGES {
            return Some(Ending::Won);
        }
        (self.ticks_left().or(self.lives()) == Some(0)).then_some(Ending::Lost)
    }

    fn pick(&mut self, tile: usize) -> Result<Event, Refusal> {
        let stage = self.stage_number();
        if tile >= self.side().pow(2) {
            Err(Refusal::NoSuchTile(tile))
        } else if tile == self.stage().tile {
            let points = self.prize();
            self.cleared.push(std::mem::take(&mut self.current));
            Ok(Event::Found { stage, tile, points })
        } else {
            self.current.misses += 1;
            Ok(Event::Missed { stage, tile })
        }
    }

    fn move_odd_tile(&mut self) -> Event {
        let tiles = self.side().pow(2);
        let stage = &mut self.stages[self.cleared.len()];
        stage.tile = (stage.tile + 1 + self.rng.below(tiles - 1)) % tiles;
        Event::Moved
    }
}

impl Rules for Shades {
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;

    fn apply(&mut self, action: &Action) -> Result<Vec<Event>, Refusal> {
        if self.ending().is_some() {
            return Err(Refusal::GameOver);
        }
        let event = match *action {
            Action::Pick(tile) => self.pick(tile)?,
            Action::Resume => self.move_odd_tile(),
        };
        Ok([event].into_iter().chain(self.ending().map(Event::Ended)).collect())
    }

    fn tick(&mut self) -> Vec<Event> {
        if self.ending().is_some() {
            return Vec::new();
        }
        let before = self.seconds_left();
        self.current.ticks = self.current.ticks.saturating_add(1);
        match self.seconds_left().filter(|&seconds| Some(seconds) != before) {
            Some(0) => vec![Event::Ended(Ending::Lost)],
            Some(seconds @ ..=WARNING_SECONDS) => vec![Event::Warning { seconds }],
            _ => Vec::new(),
        }
    }

    fn score(&self) -> u64 {
        self.points().take(self.cleared.len()).sum()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.ending().map(|ending| Outcome {
            ending,
            score: self.score(),
            ticks: self.efforts().map(|effort| effort.ticks).fold(0, u32::saturating_add),
            assisted: false,
        })
    }

    fn validate(&self) -> Result<(), Invalid> {
        Invalid::unless(self.stages.len() == STAGES, "it does not have 60 stages")?;
        for (number, stage) in (1..).zip(&self.stages) {
            Invalid::unless(stage.tile < side_of(number).pow(2), "an odd tile is outside its grid")?;
            Invalid::unless(stage.is_on_rung(number, self.vision), "a stage's colours are too alike or too unlike")?;
        }
        Invalid::unless(self.cleared.len() <= STAGES, "over 60 stages are cleared")?;
        let has_stopped = self.cleared.len() < STAGES || self.current == Effort::default();
        Invalid::unless(has_stopped, "it goes on after the last stage")?;
        Invalid::unless(self.efforts().all(|effort| effort.misses < TOO_MANY_MISSES), "a stage has too many misses")?;
        match self.variant {
            Variant::Classic => {
                let in_time = self.cleared.iter().all(|effort| effort.ticks_left() > 0);
                Invalid::unless(in_time && self.current.ticks <= STAGE_TICKS, "it goes on after time ran out")
            }
            Variant::Zen => {
                let had_a_life = self.misses() - self.current.misses < LIVES;
                Invalid::unless(had_a_life && self.misses() <= LIVES, "it goes on after the last life")
            }
        }
    }
}
