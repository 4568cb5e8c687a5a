//! The gold medals ask for several words in a row, since one word can be luck. The daily, which can be overheard, is in no run.

use super::table::{LONG_RUN, QUICK_RUN, SHARP_RUN};
use crate::{
    games::{Feat, Measure},
    rules::{Ending, Outcome, TICKS_PER_SECOND, words::Round},
};

/// What every word of a run must be. It must also be found with no hint.
struct Run {
    measure: Measure,
    category: &'static str,
    most_tries: Option<u64>,
    most_seconds: Option<u32>,
}

const RUNS: [Run; 3] = [
    Run { measure: SHARP_RUN, category: "5-letters", most_tries: Some(3), most_seconds: None },
    Run { measure: QUICK_RUN, category: "5-letters", most_tries: None, most_seconds: Some(40) },
    Run { measure: LONG_RUN, category: "8-letters", most_tries: Some(4), most_seconds: None },
];

impl Run {
    fn goes_on_with(&self, outcome: &Outcome) -> bool {
        outcome.ending == Ending::Won
            && !outcome.assisted
            && self.most_tries.is_none_or(|most| Round::tries_that_score(outcome.score) <= most)
            && self.most_seconds.is_none_or(|most| outcome.ticks <= most * TICKS_PER_SECOND)
    }
}

/// The longest of each run among the `outcomes` of one category.
pub fn of(category: &str, outcomes: &[Outcome]) -> Vec<Feat> {
    let longest =
        |run: &Run| outcomes.split(|outcome| !run.goes_on_with(outcome)).map(|words| words.len() as u64).max();
    RUNS.iter().filter(|run| run.category == category).filter_map(|run| run.measure.of(longest(run))).collect()
}
