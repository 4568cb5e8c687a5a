//! How far the night has got in a marathon, how much of the city its lines have lit, and when its ending does what.

use std::ops::Range;

use crate::rules::{
    Ending,
    blocks::{Blocks, Goal, game::Phase, terms::MARATHON_LINES},
};

const LINES_AN_HOUR: u32 = 25;
pub const DAWN: usize = 5;
pub const MORNING: usize = 6;
/// An endless game goes on through morning and sunset, and then begins another night.
const LINES_A_DAY: u32 = 8 * LINES_AN_HOUR;

/// The ending, in ticks from the last line.
pub const WELL_SINKS: Range<u32> = 80..120;
pub const FIREWORKS: Range<u32> = 120..250;
pub const DAY_BREAKS: Range<u32> = 250..310;
pub const SUN_RISES: Range<u32> = 310..450;
pub const GREETING: Range<u32> = 390..420;
pub const FINALE_TICKS: u32 = 620;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// Which of the scenes.
    pub hour: usize,
    /// How much of the city is lit, out of [`MARATHON_LINES`].
    pub lit: u32,
}

impl Progress {
    /// None in a game that goes nowhere.
    pub fn at(goal: Goal, lines: u32) -> Option<Self> {
        let (hour, lines) = match goal {
            Goal::Marathon => (lines.min(MARATHON_LINES - 1) / LINES_AN_HOUR, lines.min(MARATHON_LINES)),
            Goal::Endless => (lines % LINES_A_DAY / LINES_AN_HOUR, lines % LINES_A_DAY),
            _ => return None,
        };
        // By day the windows go out again, in time for the next night.
        let lit = lines.min((LINES_A_DAY - lines) * MARATHON_LINES / (LINES_A_DAY - MARATHON_LINES));
        Some(Self { hour: hour as usize, lit })
    }

    pub fn of(game: &Blocks) -> Option<Self> {
        Self::at(game.terms().goal, game.players()[0].lines())
    }
}

pub fn is_complete(game: &Blocks) -> bool {
    (game.terms().goal, game.phase()) == (Goal::Marathon, Phase::Over(Ending::Won))
}
