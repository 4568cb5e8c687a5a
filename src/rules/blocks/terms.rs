//! The kinds of game, and what differs between them.

use serde::{Deserialize, Serialize};

use super::{classic, falling::LOCK_DELAY, master, rival::BotPace};
use crate::rules::{Handicap, TICKS_PER_SECOND};

pub(crate) const LINES_A_LEVEL: u32 = 10;
pub(crate) const MARATHON_LINES: u32 = 150;
pub(crate) const SPRINT_LINES: u32 = 40;
/// By [`Length`].
const SPRINTS: [u32; 3] = [20, SPRINT_LINES, 100];
const DIGS: [u32; 3] = [10, DIG_ROWS, 100];
pub(crate) const ULTRA_TICKS: u32 = 120 * TICKS_PER_SECOND;
pub(crate) const DIG_ROWS: u32 = 18;
/// How many of those are on the field at once.
pub(super) const DIG_DEPTH: u32 = 10;
pub(crate) const USUAL_ROUNDS_TO_WIN: u8 = 2;
pub(crate) const MOST_ROUNDS_TO_WIN: u8 = 4;
pub(crate) const HIGHEST_START: u8 = 15;
pub(crate) const STRENGTHS: u8 = 5;
/// Ticks before the next piece when lines have cleared, in games with levels. Races and matches have none.
pub(crate) const CLEAR_DELAY: u8 = 18;
/// No wait for a piece is longer, in any game.
pub(super) const LONGEST_DELAY: u8 = master::DELAYS[0].clear;
/// A level on which a piece falls the whole field in a tick.
const INSTANT_LEVEL: u32 = 20;
/// A round of a match gains a level this often, so that it cannot last for ever.
const MATCH_LEVEL_TICKS: u32 = 30 * TICKS_PER_SECOND;
const HIGHEST_LEVEL: u32 = 99;

/// What is played for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Goal {
    /// Clear 150 lines, a level faster every ten.
    Marathon,
    /// The same, until the stack reaches the top.
    Endless,
    /// Clear 40 lines.
    Sprint,
    /// Score for two minutes.
    Ultra,
    /// Clear 18 rows of garbage.
    Dig,
    /// No end, and pieces can be taken back.
    Zen,
    /// Win two rounds against a person.
    Versus,
    /// Win two rounds against the bot, at a strength from 1 to 5.
    Cpu(u8),
    /// Climb to 999 at instant gravity, for a grade.
    Master,
    /// Score until the stack reaches the top, by the console rules of 1989.
    Classic,
}

/// How far a sprint or a dig goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Length {
    Short,
    #[default]
    Usual,
    Long,
}

impl Length {
    fn is_usual(&self) -> bool {
        *self == Self::Usual
    }
}

impl Goal {
    pub(crate) fn is_match(self) -> bool {
        matches!(self, Self::Versus | Self::Cpu(_))
    }

    pub(crate) fn has_levels(self) -> bool {
        matches!(self, Self::Marathon | Self::Endless | Self::Master | Self::Classic)
    }

    /// Whether it is against the clock, to a finish.
    pub(crate) fn is_timed(self) -> bool {
        matches!(self, Self::Sprint | Self::Dig)
    }
}

/// What is agreed before a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Terms {
    /// What is played for.
    pub goal: Goal,
    /// The first level of a marathon or an endless game, from 1 to 15, or of a classic game, from 0 to 19.
    pub level: u8,
    /// Whether [`Move::TurnHalf`](super::Move::TurnHalf) is allowed.
    pub half_turn: bool,
    #[serde(default = "usual_rounds", skip_serializing_if = "are_usual_rounds")]
    pub(crate) rounds_to_win: u8,
    /// Each level keeps a quarter of the rival's garbage from that seat.
    #[serde(default, skip_serializing_if = "Handicap::are_none")]
    pub(crate) handicaps: [Handicap; 2],
    #[serde(default, skip_serializing_if = "BotPace::is_usual")]
    pub(crate) bot_pace: BotPace,
    #[serde(default, skip_serializing_if = "Length::is_usual")]
    pub(crate) length: Length,
}

fn usual_rounds() -> u8 {
    USUAL_ROUNDS_TO_WIN
}

fn are_usual_rounds(&rounds: &u8) -> bool {
    rounds == USUAL_ROUNDS_TO_WIN
}

impl Terms {
    /// From level 1, with the half turn.
    pub const fn new(goal: Goal) -> Self {
        Self {
            goal,
            level: 1,
            half_turn: true,
            rounds_to_win: USUAL_ROUNDS_TO_WIN,
            handicaps: [Handicap::NONE; 2],
            bot_pace: BotPace::OfStrength,
            length: Length::Usual,
        }
    }

    /// The lines that finish a sprint of this length.
    pub(crate) fn sprint_lines(self) -> u32 {
        SPRINTS[self.length as usize]
    }

    /// The rows of garbage in a dig. Other games have none.
    pub(crate) fn dig_rows(self) -> u32 {
        if self.goal == Goal::Dig { DIGS[self.length as usize] } else { 0 }
    }

    /// The nearest terms that are in range.
    pub(super) fn clamped(self) -> Self {
        let goal =
            if let Goal::Cpu(strength) = self.goal { Goal::Cpu(strength.clamp(1, STRENGTHS)) } else { self.goal };
        let rounds_to_win = self.rounds_to_win.clamp(1, MOST_ROUNDS_TO_WIN);
        let level = if goal == Goal::Classic {
            self.level.min(classic::HIGHEST_START)
        } else {
            self.level.clamp(1, HIGHEST_START)
        };
        Self { goal, level, rounds_to_win, bot_pace: self.bot_pace.clamped(), ..self }
    }

    pub(super) fn conditions(self, lines: u32, climb: u32, round_ticks: u32) -> Conditions {
        let level = match self.goal {
            Goal::Marathon => u32::from(self.level) + lines.min(MARATHON_LINES - 1) / LINES_A_LEVEL,
            Goal::Endless => u32::from(self.level) + lines / LINES_A_LEVEL,
            Goal::Master => master::section(climb) as u32 + 1,
            Goal::Classic => classic::level(self.level, lines),
            Goal::Versus | Goal::Cpu(_) => 1 + round_ticks / MATCH_LEVEL_TICKS,
            Goal::Sprint | Goal::Ultra | Goal::Dig | Goal::Zen => 1,
        };
        let clear_delay = if self.goal.has_levels() { CLEAR_DELAY } else { 0 };
        let level = level.min(HIGHEST_LEVEL);
        let usual = Conditions {
            level,
            first_level: self.level,
            gravity_level: level,
            half_turn: self.half_turn,
            entry_delay: 0,
            clear_delay,
            lock_delay: LOCK_DELAY,
            is_grounded: self.goal == Goal::Master,
        };
        match self.goal {
            Goal::Master => {
                let master::Delays { entry, clear, lock } = master::DELAYS[master::section(climb)];
                Conditions {
                    gravity_level: INSTANT_LEVEL,
                    entry_delay: entry,
                    clear_delay: clear,
                    lock_delay: lock,
                    ..usual
                }
            }
            Goal::Classic => Conditions { clear_delay: classic::clear_delay(round_ticks), ..usual },
            _ => usual,
        }
    }
}

/// What the terms mean for one player just now.
#[derive(Clone, Copy, Debug)]
pub(super) struct Conditions {
    pub level: u32,
    pub first_level: u8,
    /// The level whose gravity applies.
    pub gravity_level: u32,
    pub half_turn: bool,
    /// Ticks before the next piece, when the last cleared nothing and when it did.
    pub entry_delay: u8,
    pub clear_delay: u8,
    pub lock_delay: u8,
    /// A piece lands before each shift, however quick the hand.
    pub is_grounded: bool,
}

impl Conditions {
    /// A level that never changes, and no wait between pieces.
    pub fn in_practice(level: u32, half_turn: bool) -> Self {
        Self { level, gravity_level: level, half_turn, ..Terms::new(Goal::Zen).conditions(0, 0, 0) }
    }

    /// For placing a piece again: at this level, no time goes on judging its finesse.
    pub fn unjudged() -> Self {
        Self::in_practice(HIGHEST_LEVEL, true)
    }
}
