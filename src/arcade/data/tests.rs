//! Top tens, streaks, and the migration of statistics.

use std::collections::BTreeMap;

use jiff::civil::date;
use serde_json::Value;

use super::{
    player::{Name, Person, PlayerId},
    progress::daily_streak,
    records::{Entry, Records},
};
use crate::{
    arcade::game_list::GAMES,
    games::{Mode, Ranking, Tally},
    rules::{Ending, Outcome},
    store,
};

fn mode_ranked_by(ranking: Ranking) -> Mode {
    Mode { ranking, ..GAMES[0].info().modes[0] }
}

fn entry(round: u64, outcome: Outcome) -> Entry {
    Entry {
        round,
        player: None,
        initials: "AAA".into(),
        date: date(2026, 1, 1),
        outcome,
        practice: false,
        replay: None,
    }
}

fn ranked(ranking: Ranking, results: &[(Ending, u64)]) -> Vec<u64> {
    let (mode, mut records) = (mode_ranked_by(ranking), Records::default());
    for (round, &(ending, figure)) in (0..).zip(results) {
        let outcome = Outcome { ending, score: figure, ticks: figure as u32, assisted: false };
        records.submit(&mode, entry(round, outcome));
    }
    records.table(&mode).iter().map(|entry| entry.round).collect()
}

#[test]
fn points_rank_high_first_and_a_tie_goes_to_the_earlier() {
    assert_eq!(
        ranked(Ranking::Points, &[(Ending::Lost, 5), (Ending::Won, 9), (Ending::Won, 5), (Ending::Lost, 0)]),
        [1, 0, 2]
    );
}

#[test]
fn times_rank_low_first_and_only_wins_count() {
    assert_eq!(ranked(Ranking::Time, &[(Ending::Won, 9), (Ending::Lost, 1), (Ending::Won, 5)]), [2, 0]);
}

#[test]
fn an_assisted_time_stands_only_until_there_is_one_without_help() {
    let (mode, mut records) = (mode_ranked_by(Ranking::Time), Records::default());
    let mut tally = Tally::default();
    let bests = [(50, true), (40, true), (90, false), (5, true), (80, false)].map(|(ticks, assisted)| {
        let outcome = Outcome { ending: Ending::Won, score: 1, ticks, assisted };
        records.submit(&mode, entry(0, outcome));
        tally.add(outcome, None);
        let best = records.best(&mode, Person::Guest).unwrap().ticks;
        assert_eq!(tally.best_ticks, Some(best));
        best
    });
    assert_eq!(bests, [50, 40, 90, 90, 80]);
}

#[test]
fn practice_goes_below_every_fresh_game_and_is_no_best() {
    let (mode, mut records) = (mode_ranked_by(Ranking::Points), Records::default());
    let bests = [(90, true), (99, true), (5, false), (95, true), (7, false)].map(|(score, practice)| {
        let outcome = Outcome { ending: Ending::Lost, score, ticks: 1, assisted: false };
        records.submit(&mode, Entry { practice, ..entry(score, outcome) });
        records.best(&mode, Person::Guest).map(|best| best.score)
    });
    assert_eq!(bests, [None, None, Some(5), Some(5), Some(7)]);
    assert_eq!(Vec::from_iter(records.table(&mode).iter().map(|entry| entry.round)), [7, 5, 99, 95, 90]);
}

#[test]
fn initials_come_from_the_words_of_a_name() {
    let initials =
        ["Alexander", "jo", "Mary-Jane van der Berg", "지민"].map(|name| Name::new(name).unwrap().initials());
    assert_eq!(initials.each_ref().map(Option::as_deref), [Some("ALE"), Some("JO"), Some("MVD"), None]);
}

#[test]
fn a_table_keeps_the_best_ten() {
    let results: Vec<_> = (1..=12).map(|score| (Ending::Won, score)).collect();
    assert_eq!(ranked(Ranking::Points, &results), Vec::from_iter((2..12).rev()));
}

#[test]
fn a_streak_waits_for_today_and_breaks_on_a_missed_day() {
    let days_finished = [date(2026, 2, 26), date(2026, 2, 28), date(2026, 3, 1)].into();
    assert_eq!([1, 2, 3].map(|day| daily_streak(&days_finished, date(2026, 3, day)).now), [2, 2, 0]);
}

#[test]
fn statistics_that_were_kept_under_titles_are_found_under_ids() {
    let mut titles_seen = 0;
    for info in GAMES.iter().map(|game| game.info()) {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/version-1-statistics/scores");
        // A game added since then has no file.
        let Ok(file) = std::fs::read(format!("{folder}/{}.json", info.id)) else { continue };
        let stored = serde_json::from_slice::<Value>(&file).unwrap()["data"]["tallies"].take();
        let by_title: BTreeMap<String, Tally> = serde_json::from_value(stored).unwrap();
        let migrated: Records = store::decode(&file).unwrap();
        let titled = migrated.players[&PlayerId::FIRST]
            .tallies
            .iter()
            .map(|(id, tally)| (info.category(id).unwrap().title.into(), tally.clone()));
        assert_eq!(titled.collect::<BTreeMap<_, _>>(), by_title, "{}", info.id);
        assert_eq!(store::decode::<Records>(&store::encode(&migrated).unwrap()).unwrap(), migrated);
        titles_seen += by_title.len();
    }
    assert_eq!(titles_seen, 33);
}
