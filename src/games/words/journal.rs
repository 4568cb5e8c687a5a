//! The player's latest rounds with what the coach made of each, and their record with every opening word.

use std::{cmp::Reverse, collections::BTreeMap};

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use super::habit::Habit;
use crate::rules::{
    Rules,
    words::{
        Round, Word,
        coach::{Coach, Reason},
    },
};

/// The latest rounds are kept, and the most played openers.
pub const MOST_ROUNDS: usize = 100;
const MOST_OPENERS: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Journal {
    /// The oldest first.
    #[serde(deserialize_with = "sound_entries")]
    rounds: Vec<Entry>,
    /// Of rounds with one word. The one played last is last.
    openers: Vec<Opener>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Entry {
    round: Round,
    /// None if the player left before the coach had finished. It catches up after a later round.
    report: Option<Report>,
}

/// What is kept of the coach's review of a round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    pub skill: u8,
    opening_skill: u8,
    /// For each guess that was not good, its habit and the skill that it lost.
    lapses: Vec<(Habit, u8)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Opener {
    pub word: Word,
    pub played: u32,
    pub won: u32,
    /// Of all the wins together.
    pub tries: u32,
    pub skill: Option<u8>,
}

/// What one habit has cost over the rounds that are kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Toll {
    pub habit: Habit,
    pub guesses: usize,
    /// Its share, out of 100, of the skill that all habits lost.
    pub percent: usize,
}

/// A damaged entry is dropped alone, so that it does not take the rest of the memory with it.
fn sound_entries<'de, D: Deserializer<'de>>(stored: D) -> Result<Vec<Entry>, D::Error> {
    let stored = Vec::<Value>::deserialize(stored)?;
    let latest = &stored[stored.len().saturating_sub(MOST_ROUNDS)..];
    let entries = latest.iter().filter_map(|entry| Entry::deserialize(entry).ok());
    Ok(entries.filter(|entry| entry.round.validate().is_ok() && entry.round.is_over()).collect())
}

impl Report {
    /// None until the coach has finished.
    pub fn of(coach: &Coach) -> Option<Self> {
        let lapses = coach.rows().iter().enumerate().filter_map(|(index, row)| match row.reason {
            Reason::Fault(fault) => Some((Habit::of(fault, index), 100 - row.skill)),
            Reason::Merit(_) => None,
        });
        Some(Self {
            skill: coach.figures()?.skill,
            opening_skill: coach.rows().first()?.skill,
            lapses: lapses.collect(),
        })
    }
}

impl Journal {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Adds a round that has ended, unless it is here already.
    pub fn note(&mut self, round: &Round) {
        if self.rounds.iter().any(|entry| entry.round == *round) {
            return;
        }
        self.rounds.push(Entry { round: round.clone(), report: None });
        self.rounds.drain(..self.rounds.len().saturating_sub(MOST_ROUNDS));
        let Some(word) = opener_of(round) else { return };
        let known = self.openers.iter().position(|opener| opener.word == word);
        let mut opener = known.map_or(Opener { word, ..Opener::default() }, |index| self.openers.remove(index));
        opener.played = opener.played.saturating_add(1);
        if round.is_won() {
            opener.won = opener.won.saturating_add(1);
            opener.tries = opener.tries.saturating_add(round.guesses().len() as u32);
        }
        let least_played = (0..self.openers.len()).min_by_key(|&index| self.openers[index].played);
        least_played.filter(|_| self.openers.len() >= MOST_OPENERS).map(|index| self.openers.remove(index));
        self.openers.push(opener);
    }

    /// A round that was never noted, such as someone else's replay, changes nothing.
    pub fn file(&mut self, round: &Round, report: &Report) {
        let Some(entry) = self.rounds.iter_mut().find(|entry| entry.round == *round) else { return };
        entry.report = Some(report.clone());
        if let Some(opener) = self.openers.iter_mut().find(|opener| Some(opener.word) == opener_of(round)) {
            opener.skill = Some(report.opening_skill);
        }
    }

    /// The latest round that has no report.
    pub fn unjudged(&self) -> Option<&Round> {
        self.rounds.iter().rfind(|entry| entry.report.is_none()).map(|entry| &entry.round)
    }

    pub fn rounds(&self) -> usize {
        self.rounds.len()
    }

    /// Of each judged round, the oldest first.
    pub fn skills(&self) -> Vec<u64> {
        self.reports().map(|report| report.skill.min(100).into()).collect()
    }

    /// The most played first, and of those the latest.
    pub fn openers(&self) -> Vec<Opener> {
        let mut openers = Vec::from_iter(self.openers.iter().rev().copied());
        openers.sort_by_key(|opener| Reverse(opener.played));
        openers
    }

    pub fn costliest_habit(&self) -> Option<Toll> {
        let mut tolls: BTreeMap<Habit, (usize, usize)> = BTreeMap::new();
        for &(habit, lost) in self.reports().flat_map(|report| &report.lapses) {
            let (all_lost, guesses) = tolls.entry(habit).or_default();
            (*all_lost, *guesses) = (*all_lost + usize::from(lost), *guesses + 1);
        }
        let (&habit, &(lost, guesses)) = tolls.iter().max_by_key(|&(_, toll)| toll)?;
        let percent = (100 * lost).checked_div(tolls.values().map(|&(lost, _)| lost).sum())?;
        Some(Toll { habit, guesses, percent })
    }

    fn reports(&self) -> impl Iterator<Item = &Report> {
        self.rounds.iter().filter_map(|entry| entry.report.as_ref())
    }
}

/// The tries of a quad or of an evasive round would spoil an opener's average.
pub fn opener_of(round: &Round) -> Option<Word> {
    round.guesses().first().copied().filter(|_| round.variant().is_single())
}
