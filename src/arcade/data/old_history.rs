//! What can be told of somebody's history from scores that were stored before any was kept.

use jiff::civil::Date;

use crate::{
    games::{Best, Category, History, Ranking, Tally},
    rules::Outcome,
};

/// `entries` are the player's own in the top ten of the category's mode, best first. Only they have dates.
pub fn recall(tally: &Tally, category: Category, entries: &[(Outcome, Date)]) -> History {
    let (ranking, mut history) = (category.ranking(), History::default());
    let date_of = |outcome: &Outcome| entries.iter().rfind(|(listed, _)| listed == outcome).map(|&(_, date)| date);
    tally.recent.iter().for_each(|outcome| history.add_finished(ranking, *outcome, date_of(outcome)));
    if tally.played as usize > tally.recent.len() {
        // A game that has been forgotten may have been better than any of those.
        let own_table = if category.id == category.mode.id { entries } else { &[] };
        let dated = bests_in(own_table, ranking);
        history.bests = match best_of(tally, own_table, ranking) {
            Some(best) if dated.last().is_none_or(|last| last.figure != best.figure) => vec![best],
            _ => dated,
        };
    }
    history
}

/// An entry was the best at the end of its day if all those above it came later.
fn bests_in(table: &[(Outcome, Date)], ranking: Ranking) -> Vec<Best> {
    let mut bests: Vec<Best> = Vec::new();
    for best in table.iter().filter_map(|(outcome, date)| Best::of(ranking, outcome, Some(*date))) {
        if bests.last().is_none_or(|later| best.date < later.date && later.beats(&best, ranking)) {
            bests.push(best);
        }
    }
    bests.reverse();
    bests
}

fn best_of(tally: &Tally, table: &[(Outcome, Date)], ranking: Ranking) -> Option<Best> {
    let (figure, assisted) = match ranking {
        Ranking::Points | Ranking::Boards => (Some(tally.best_score).filter(|&score| score > 0)?, false),
        // The most points may have been a loss's.
        Ranking::Margin => {
            let known = table.iter().map(|(outcome, _)| outcome).chain(&tally.recent);
            let bests = known.filter_map(|outcome| Best::of(ranking, outcome, None));
            return bests.reduce(|best, other| if other.beats(&best, ranking) { other } else { best });
        }
        Ranking::Time => (tally.best_ticks?.into(), tally.best_ticks_assisted),
        // No mode was ranked by tries before histories were kept.
        Ranking::Fewest | Ranking::Unranked => return None,
    };
    Some(Best { figure, assisted, is_unwon: false, date: None })
}
