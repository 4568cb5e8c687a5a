//! The sums behind statistics.

use super::{
    chart::{Chart, Tone},
    statistics::{Headline, headlines},
};
use crate::{
    games::{History, Ranking, Tally},
    rules::{Ending, Outcome},
};

/// Wins that take so many ticks, and score as many points.
fn history(ranking: Ranking, figures: impl IntoIterator<Item = u32>) -> History {
    let mut history = History::default();
    for ticks in figures {
        history.add_finished(
            ranking,
            Outcome { ending: Ending::Won, score: ticks.into(), ticks, assisted: false },
            None,
        );
    }
    history
}

fn heights(chart: &Chart) -> Vec<f64> {
    chart.bars.iter().map(|bar| bar.height).collect()
}

fn read(ranking: Ranking, history: &History) -> [String; 3] {
    headlines(ranking, &Tally::default(), history)
        .map(|(caption, Headline::Figure(under) | Headline::Awaited(under))| format!("{caption}: {under}"))
}

#[test]
fn a_sprint_improved_from_43_seconds_to_23_makes_its_bar_go_up() {
    let sprints = history(Ranking::Time, [43 * 60, 23 * 60]);
    let results = Chart::of_results(Ranking::Time, &sprints);
    assert_eq!(heights(&results), [0.25, 1.0]);
    assert_eq!(Vec::from_iter(results.bars.iter().map(|bar| bar.tone)), [Tone::Plain, Tone::Best]);
    assert_eq!(heights(&Chart::of_bests(Ranking::Time, &sprints, |_| String::new())), [0.25, 1.0]);
}

#[test]
fn better_is_higher_under_either_ranking_and_every_bar_fits() {
    for ranking in [Ranking::Points, Ranking::Time] {
        let games = history(ranking, [900, 1, 77, u32::MAX, 78, 5000]);
        let heights = heights(&Chart::of_results(ranking, &games));
        assert!(heights.iter().all(|height| (0.0..=1.0).contains(height)), "{heights:?}");
        for (one, height) in games.results.iter().zip(&heights) {
            for (other, other_height) in games.results.iter().zip(&heights) {
                assert_eq!(ranking.beats(one, other), height > other_height, "{one:?} {other:?}");
            }
        }
    }
}

#[test]
fn the_chart_of_bests_still_rises_when_a_slower_win_without_help_takes_over() {
    let mut games = History::default();
    for (ticks, assisted) in [(100, true), (900, false), (600, false)] {
        games.add_finished(Ranking::Time, Outcome { ending: Ending::Won, score: 1, ticks, assisted }, None);
    }
    assert_eq!(heights(&Chart::of_bests(Ranking::Time, &games, |_| String::new())), [0.25, 1.0]);
}

#[test]
fn averages_take_in_the_last_five_and_the_last_fifty() {
    let points = history(Ranking::Points, (1..=60).map(|game| game * 100));
    assert_eq!(
        read(Ranking::Points, &points),
        ["Your best: 6,000", "Average of last 5: 5,800", "Average of last 50: 3,550"]
    );
    // The mean of the last five is 1,380.6 ticks, which no whole tick would show.
    let times = history(Ranking::Time, [2580, 1380, 1380, 1381, 1381, 1381]);
    assert_eq!(
        read(Ranking::Time, &times),
        ["Your best: 0:23.00", "Average of last 5: 0:23.01", "Average of last 6: 0:26.34"]
    );
}

#[test]
fn an_average_waits_until_there_are_enough_games() {
    assert_eq!(
        read(Ranking::Time, &history(Ranking::Time, [600; 4])),
        ["Your best: 0:10.00", "Average of last 5: Needs 1 more win", "Average of last 6: Needs 2 more wins"]
    );
}

#[test]
fn where_nothing_is_ranked_the_wins_are_charted() {
    let mut matches = history(Ranking::Unranked, [1; 5]);
    matches.add_given_up(
        Ranking::Unranked,
        Outcome { ending: Ending::Lost, score: 9, ticks: 9, assisted: false },
        None,
    );
    assert_eq!(read(Ranking::Unranked, &matches)[1..], ["Won of last 5: 80%", "Won of last 6: 83%"]);
    assert_eq!(heights(&Chart::of_results(Ranking::Unranked, &matches))[4..], [1.0, 0.2]);
}

#[test]
fn the_champion_stands_alone_on_the_top_of_the_podium() {
    use crate::arcade::{
        game_list::look_up,
        tests::{
            records::{become_player, lose_blocks},
            support::open,
        },
    };
    let (mut arcade, (game, mode)) = (open(1, None, false), look_up("blocks", None).unwrap());
    become_player(&mut arcade, "Ada");
    lose_blocks(&mut arcade, mode.id);
    become_player(&mut arcade, "Bea");
    let (world, players) = (&arcade.world, arcade.world.data.players());
    assert!(players[0].portrait() != players[1].portrait());
    let scope = super::scope::Scope { game, subject: mode.category(), span: crate::arcade::data::Span::AllTime, world };
    assert!(super::invitation::on_podium(scope) == [players[0].portrait()]);
}
