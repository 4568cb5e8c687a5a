//! What the coach makes of one guess.

use super::{
    advice::{FAIR, GOOD, WEAK},
    board::Sight,
    reason::{Oversight, Reason},
};
use crate::rules::words::Word;

const LUCKY: u8 = 70;
const UNLUCKY: u8 = 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Row {
    pub guess: Word,
    /// What the coach would have played.
    pub best: Word,
    /// 100 for a guess as good as the coach's, and 0 for one that only uses up a try.
    pub skill: u8,
    /// The chance, out of 100, of marks that would have left more to do. Ties count half. None if chance had no part.
    pub luck: Option<u8>,
    pub reason: Reason,
    /// Even a good guess may have one.
    pub oversight: Option<Oversight>,
    /// One for each board that was still to be found.
    pub sights: Vec<Sight>,
}

/// A stretch of the scale of skill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Band {
    Best,
    Good,
    Fair,
    Weak,
    Wasted,
}

impl Band {
    pub fn of(skill: u8) -> Self {
        match skill {
            100.. => Self::Best,
            GOOD.. => Self::Good,
            FAIR.. => Self::Fair,
            WEAK.. => Self::Weak,
            _ => Self::Wasted,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fortune {
    Lucky,
    Usual,
    Unlucky,
}

impl Fortune {
    pub fn of(luck: u8) -> Self {
        match luck {
            LUCKY.. => Self::Lucky,
            ..=UNLUCKY => Self::Unlucky,
            _ => Self::Usual,
        }
    }
}

impl Row {
    pub fn band(&self) -> Band {
        Band::of(self.skill)
    }

    /// Whether it found the last word.
    pub fn has_won(&self) -> bool {
        self.sights.iter().all(|sight| sight.words[..sight.after] == [self.guess])
    }

    /// How many words were possible before the guess, on all its boards.
    pub fn before(&self) -> usize {
        self.sights.iter().map(|sight| sight.words.len()).sum()
    }

    /// How many of them fit its marks too. A word that it found counts.
    pub fn after(&self) -> usize {
        self.sights.iter().map(|sight| sight.after).sum()
    }
}
