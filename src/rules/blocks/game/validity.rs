//! Whether a game that came from a file could have been played.

use super::{Blocks, COUNTDOWN, INTERVAL, MOST_SPLITS, Phase, UNDOS};
use crate::rules::{
    Invalid, Rules,
    blocks::{Goal, Player, Program, master, terms::ULTRA_TICKS},
};

impl Blocks {
    pub(super) fn check(&self) -> Result<(), Invalid> {
        let goal = self.terms.goal;
        Invalid::unless(self.terms == self.terms.clamped(), "the level, the strength or the length is out of range")?;
        Invalid::unless(self.players.len() == 1 + usize::from(goal.is_match()), "it has the wrong number of players")?;
        self.players.iter().try_for_each(Player::validate)?;
        let phase_is_sound = match self.phase {
            Phase::Playing => true,
            Phase::Waiting => goal == Goal::Versus || self.program == Some(Program::Awaited),
            Phase::Countdown(left) => goal.is_match() && left <= COUNTDOWN,
            Phase::Interval(left) => goal.is_match() && left <= INTERVAL,
            Phase::Over(_) => goal != Goal::Zen,
        };
        Invalid::unless(phase_is_sound, "this kind of game has no such phase")?;
        Invalid::unless(self.program.is_none() || matches!(goal, Goal::Cpu(_)), "this kind of game has no bot")?;
        let most_wins = self.terms.rounds_to_win - u8::from(self.outcome().is_none());
        Invalid::unless(self.players.iter().all(|player| player.wins <= most_wins), "a player has too many wins")?;
        Invalid::unless((1..=ULTRA_TICKS).contains(&self.ultra_ticks()), "its time limit is out of range")?;
        Invalid::unless(self.splits.len() <= MOST_SPLITS, "it has too many split times")?;
        Invalid::unless(self.buried <= self.terms.dig_rows(), "too many rows are buried")?;
        Invalid::unless(self.climb <= if goal == Goal::Master { master::SUMMIT } else { 0 }, "it has climbed too far")?;
        let is_classic = |player: &Player| player.classic.is_some();
        Invalid::unless(
            self.players.iter().any(is_classic) == (goal == Goal::Classic),
            "its field has other rules than its goal",
        )?;
        self.trail.validate()?;
        Invalid::unless(
            self.history.len().max(self.earlier_figures.len()) <= UNDOS + 1,
            "its undo history is too long",
        )?;
        self.history.iter().try_for_each(|field| field.bag.validate())
    }
}
