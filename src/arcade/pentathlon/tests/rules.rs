//! Turns, clocks, marks and points.

use serde_json::{Value, json};

use super::support::{deal, play_heat, play_out, start_heat};
use crate::{
    arcade::pentathlon::{
        programme::{EVENTS, Listed, Move},
        rules::{Action, Pentathlon, Phase, Refusal, Runner, Standing},
        wording,
    },
    games::{POINTS, PointsTable},
    rules::{Ending, Rules, Strength, sudoku, words},
    text::pentathlon as text,
};

fn wait(rules: &mut Pentathlon, ticks: u32) {
    (0..ticks).for_each(|_| drop(rules.tick()));
}

/// A solo round at the start of play in an event. The earlier ones have been left to run out.
fn at_event(event: usize) -> Pentathlon {
    let mut rules = deal("person", 3);
    start_heat(&mut rules);
    while rules.event() < event {
        while rules.phase() == Phase::Playing {
            rules.tick();
        }
        (0..2).for_each(|_| drop(rules.apply(&Action::Proceed).unwrap()));
        start_heat(&mut rules);
    }
    rules
}

fn play<R: Listed>(rules: &mut Pentathlon, actions: impl IntoIterator<Item = R::Action>) {
    actions.into_iter().for_each(|action| drop(rules.apply(&Action::Play(R::into_move(action))).unwrap()));
}

fn sum(rules: &Pentathlon) -> String {
    Vec::from_iter(wording::sum(rules).into_iter().map(|(name, figure)| format!("{name} {figure}"))).join(", ")
}

fn guess(rules: &mut Pentathlon, word: &str) {
    play::<words::Round>(rules, word.chars().map(words::Action::Type).chain([words::Action::Submit]));
}

#[test]
fn a_table_gives_its_rows_exactly_and_is_in_proportion_between_them() {
    for event in EVENTS {
        assert_eq!(event.card.table.0.map(|mark| event.card.table.points(mark)), POINTS, "{}", event.game.id);
    }
    let (rising, falling) = (PointsTable([0, 10, 20, 40, 100]), PointsTable([200, 100, 50, 20, 10]));
    assert_eq!([i64::MIN, 5, 30, 99, i64::MAX].map(|mark| rising.points(mark)), [0, 150, 750, 1195, 1200]);
    assert_eq!([i64::MAX, 150, 35, i64::MIN].map(|mark| falling.points(mark)), [0, 150, 750, 1200]);
}

#[test]
fn the_clock_waits_for_a_press_and_for_the_countdown() {
    let mut rules = deal("person", 1);
    let dealt = rules.clone();
    wait(&mut rules, 500);
    assert_eq!(rules, dealt);
    rules.apply(&Action::Proceed).unwrap();
    wait(&mut rules, 90);
    assert_eq!((rules.phase(), rules.heat().ticks()), (Phase::Playing, 0));
    wait(&mut rules, 10);
    rules.apply(&Action::Recount).unwrap();
    wait(&mut rules, 90);
    assert_eq!((rules.phase(), rules.heat().ticks()), (Phase::Playing, 10));
}

#[test]
fn what_is_out_of_turn_is_refused_and_changes_nothing() {
    let mut rules = at_event(0);
    let before = rules.clone();
    assert!(matches!(rules.apply(&Action::Proceed), Err(Refusal::NotNow)));
    assert!(matches!(rules.apply(&Action::Elapse(60)), Err(Refusal::NotNow)));
    assert!(matches!(rules.apply(&Action::Play(Move::Words(words::Action::Hint))), Err(Refusal::OtherEvent)));
    assert_eq!(rules, before);
}

#[test]
fn doing_nothing_earns_nothing_and_ends_when_the_clocks_do() {
    let mut rules = at_event(4);
    wait(&mut rules, 60 * 60);
    (0..2).for_each(|_| drop(rules.apply(&Action::Proceed).unwrap()));
    let outcome = rules.outcome().unwrap();
    assert_eq!((outcome.ending, outcome.score, outcome.ticks), (Ending::Lost, 0, 8 * 60 * 60));
}

#[test]
fn wrong_guesses_and_hints_add_to_a_words_time() {
    let mut rules = at_event(1);
    let answer = words::Round::in_position(&rules.heat().position).unwrap().answer().to_string();
    wait(&mut rules, 25 * 60 + 59);
    guess(&mut rules, "zzzzz");
    play::<words::Round>(&mut rules, [words::Action::Hint]);
    let mut lost = rules.clone();
    guess(&mut rules, &answer);
    assert_eq!(sum(&rules), "On the clock 0:25, 1 wrong guess +0:10, 1 hint +0:20");
    assert_eq!((rules.phase(), rules.heat().mark()), (Phase::Finished, 25 + 10 + 20));

    "jqvxz".chars().for_each(|rare| guess(&mut lost, &format!("{}{rare}zz", &answer[..2])));
    assert_eq!((lost.phase(), lost.heat().mark()), (Phase::Finished, 180 + 3 * 10 + 20));
    assert_eq!(sum(&lost), "On the clock 0:25, Word not found +2:35, 3 letters not placed +0:30, 1 hint +0:20");
}

#[test]
fn each_letter_placed_in_a_word_that_is_not_found_earns_points() {
    let start = at_event(1);
    let answer = words::Round::in_position(&start.heat().position).unwrap().answer().to_string();
    let points = [0, 1, 2, 3, 4].map(|placed| {
        let mut rules = start.clone();
        guess(&mut rules, &format!("{:z<5}", &answer[..placed]));
        wait(&mut rules, 120 * 60);
        rules.heat().points()
    });
    assert!(points[0] == 0 && points.is_sorted_by(|fewer, more| fewer + 20 <= *more), "{points:?}");
}

#[test]
fn empty_stars_are_itemised_and_a_mark_with_no_penalty_has_no_sum() {
    let mut rules = at_event(3);
    wait(&mut rules, 120 * 60);
    assert_eq!((sum(&rules).as_str(), rules.heat().mark()), ("On the board 0, 12 empty stars −36", -36));
    assert_eq!(sum(&at_event(0)), "");
}

#[test]
fn revealing_a_whole_sudoku_earns_nothing() {
    let mut rules = at_event(2);
    let blanks = sudoku::Sudoku::in_position(&rules.heat().position).unwrap().givens().blanks();
    play::<sudoku::Sudoku>(&mut rules, blanks.map(sudoku::Action::Reveal));
    assert_eq!((rules.phase(), rules.heat().mark(), rules.heat().points()), (Phase::Finished, 16 * 15, 0));
}

#[test]
fn people_have_their_heats_before_the_bots() {
    let (mut rules, mut seats) = (deal("person,rookie,person", 1), Vec::new());
    while rules.phase() != Phase::Standings {
        seats.push((rules.seat(), rules.phase()));
        play_heat(&mut rules, Strength::Rookie);
        assert!(rules.result(0, seats[seats.len() - 1].0).is_some());
        if rules.phase() == Phase::Finished {
            rules.apply(&Action::Proceed).unwrap();
        }
    }
    assert_eq!(seats, [(0, Phase::Briefing), (2, Phase::Briefing), (1, Phase::Simulating)]);
}

#[test]
fn the_largest_head_start_lets_a_weak_player_beat_a_middling_one() {
    let wins =
        |lineup| (0..6).filter(|&seed| play_out(deal(lineup, seed), Strength::Rookie).leader() == Some(0)).count();
    let (unaided, aided) = (wins("rookie,skilled"), wins("rookie+3,skilled"));
    assert!(unaided == 0 && aided >= 3, "{unaided} {aided}");
}

#[test]
fn each_head_start_is_named_for_what_it_gives() {
    let names = [text::HANDICAP_SMALL, text::HANDICAP_MIDDLING, text::HANDICAP_LARGE];
    let rules = deal("person+1,rookie+2,rookie+3", 1);
    for (seat, name) in names.into_iter().enumerate() {
        assert_eq!(*name, text::HeadStart { head_start: rules.head_start(seat) }.text());
    }
}

#[test]
fn runners_who_are_level_share_a_place() {
    let ranked = Standing::rank((0..4).map(Runner::Seat).zip([5, 9, 9, 1]).collect());
    let places = Vec::from_iter(ranked.iter().map(|standing| (standing.runner, standing.place)));
    assert_eq!(places, [(1, 1), (2, 1), (0, 3), (3, 4)].map(|(seat, place)| (Runner::Seat(seat), place)));
}

#[test]
fn a_state_that_play_cannot_reach_is_refused() {
    let honest = json!(at_event(1));
    let verdict =
        |state: Value| serde_json::from_value::<Pentathlon>(state).unwrap().validate().map_err(|why| why.to_string());
    assert_eq!(verdict(honest.clone()), Ok(()));
    for (path, value, cause) in [
        ("/heats", json!([]), "five heats"),
        ("/current", json!(5), "past the last"),
        ("/current", json!(2), "out of turn"),
        ("/heats/1/ticks", json!(7201), "after its time"),
        ("/heats/3/ticks", json!(1), "out of turn"),
        ("/heats/2", honest["heats"][3].clone(), "out of order"),
        ("/heats/1/position/words/answer", json!("ab"), "3 to 8 letters"),
        ("/phase", json!({"countdown": 0}), "that phase"),
        ("/phase", json!("simulating"), "that phase"),
        ("/phase", json!("over"), "out of turn"),
    ] {
        let mut forged = honest.clone();
        *forged.pointer_mut(path).unwrap() = value;
        assert!(verdict(forged).is_err_and(|why| why.contains(cause)), "{path}");
    }
}
