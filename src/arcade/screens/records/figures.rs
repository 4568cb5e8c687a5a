//! The sums behind statistics: averages, and how tall a result stands.

use crate::{
    games::Ranking,
    rules::{Ending, Outcome, TICKS_PER_SECOND},
    ui::format,
};

/// How many results the short average takes in.
pub const SHORT_RUN: usize = 5;
/// How tall the slowest time stands, so that it still shows.
const SLOWEST_HEIGHT: f64 = 0.25;

/// Points, tries or ticks. Where only winning counts, a loss is 1, a draw 3 and a win 5.
pub fn figure_of(ranking: Ranking, outcome: &Outcome) -> u64 {
    match (ranking, outcome.ending) {
        (Ranking::Points | Ranking::Boards | Ranking::Fewest, _) => outcome.score,
        (Ranking::Time, _) => outcome.ticks.into(),
        (Ranking::Unranked | Ranking::Margin, Ending::Lost) => 1,
        (Ranking::Unranked | Ranking::Margin, Ending::Tied) => 3,
        (Ranking::Unranked | Ranking::Margin, Ending::Won) => 5,
    }
}

/// The last `count` of `results`, or all if there are fewer.
pub fn latest(results: &[Outcome], count: usize) -> &[Outcome] {
    &results[results.len().saturating_sub(count)..]
}

pub fn mean(ranking: Ranking, results: &[Outcome]) -> f64 {
    results.iter().map(|outcome| figure_of(ranking, outcome) as f64).sum::<f64>() / results.len().max(1) as f64
}

/// To the nearest point, to the hundredth of a second or the tenth of a try, or as the share that was won.
pub fn average(ranking: Ranking, results: &[Outcome]) -> String {
    let count = results.len().max(1) as u64;
    match ranking {
        Ranking::Points => format::thousands(mean(ranking, results).round() as u64),
        Ranking::Fewest | Ranking::Boards => format!("{:.1}", mean(ranking, results)),
        Ranking::Time => {
            let ticks: u64 = results.iter().map(|outcome| u64::from(outcome.ticks)).sum();
            format::hundredths(ticks * 100 / (count * u64::from(TICKS_PER_SECOND)))
        }
        Ranking::Unranked | Ranking::Margin => {
            let won = results.iter().filter(|outcome| outcome.ending == Ending::Won).count() as u64;
            format!("{}%", (won * 100 + count / 2) / count)
        }
    }
}

/// The upright axis of a chart, on which better is always higher.
#[derive(Clone, Copy)]
pub struct Scale {
    ranking: Ranking,
    /// The figure at the top, and the lowest that is marked.
    pub top: u64,
    pub bottom: u64,
}

impl Scale {
    pub fn to_fit(ranking: Ranking, figures: impl Iterator<Item = u64> + Clone) -> Self {
        let (least, most) = (figures.clone().min().unwrap_or(0), figures.max().unwrap_or(0));
        let (top, bottom) = match ranking {
            Ranking::Points | Ranking::Boards => (most.max(1), 0),
            Ranking::Time | Ranking::Fewest => (least, most),
            Ranking::Unranked | Ranking::Margin => (5, 1),
        };
        Self { ranking, top, bottom }
    }

    /// From 0 to 1. Times go by their speed, so that one very slow game does not flatten the rest.
    pub fn height(self, figure: f64) -> f64 {
        if !self.ranking.is_less_better() {
            return figure / self.top as f64;
        }
        let [speed, fastest, slowest] = [figure, self.top as f64, self.bottom as f64].map(|ticks| 1.0 / ticks.max(1.0));
        if fastest == slowest {
            return 1.0;
        }
        SLOWEST_HEIGHT + (1.0 - SLOWEST_HEIGHT) * (speed - slowest) / (fastest - slowest)
    }
}
