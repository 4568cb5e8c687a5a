//! For tests: a round played by script, straight on its rules, and the medals that it earns.

use std::collections::BTreeSet;

use super::{dealing::Deal, game::Game, medal::Feat, mode::Mode};
use crate::{
    rules::Rules,
    settings::{Setting, Settings},
};

pub struct Trial<G: Game> {
    pub rules: G::Rules,
    mode: &'static Mode,
    feats: Vec<Feat>,
}

impl<G: Game> Trial<G> {
    pub fn deal(mode: &str, seed: u64, options: &[(&Setting, i32)], memory: &G::Memory) -> Self {
        let mut settings = Settings::default();
        options.iter().for_each(|&(option, value)| settings.set(option, value));
        let mut dealer = G::deal(&Deal::new(Self::find(mode), seed, &settings), memory);
        Self::of(mode, std::iter::repeat_with(&mut dealer).flatten().next().unwrap())
    }

    pub fn of(mode: &str, rules: G::Rules) -> Self {
        Self { rules, mode: Self::find(mode), feats: Vec::new() }
    }

    fn find(id: &str) -> &'static Mode {
        G::INFO.modes.iter().find(|mode| mode.id == id).unwrap()
    }

    /// Says whether the rules allowed it.
    pub fn attempt(&mut self, action: <G::Rules as Rules>::Action) -> bool {
        let Ok(events) = self.rules.apply(&action) else { return false };
        self.feats.extend(G::feats(&events, &self.rules, self.mode));
        true
    }

    #[track_caller]
    pub fn act(&mut self, action: <G::Rules as Rules>::Action) {
        assert!(self.attempt(action), "the rules refused it");
    }

    pub fn wait(&mut self, ticks: u32) {
        for _ in 0..ticks {
            let events = self.rules.tick();
            self.feats.extend(G::feats(&events, &self.rules, self.mode));
        }
    }

    /// The last of `trials`, as the end of a run of them all.
    pub fn run(mut trials: Vec<Self>) -> Self {
        let outcomes = Vec::from_iter(trials.iter().map(|trial| trial.rules.outcome().unwrap()));
        let mut last = trials.pop().unwrap();
        let category = G::category(&last.rules, last.mode).unwrap_or(last.mode.category());
        last.feats.extend(G::feats_of_run(category.id, &outcomes));
        last
    }

    pub fn is_over(&self) -> bool {
        self.rules.outcome().is_some()
    }

    /// The ids of the medals that `seat` has earned, in the order of the table.
    pub fn earned_by(&self, seat: usize) -> Vec<&'static str> {
        let feats = || self.feats.iter().filter(|feat| feat.seat == seat);
        let table = G::INFO.medals.table.iter();
        let earned =
            table.filter(|medal| feats().any(|feat| feat.measure == medal.measure && medal.aim.is_met_by(feat.figure)));
        earned.map(|medal| medal.id).collect()
    }

    pub fn has_earned(&self, id: &str) -> bool {
        self.earned_by(0).contains(&id)
    }
}

/// Each trial earns the medals that are named beside it, and together those are all the game's.
#[track_caller]
pub fn assert_every_medal_is_earned<G: Game>(trials: &[(&str, Trial<G>)]) {
    let mut left = BTreeSet::from_iter(G::INFO.medals.table.iter().map(|medal| medal.id));
    for (ids, trial) in trials {
        for id in ids.split(' ') {
            assert!(trial.has_earned(id), "{id} is not among {:?}", trial.earned_by(0));
            left.remove(id);
        }
    }
    assert!(left.is_empty(), "no trial earns {left:?}");
}
