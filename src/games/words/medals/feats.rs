//! What counts towards a medal.

use super::{runs, table::*};
use crate::{
    games::{
        Feat, Mode, Past, Role,
        words::info::{categories::BY_LENGTH, settings},
    },
    rules::{
        Ending, Outcome, Rules,
        words::{Difficulty, Event, LENGTHS, Mark, Round, TRIES, is_word},
    },
};

/// What is known of a word that was found with no hint.
struct Win {
    length: usize,
    tries: u64,
}

impl Win {
    fn feats(&self) -> [Option<Feat>; 4] {
        [
            LAST_TRY.when(self.tries == TRIES as u64),
            SHORTEST.when(self.length == *LENGTHS.start()),
            LENGTH.of(Some(self.length as u64)),
            TRIES_TAKEN.of(Some(self.tries)),
        ]
    }
}

pub fn of(events: &[Event], round: &Round, mode: &Mode) -> Vec<Feat> {
    // The other medals are for tries and marks on one board with one word.
    if !round.variant().is_single() {
        return Vec::from_iter(FOUND.when(!events.is_empty() && round.is_won()));
    }
    let mut feats = Vec::new();
    for &event in events {
        let Event::Guessed(row) = event else { continue };
        let misplaced = round.marks(row).into_iter().filter(|&mark| mark == Mark::Present).count();
        feats.push(MISPLACED.of(is_word(round.guesses()[row]).then_some(misplaced as u64)));
        if let Some(outcome) = round.outcome().filter(|outcome| outcome.ending == Ending::Won) {
            feats.extend(of_win(round, outcome, mode.role == Role::Daily));
        }
    }
    feats.into_iter().flatten().collect()
}

fn of_win(round: &Round, outcome: Outcome, is_daily: bool) -> Vec<Option<Feat>> {
    let mut feats = vec![FOUND.when(true), DAILY.when(is_daily)];
    if !outcome.assisted {
        let (length, tries) = (round.answer().len(), round.guesses().len() as u64);
        let is_hard = round.difficulty() == Difficulty::Hard;
        feats.extend(Win { length, tries }.feats());
        feats.extend([
            HARD.when(is_hard),
            FROM_NOTHING.of(round.marks(0).iter().all(|&mark| mark == Mark::Absent).then_some(tries)),
        ]);
    }
    feats
}

/// Only single results say whether there was a hint, and their scores give the tries.
pub fn recall(past: &Past) -> Vec<Feat> {
    let by_length = BY_LENGTH.iter().map(|category| category.id).zip(LENGTHS);
    let daily_length = settings::LENGTH.default as usize;
    let is_unaided_win = |outcome: &&Outcome| outcome.ending == Ending::Won && !outcome.assisted;
    let mut feats = vec![DAILY.when(past.has_won("daily"))];
    feats.push(HARD.when(past.bests.get("hard").filter(is_unaided_win).is_some()));
    for (category, length) in by_length.chain([("daily", daily_length)]) {
        feats.push(FOUND.when(past.has_won(category)));
        let recent = past.tallies.get(category).map_or(&[][..], |tally| &tally.recent);
        feats.extend(runs::of(category, recent).into_iter().map(Some));
        for outcome in recent.iter().chain(past.bests.get(category)).filter(is_unaided_win) {
            let tries = Round::tries_that_score(outcome.score);
            feats.extend(Win { length, tries }.feats());
        }
        let fastest = past.best_time(category);
        feats.extend([
            SHORTEST.when(fastest.is_some() && length == *LENGTHS.start()),
            LENGTH.of(fastest.map(|_| length as u64)),
        ]);
    }
    feats.into_iter().flatten().collect()
}
