//! How far the campaign has got.

use serde::{Deserialize, Serialize};

use super::info::LEVEL;
use crate::{
    games::{Memory, Offer},
    rules::{
        Ending, Rules,
        moon::{LEVELS, Opponent, Round, Wildcard},
    },
    settings::{Setting, Settings},
};

/// A wildcard is won with every second level.
const LEVELS_A_WILDCARD: u8 = 2;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Campaign {
    levels_won: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    next: Option<NextLevel>,
}

/// Where the last result led. It holds until the player chooses a level, in the menu or in the settings file.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct NextLevel {
    level: u8,
    /// What [`LEVEL`] was set to at the time.
    chosen: i32,
}

impl Campaign {
    /// The furthest that a player can have got who holds this many wildcards.
    pub fn furthest_with(wildcards: usize) -> Self {
        Self { levels_won: (wildcards as u8 + 1) * LEVELS_A_WILDCARD - 1, next: None }
    }

    /// The level that a round begun now is played at.
    pub fn level(&self, settings: &Settings) -> u8 {
        let chosen = settings.get(&LEVEL);
        let next = self.next.filter(|next| next.chosen == chosen);
        next.map_or(chosen as u8, |next| next.level).clamp(1, self.highest_level())
    }

    fn highest_level(&self) -> u8 {
        self.levels_won.min(LEVELS - 1) + 1
    }

    pub fn wildcards(&self) -> Vec<Wildcard> {
        wildcards_after(self.levels_won)
    }

    /// A win moves on to the next level; a loss or a tie stays.
    pub fn note_result(&mut self, round: &Round, settings: &Settings) {
        // Or it would come back to life if the file were later set back to the same level.
        self.next.take_if(|next| next.chosen != settings.get(&LEVEL));
        let (Opponent::Level(level), Some(_)) = (round.terms.opponent, round.outcome()) else { return };
        if is_won(round) {
            self.levels_won = self.levels_won.max(level);
        }
        self.next = Some(NextLevel { level: level + u8::from(is_won(round)), chosen: settings.get(&LEVEL) });
    }
}

impl Memory for Campaign {
    fn offer(&self, option: &Setting, settings: &Settings) -> Option<Offer> {
        (*option == LEVEL).then(|| Offer { value: self.level(settings).into(), highest: self.highest_level().into() })
    }

    fn note_choice(&mut self, _: &Setting) {
        self.next = None;
    }
}

fn wildcards_after(levels_won: u8) -> Vec<Wildcard> {
    Wildcard::ALL.into_iter().take((levels_won / LEVELS_A_WILDCARD).into()).collect()
}

pub fn is_won(round: &Round) -> bool {
    round.outcome().is_some_and(|outcome| outcome.ending == Ending::Won)
}

/// The wildcard that a finished round has unlocked.
pub fn prize(round: &Round) -> Option<Wildcard> {
    let Opponent::Level(level) = round.terms.opponent else { return None };
    wildcards_after(level).pop().filter(|prize| is_won(round) && !round.terms.wildcards.contains(prize))
}
