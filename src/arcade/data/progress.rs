//! What one person has done in one game.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{medal_book::MedalBook, stamps::DailyOutcomes, tries::Tries};
use crate::{
    games::{Mode, Role, Streak, Tally},
    rules::Outcome,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// By the id of each [`Category`](crate::games::Category).
    pub tallies: BTreeMap<String, Tally>,
    /// By mode, their best result, whether or not it is still in the top ten.
    pub bests: BTreeMap<String, Outcome>,
    /// By mode, the round last finished. A save of it is one that a kill left behind.
    pub last_finished: BTreeMap<String, u64>,
    /// At the game's daily, and by mode at each of its [siblings](Mode::is_sibling).
    #[serde(flatten)]
    pub daily: Tries,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub siblings: BTreeMap<String, Tries>,
    /// How each ranked try ended, and how the first practice did on days that had none.
    #[serde(skip_serializing_if = "DailyOutcomes::is_empty")]
    pub daily_outcomes: DailyOutcomes,
    #[serde(skip_serializing_if = "DailyOutcomes::is_empty")]
    pub practice_outcomes: DailyOutcomes,
    /// The modes that they have chosen in the game's menu or played to an end, latest first.
    pub recent_modes: Vec<String>,
    /// Highest in the game whose menu they chose from last, and 0 in one whose menu they never have.
    pub choice_order: u64,
    /// Whether the tutorial has been offered.
    pub welcomed: bool,
    /// The game's own [`Memory`](crate::games::Memory).
    pub memory: Value,
    #[serde(skip_serializing_if = "MedalBook::is_empty")]
    pub medals: MedalBook,
}

impl Progress {
    /// Those at the daily that `mode` deals.
    pub fn tries(&self, mode: &Mode) -> &Tries {
        if mode.is_sibling { self.siblings.get(mode.id).unwrap_or(Tries::none()) } else { &self.daily }
    }

    pub fn tries_mut(&mut self, mode: &Mode) -> &mut Tries {
        if mode.is_sibling { self.siblings.entry(mode.id.into()).or_default() } else { &mut self.daily }
    }

    /// The days on which any of the game's dailies was finished, some perhaps more than once.
    pub fn days_with_a_daily(&self) -> impl Iterator<Item = Date> {
        self.siblings.values().chain([&self.daily]).flat_map(|tries| &tries.days_finished).copied()
    }

    /// Notes how the daily on the board was played to its end.
    pub fn note_daily(&mut self, day: Date, outcome: Outcome, is_practice: bool) {
        if !is_practice {
            self.daily_outcomes.note(day, outcome);
        } else if !self.daily.days_finished.contains(&day) {
            self.practice_outcomes.note(day, outcome);
        }
    }

    /// Whether a `round` that began as ranked has become practice. Two running copies can each continue the same save.
    pub fn has_seen(&self, mode: &Mode, round: u64, day: Option<Date>) -> bool {
        self.last_finished.get(mode.id) == Some(&round) || day.is_some_and(|day| !self.tries(mode).may_rank(day))
    }

    /// Nobody's usual game is the tutorial, so it is not remembered.
    pub fn note_mode(&mut self, mode: &Mode) {
        if mode.role != Role::Tutorial {
            self.recent_modes.retain(|id| id != mode.id);
            self.recent_modes.insert(0, mode.id.into());
        }
    }

    pub fn note_best(&mut self, mode: &Mode, outcome: Outcome) {
        let is_best = self.bests.get(mode.id).is_none_or(|best| mode.ranking.beats(&outcome, best));
        if is_best && mode.ranking.measure(&outcome).is_some() {
            self.bests.insert(mode.id.into(), outcome);
        }
    }
}

/// The days in a row that are among `days`. Today's may still be to come.
pub fn daily_streak(days: &BTreeSet<Date>, today: Date) -> Streak {
    let (mut streak, mut run, mut previous) = (Streak::default(), 0, None);
    for &day in days {
        run = if previous == day.yesterday().ok() { run + 1 } else { 1 };
        previous = Some(day);
        streak.best = streak.best.max(run);
        if day == today || day.tomorrow().ok() == Some(today) {
            streak.now = run;
        }
    }
    streak
}
