//! What is kept between games: the fastest run of each race, what the drills have taught, and reviews' slips.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::drills::learning::Learning;
use crate::{
    games,
    rules::blocks::{
        Blocks, Goal, Terms,
        ghost::{Moment, Trail},
        review::Slips,
        terms::{LINES_A_LEVEL, Length, SPRINT_LINES},
    },
};

const SPLITS: usize = (SPRINT_LINES / LINES_A_LEVEL) as usize;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Memory {
    /// The ticks at each ten lines of the fastest sprint of the usual length, which may have left no ghost.
    best_splits: Vec<u32>,
    #[serde(skip_serializing_if = "Learning::is_blank")]
    pub learning: Learning,
    #[serde(skip_serializing_if = "Slips::is_empty")]
    pub slips: Slips,
    /// By race and length: `sprint-40`.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    ghosts: BTreeMap<String, Ghost>,
}

/// A finished race, to be run again beside another.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Ghost {
    pub ticks: u32,
    seed: u64,
    splits: Vec<u32>,
    trail: Trail,
}

impl Ghost {
    /// How it stood when its clock showed what `game`'s does, and the lines or rows that it had done.
    pub fn beside(&self, game: &Blocks) -> (Moment, u32) {
        let moment = self.trail.moment(game.ticks(), self.seed, game.terms().dig_rows());
        (moment, if game.terms().goal == Goal::Dig { moment.rows_dug } else { moment.lines })
    }
}

fn race_id(terms: Terms) -> Option<String> {
    match terms.goal {
        Goal::Sprint => Some(format!("sprint-{}", terms.sprint_lines())),
        Goal::Dig => Some(format!("dig-{}", terms.dig_rows())),
        _ => None,
    }
}

fn is_usual_sprint(terms: Terms) -> bool {
    (terms.goal, terms.length) == (Goal::Sprint, Length::Usual)
}

impl Memory {
    pub fn ghost(&self, terms: Terms) -> Option<&Ghost> {
        self.ghosts.get(&race_id(terms)?)
    }

    pub fn best_split(&self, terms: Terms, index: usize) -> Option<u32> {
        let splits = if is_usual_sprint(terms) { &self.best_splits } else { &self.ghost(terms)?.splits };
        splits.get(index).copied()
    }

    /// Learns the first seat's finesse faults, and keeps a finished race if it is the fastest yet of its length.
    pub fn remember(&mut self, game: &Blocks) {
        self.learning.faults.learn_from(&game.players()[0].figures.fumbles);
        let (terms, ticks) = (game.terms(), game.ticks());
        let is_faster = |&time: &u32| self.best_splits.get(SPLITS - 1).is_none_or(|&best| time < best);
        if is_usual_sprint(terms) && game.splits().get(SPLITS - 1).is_some_and(is_faster) {
            self.best_splits = game.splits().to_vec();
        }
        if let Some((id, (seed, trail))) = race_id(terms).zip(game.finished_trail())
            && self.ghost(terms).is_none_or(|ghost| ticks < ghost.ticks)
        {
            self.ghosts.insert(id, Ghost { ticks, seed, splits: game.splits().to_vec(), trail: trail.clone() });
        }
    }
}

impl games::Memory for Memory {
    fn learns_from_practice(&self) -> bool {
        false
    }

    /// On a cabinet they are the runs at the top of its tables.
    fn is_personal(&self) -> bool {
        false
    }

    fn forget_visitor(&mut self) {
        self.learning = Learning::default();
    }
}
