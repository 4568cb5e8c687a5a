//! Top tens, streaks, and the migration of statistics.

use std::{
    collections::BTreeMap,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use jiff::{ToSpan, civil::date};
use serde_json::Value;

use super::{
    player::{Name, Person, PlayerId},
    progress::daily_streak,
    records::{Entry, Records},
    results::{End, RoundResult},
    stamps::{DAYS_KEPT, DailyOutcomes},
};
use crate::{
    arcade::game_list::{GAMES, look_up},
    games::{Bout, Category, History, Mode, Ranking, Tally},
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
        purist: false,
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
fn margins_rank_wins_first_then_by_level_then_by_margin() {
    let bout = |ending, level, own, rival| (ending, Bout::new(Some(level), own, rival).score());
    let results = [
        bout(Ending::Lost, 10, 116, 117),
        bout(Ending::Won, 9, 101, 49),
        bout(Ending::Won, 9, 120, 119),
        bout(Ending::Won, 10, 21, 20),
        bout(Ending::Tied, 10, 5, 5),
        (Ending::Lost, 300),
        (Ending::Won, 7),
    ];
    assert_eq!(ranked(Ranking::Margin, &results), [3, 1, 2, 6, 4, 0, 5]);
    assert_eq!([0, 1, 5].map(|index| Ranking::Margin.show(results[index].1)), ["Level 10 −1", "Level 9 +52", "300"]);
}

/// A player whose `results` were kept by points, most first, as it is opened today.
fn ranked_by_points_before(mode: &Mode, results: &[(Ending, u64)]) -> (Records, Person) {
    let id: PlayerId = serde_json::from_str("1").unwrap();
    let (mut records, player) = (Records::default(), Person::Player(id));
    let by_points = Mode { ranking: Ranking::Points, ..*mode };
    for (round, &(ending, score)) in (0..).zip(results) {
        let outcome = Outcome { ending, score, ticks: 1, assisted: false };
        records.submit(&by_points, Entry { player: Some(id), ..entry(round, outcome) });
        records.progress_mut(player).note_best(&by_points, outcome);
    }
    records.rank_anew(std::slice::from_ref(mode));
    (records, player)
}

#[test]
fn an_old_loss_is_no_best_beside_an_old_win() {
    let mode = mode_ranked_by(Ranking::Margin);
    let (records, player) = ranked_by_points_before(&mode, &[(Ending::Lost, 116), (Ending::Won, 101)]);
    assert_eq!(records.best(&mode, player).map(|best| best.score), Some(101));

    let mut history = History::default();
    let new_loss = Bout::new(Some(1), 3, 9).score();
    for (ending, score) in [(Ending::Lost, 116), (Ending::Won, 101), (Ending::Lost, 120), (Ending::Lost, new_loss)] {
        history.add_finished(mode.ranking, Outcome { ending, score, ticks: 1, assisted: false }, None);
    }
    assert_eq!(Vec::from_iter(history.bests.iter().map(|best| best.figure)), [116, 101]);
}

#[test]
fn an_old_daily_is_remembered_below_the_tenth_place() {
    let (mode, day) = (mode_ranked_by(Ranking::Margin), date(2026, 1, 1));
    let (mut records, player) = ranked_by_points_before(&mode, &[(Ending::Won, 17)]);
    records.progress_mut(player).daily.days_finished.extend([day]);
    let win = Outcome { ending: Ending::Won, score: Bout::new(None, 9, 3).score(), ticks: 1, assisted: false };
    (1..=10).for_each(|round| records.submit(&mode, entry(round, win)));
    assert_eq!(records.daily_outcome(&mode, player, day).map(|outcome| outcome.score), Some(17));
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
    let initials = ["Alexander", "jo", "Mary-Jane van der Berg", "김민서", "여우 2", "智敏"]
        .map(|name| Name::new(name).unwrap().initials());
    assert_eq!(
        initials.each_ref().map(Option::as_deref),
        [Some("ALE"), Some("JO"), Some("MVD"), Some("KMS"), Some("YU2"), None]
    );
}

#[test]
fn names_that_read_alike_are_one_name_with_the_same_initials() {
    let name = |text| Name::new(text).unwrap();
    for alike in ["ÉLISE ANN", "E\u{301}lise Ann", "Élise\u{a0}Ann", "Élise  Ann"].map(name) {
        assert!(alike.is_same_as(&name("Élise Ann")) && alike.initials().as_deref() == Some("EA"), "{alike:?}");
    }
    assert!(!["Elise Ann", "ÉliseAnn"].map(name).iter().any(|other| other.is_same_as(&name("Élise Ann"))));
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
        let title_then = |id: &str| match (info.id, id) {
            ("blocks", "versus") => "Versus".into(),
            ("blocks", "dig") => "Dig".into(),
            ("blocks", "sprint") => "Sprint".into(),
            _ => String::from(info.category(id).unwrap().title),
        };
        let tallies = &migrated.players[&PlayerId::FIRST].tallies;
        let titled = tallies.iter().map(|(id, tally)| (title_then(id), tally.clone()));
        assert_eq!(titled.collect::<BTreeMap<_, _>>(), by_title, "{}", info.id);
        assert_eq!(store::decode::<Records>(&store::encode(&migrated).unwrap()).unwrap(), migrated);
        titles_seen += by_title.len();
    }
    assert_eq!(titles_seen, 33);
}

fn category_of(game: &str, id: &str) -> Category {
    look_up(game, None).unwrap().0.info().category(id).unwrap()
}

fn time(seconds: u32) -> Outcome {
    Outcome { ending: Ending::Won, score: 1, ticks: seconds * 60, assisted: false }
}

fn points(score: u64) -> Outcome {
    Outcome { ending: Ending::Lost, score, ticks: 1, assisted: false }
}

const FIRST: Person = Person::Player(PlayerId::FIRST);
const FINISHED: End = End::PlayedOut { bucket: None };

/// The first player's result on a day of January.
fn result(category: Category, day: i8, outcome: Outcome, end: End) -> RoundResult {
    // A round that is recorded twice is practice the second time.
    static ROUNDS: AtomicU64 = AtomicU64::new(1000);
    let entry = Entry { player: FIRST.id(), date: date(2026, 1, day), ..entry(ROUNDS.fetch_add(1, Relaxed), outcome) };
    let outcomes = vec![(FIRST, outcome)];
    RoundResult { mode: category.mode, category, host: FIRST, outcomes, day: None, end, entry }
}

/// Each best's figure and day.
fn bests(records: &Records, category: Category) -> Vec<(u64, Option<i8>)> {
    records.history(category, FIRST).bests.iter().map(|best| (best.figure, best.date.map(|date| date.day()))).collect()
}

#[test]
fn a_history_of_times_has_the_wins_and_dates_each_best() {
    let (sprint, mut records) = (category_of("blocks", "sprint"), Records::default());
    for (day, outcome) in (1..).zip([time(43), time(50), points(9), time(23), time(23)]) {
        result(sprint, day, outcome, FINISHED).apply(&mut records);
    }
    assert_eq!(records.history(sprint, FIRST).results, [43, 50, 23, 23].map(time));
    assert_eq!(bests(&records, sprint), [(43 * 60, Some(1)), (23 * 60, Some(4))]);
}

#[test]
fn practice_is_no_part_of_a_history_and_giving_up_can_only_set_a_best_or_lose_a_match() {
    let [marathon, rookie] = ["marathon", "versus-rookie"].map(|id| category_of("blocks", id));
    let (mut records, mut practice) = (Records::default(), result(marathon, 1, points(900), FINISHED));
    practice.entry.practice = true;
    practice.apply(&mut records);
    result(marathon, 2, points(0), FINISHED).apply(&mut records);
    result(marathon, 3, points(70), End::GivenUp).apply(&mut records);
    result(rookie, 3, points(5), End::GivenUp).apply(&mut records);
    assert_eq!(records.history(marathon, FIRST).results, [points(0)]);
    assert_eq!(bests(&records, marathon), [(70, Some(3))]);
    assert_eq!(*records.history(rookie, FIRST), History { results: vec![points(5)], bests: Vec::new() });
}

#[test]
fn a_history_keeps_fifty_results_and_fifty_bests_with_the_first_among_them() {
    let (marathon, mut records) = (category_of("blocks", "marathon"), Records::default());
    (1..=60).for_each(|score| result(marathon, 1, points(score), FINISHED).apply(&mut records));
    assert_eq!(records.history(marathon, FIRST).results, Vec::from_iter((11..=60).map(points)));
    let figures = bests(&records, marathon).into_iter().map(|(figure, _)| figure);
    assert_eq!(Vec::from_iter(figures), Vec::from_iter([1].into_iter().chain(12..=60)));
}

/// Records of these days and scores, as a release that kept no history left them.
fn without_history(category: Category, games: impl IntoIterator<Item = (i8, u64)>) -> Records {
    let mut records = Records::default();
    games.into_iter().for_each(|(day, score)| result(category, day, points(score), FINISHED).apply(&mut records));
    records.progress_mut(FIRST).tallies.values_mut().for_each(|tally| tally.history = None);
    records
}

#[test]
fn old_scores_give_only_the_bests_that_they_prove_and_new_games_go_on_from_them() {
    let marathon = category_of("blocks", "marathon");
    let few = without_history(marathon, [(1, 20), (1, 30), (2, 10), (3, 40)]);
    assert_eq!(bests(&few, marathon), [(20, Some(1)), (30, Some(1)), (40, Some(3))]);

    // The last thirty rise steadily, but none of them was a best.
    let many = || [(1, 500), (2, 400), (3, 800), (3, 900)].into_iter().chain((1..=30).map(|score| (9, score)));
    let mut records = without_history(marathon, many());
    assert_eq!(bests(&records, marathon), [(500, Some(1)), (900, Some(3))]);
    result(marathon, 10, points(950), FINISHED).apply(&mut records);
    assert_eq!(bests(&records, marathon), [(500, Some(1)), (900, Some(3)), (950, Some(10))]);
    assert_eq!(records.history(marathon, FIRST).results.len(), 31);

    // A top ten of Words does not say how long each word was.
    let five_letters = category_of("words", "5-letters");
    assert_eq!(bests(&without_history(five_letters, many()), five_letters), [(900, None)]);
}

#[test]
fn the_scores_of_versions_one_and_two_show_every_result_and_their_true_best() {
    let mut tallies_seen = 0;
    for (version, game) in
        ["1", "1-statistics", "2"].iter().flat_map(|version| GAMES.iter().map(move |game| (version, game)))
    {
        let folder = format!("{}/tests/fixtures/version-{version}/scores", env!("CARGO_MANIFEST_DIR"));
        let Ok(file) = std::fs::read(format!("{folder}/{}.json", game.info().id)) else { continue };
        let records: Records = store::decode(&file).unwrap();
        for (id, tally) in &records.progress(FIRST).tallies {
            let category = game.info().category(id).unwrap();
            let (results, best) = match category.ranking() {
                Ranking::Points | Ranking::Margin | Ranking::Boards => {
                    (tally.played, Some(tally.best_score).filter(|&score| score > 0))
                }
                Ranking::Time => (tally.won, tally.best_ticks.map(u64::from)),
                Ranking::Fewest | Ranking::Unranked => (tally.played, None),
            };
            let history = records.history(category, FIRST);
            assert_eq!(history.results.len(), results as usize, "{version} {id}");
            assert_eq!(history.bests.last().map(|best| best.figure), best, "{version} {id}");
            tallies_seen += 1;
        }
    }
    assert_eq!(tallies_seen, 5 + 33 + 23);
}

/// Whether `now` has all that `before` had. It may have gained fields.
fn has_all_of(now: &Value, before: &Value) -> bool {
    match (now, before) {
        (Value::Object(_), Value::Object(fields)) => fields.iter().all(|(key, old)| has_all_of(&now[key], old)),
        (Value::Array(now), Value::Array(before)) => {
            now.len() == before.len() && now.iter().zip(before).all(|(now, before)| has_all_of(now, before))
        }
        _ => now == before,
    }
}

#[test]
fn writing_the_samples_again_loses_no_field() {
    fn check<T: store::Document>(names: &[&str]) {
        for name in names {
            let file = std::fs::read(format!("{}/tests/fixtures/version-3/{name}.json", env!("CARGO_MANIFEST_DIR")));
            let file = file.unwrap();
            let again = store::encode(&store::decode::<T>(&file).unwrap()).unwrap();
            let [now, before] =
                [again, file].map(|bytes| serde_json::from_slice::<Value>(&bytes).unwrap()["data"].take());
            assert!(has_all_of(&now, &before), "{name}");
        }
    }
    check::<Records>(&["scores/blocks", "scores/words", "scores/moon"]);
    check::<super::profile::Profile>(&["profile", "players/2/profile"]);
    check::<super::player::Identity>(&["players/1/player", "players/2/player"]);
    check::<super::last_dailies::LastDailies>(&["players/2/last-dailies"]);
    check::<super::SaveFile>(&["saves/words-classic", "players/2/saves/shades-zen"]);
}

#[test]
fn only_the_latest_days_outcomes_are_kept_and_each_day_keeps_its_first() {
    let (mut outcomes, first_day) = (DailyOutcomes::default(), date(2020, 1, 1));
    let scoring = |score| Outcome { ending: Ending::Won, score, ticks: 9, assisted: true };
    for (score, day) in (0..).zip(first_day.series(1.day()).take(DAYS_KEPT + 1)) {
        outcomes.note(day, scoring(score));
        outcomes.note(day, scoring(u64::MAX));
    }
    assert_eq!([first_day, first_day + 1.day()].map(|day| outcomes.on(day)), [None, Some(scoring(1))]);
}
