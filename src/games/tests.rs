//! What all games share.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use serde_json::json;

use super::{
    action_list::{ActionList, Piece},
    differences::differences,
    game::Game,
    playback::Playback,
    sudoku::SudokuGame,
};
use crate::rules::{
    Rules,
    sudoku::{Action, Cell, Digit, Leniency, Sudoku},
};

fn numbered(count: u32) -> (Vec<(u32, String)>, ActionList) {
    let actions: Vec<(u32, String)> = (0..count).map(|tick| (tick, format!("[{tick}]\n"))).collect();
    let mut list = ActionList::default();
    for action in &actions {
        list.push(&"refused");
        list.pop();
        list.push(action);
    }
    (actions, list)
}

#[test]
fn a_list_of_actions_is_one_json_array_wherever_its_pieces_end() {
    for length in [0, 1, 127, 128, 129, 256, 1000] {
        let (actions, list) = numbered(length);
        let text = serde_json::to_string(&list).unwrap();
        assert_eq!(text, json!(actions).to_string());
        let read: ActionList = serde_json::from_str(&text).unwrap();
        assert_eq!((read.len(), read.last_mark()), (actions.len(), list.last_mark()));
        assert_eq!(read.parse::<(u32, String)>().unwrap(), actions);
    }
}

#[test]
fn only_an_array_is_a_list_of_actions() {
    assert_eq!(serde_json::from_str::<ActionList>("[\n]").unwrap().len(), 0);
    assert!(["{}", "\"[]\"", "3"].iter().all(|text| serde_json::from_str::<ActionList>(text).is_err()));
}

#[test]
fn a_piece_is_one_line_and_is_not_sound_once_it_is_changed() {
    let list: ActionList = serde_json::from_str(&format!("{:#}", json!(numbered(200).0))).unwrap();
    let line = serde_json::to_string(list.pieces().unwrap().next().unwrap()).unwrap();
    let is_sound = |line: &str| serde_json::from_str::<Piece>(line).unwrap().is_sound();
    assert!(!line.contains('\n') && is_sound(&line));
    for (right, wrong) in [("[7]", "[8]"), ("[0,0]", "[0,1]"), ("[128,", "[129,")] {
        assert!(!is_sound(&line.replace(right, wrong)), "{wrong}");
    }
}

#[test]
fn a_resumed_list_grows_without_fetching_its_earlier_pieces() {
    let ((actions, whole), (_, saved)) = (numbered(700), numbered(300));
    let pieces: Vec<Piece> = serde_json::from_str(&json!(Vec::from_iter(saved.pieces().unwrap())).to_string()).unwrap();
    let is_fetched = Arc::new(AtomicBool::new(false));
    let flag = Arc::clone(&is_fetched);
    let fetch = move || (!flag.swap(true, Ordering::Relaxed)).then_some(pieces);
    let mut resumed = saved.latest().after(saved.last_mark(), Box::new(fetch));
    actions[300..].iter().for_each(|action| resumed.push(action));
    assert_eq!((resumed.len(), resumed.last_mark()), (700, whole.last_mark()));
    assert!(!is_fetched.load(Ordering::Relaxed));
    assert_eq!(json!(resumed), json!(actions));

    let lost = saved.latest().after(saved.last_mark(), Box::new(|| None));
    assert!(lost.pieces().is_none() && serde_json::to_string(&lost).is_err());
}

#[test]
fn a_state_that_grows_gets_fewer_checkpoints_and_seeks_as_well() {
    let (cell, digit) = (Cell::all().next().unwrap(), serde_json::from_str::<Digit>("1").unwrap());
    let action = |tick: u32| if tick.is_multiple_of(2) { Action::Enter(cell, digit) } else { Action::Erase(cell) };
    let (start, ticks) = (Sudoku::blank(Leniency::Relaxed), 12_000);
    let mut rules = start.clone();
    let mut playback = Playback::check(
        &mut rules,
        (0..ticks).map(|tick| (tick, action(tick))).collect(),
        ticks,
        &SudokuGame::NOTATION,
    )
    .unwrap();
    // All 64 would take about half the last state's size each.
    let (kept, last) = (playback.checkpoint_bytes(), json!(rules).to_string().len());
    assert!(32 * last > 2 << 20 && (1 << 19..=2 << 20).contains(&kept), "{kept} {last}");
    let mut played = start;
    (0..7001).for_each(|tick| drop(played.apply(&action(tick)).unwrap()));
    playback.seek(&mut rules, 7001);
    assert_eq!(rules, played);
}

#[test]
fn moves_that_share_a_tick_are_stepped_one_by_one() {
    let digits = Cell::all().zip(Digit::all()).take(3);
    let mut rules = Sudoku::blank(Leniency::Relaxed);
    let actions = digits.map(|(cell, digit)| (4, Action::Enter(cell, digit))).collect();
    let mut playback = Playback::check(&mut rules, actions, 9, &SudokuGame::NOTATION).unwrap();
    for number in [2, 3, 1] {
        assert!(playback.approach_move(&mut rules, number));
        playback.end_move(&mut rules);
        assert_eq!((rules.entries().blanks().count(), playback.reading().moves_made()), (81 - number, number));
    }
    playback.seek(&mut rules, 4);
    assert_eq!(rules.entries().blanks().count(), 81);
}

#[test]
fn a_difference_is_named_by_its_innermost_field() {
    let found = json!({"goal": {"cpu": 2}, "rows": [1], "same": 1, "seats": [{"score": 0}, {"score": 9}]});
    let expected = json!({"goal": "zen", "rows": [], "same": 1, "seats": [{"score": 0}, {"score": 0}]});
    assert_eq!(
        differences(&found, &expected).iter().map(ToString::to_string).collect::<Vec<_>>(),
        [r#"`goal` is {"cpu":2}, not "zen""#, "`rows` has a length of 1, not 0", "`seats[1].score` is 9, not 0"]
    );
}

#[test]
fn a_charts_scale_ends_on_the_first_round_number_that_holds_its_values() {
    use super::page_board::{CHART, Scale};
    for (most, unit, top) in [(0, 1, 1), (4, 1, 4), (37, 1, 40), (41, 1, 60), (900, 60, 900), (293, 10, 300)] {
        let scale = Scale::reaching(most, unit);
        assert!(scale.height(top) == CHART.h && scale.height(top - 1) < CHART.h, "{most}: {scale:?}");
    }
}
