//! What holds for any board, any play and any stored state.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::*;
use crate::rules::{
    Rng,
    blocks::{
        board::Board,
        piece::Turn,
        reach::{Placement, Reach, perft},
        route::{Step, route},
    },
};

const GOALS: [Goal; 10] = [
    Goal::Marathon,
    Goal::Endless,
    Goal::Sprint,
    Goal::Ultra,
    Goal::Dig,
    Goal::Zen,
    Goal::Versus,
    Goal::Cpu(3),
    Goal::Master,
    Goal::Classic,
];
const STEPS: [Step; 5] = [Step::Shift(-1), Step::Shift(1), Step::Down, Step::Turn(Turn::Left), Step::Turn(Turn::Right)];

fn random_action(rng: &mut Rng) -> Action {
    use Move::*;
    let moves = [Left, Right, SlideLeft, SlideRight, TurnLeft, TurnRight, TurnHalf, Down, HardDrop, Hold];
    match rng.below(60) {
        0 => Action::Undo,
        1 => Action::Ready,
        2 if rng.chance(1, 10) => Action::Wait,
        3 => Action::by(rng.below(2), SoftDrop(*rng.pick(&[0, 20, u16::MAX]).unwrap())),
        _ => Action::by(rng.below(2), *rng.pick(&moves).unwrap()),
    }
}

fn play_randomly(game: &mut Blocks, rng: &mut Rng, ticks: u32, mut check: impl FnMut(&Blocks)) {
    for _ in 0..ticks {
        let before = game.clone();
        if game.apply(&random_action(rng)).is_err() {
            assert_eq!(*game, before, "a refusal changed the state");
        }
        check(game);
        game.tick();
        check(game);
    }
}

#[test]
fn any_play_leaves_a_valid_state_that_survives_being_saved() {
    for (seed, goal) in (0..24).zip(GOALS.into_iter().cycle()) {
        let (mut game, mut rng) = (Blocks::new(Terms::new(goal), seed), Rng::new(seed, "test"));
        for _ in 0..20 {
            play_randomly(&mut game, &mut rng, 60, |game| game.validate().unwrap());
            assert_eq!(serde_json::from_str::<Blocks>(&json!(game).to_string()).unwrap(), game);
        }
    }
}

fn leaves(value: &Value, path: String, found: &mut Vec<String>) {
    match value {
        Value::Array(items) => {
            (0..).zip(items).for_each(|(index, item)| leaves(item, format!("{path}/{index}"), found))
        }
        Value::Object(fields) => fields.iter().for_each(|(name, field)| leaves(field, format!("{path}/{name}"), found)),
        _ => {}
    }
    found.push(path);
}

#[test]
fn a_tampered_state_is_refused_or_plays_on_safely() {
    let numbers = [0, 1, 2, 30, 39, 127, 255, u32::MAX.into(), u64::MAX].map(Value::from);
    let others = [json!(-128), json!(null), json!([]), json!(true), json!("playing"), json!(vec!["#.#.#.#.#."; 40])];
    let (mut refused, mut played) = (0, 0);
    for goal in GOALS {
        let (mut game, mut rng) = (game(goal), Rng::new(5, "test"));
        game.players[0].garbage.receive(2, 9);
        play_randomly(&mut game, &mut rng, 40, |_| {});
        let (state, mut paths) = (json!(game), Vec::new());
        leaves(&state, String::new(), &mut paths);
        for (path, value) in paths.iter().flat_map(|path| numbers.iter().chain(&others).map(move |value| (path, value)))
        {
            let mut tampered = state.clone();
            *tampered.pointer_mut(path).unwrap() = value.clone();
            let Some(mut game) = serde_json::from_value::<Blocks>(tampered).ok().filter(|game| game.validate().is_ok())
            else {
                refused += 1;
                continue;
            };
            played += 1;
            play_randomly(&mut game, &mut rng, 40, |game| assert_eq!(game.validate(), Ok(()), "{path} = {value}"));
        }
    }
    assert!(refused > 1000 && played > 1000, "{refused} refused, {played} played");
}

/// Every resting place with its best spin, by trying one move at a time.
fn placements_by_single_moves(board: &Board, start: Piece) -> BTreeMap<[(i8, i8); 4], Spin> {
    let mut pending = vec![Placement { piece: start, spin: Spin::None }];
    let (mut seen, mut found) = (BTreeSet::new(), BTreeMap::new());
    while let Some(Placement { piece, spin }) = pending.pop() {
        if board.dropped(piece) == piece {
            let best = found.entry(sorted_cells(piece)).or_default();
            *best = spin.max(*best);
        }
        pending.extend(STEPS.into_iter().filter_map(|step| step.take(board, piece)).filter(|&next| seen.insert(next)));
    }
    found
}

fn sorted_cells(piece: Piece) -> [(i8, i8); 4] {
    let mut cells = piece.cells();
    cells.sort();
    cells
}

#[test]
fn the_fast_search_finds_just_what_single_moves_reach_and_each_has_a_route() {
    let mut rng = Rng::new(1, "test");
    for kind in Kind::ALL.into_iter().cycle().take(420) {
        let rows = (1 << rng.between(1, 20)) - 1;
        let board = Board([0; COLUMNS].map(|_| rng.next_u64() & rng.next_u64() & rows));
        let start = Placement { piece: Piece::spawned(kind), spin: Spin::None };
        let mut found = BTreeMap::new();
        Reach::new(&board, start.piece).for_each(|placement| {
            assert_eq!(found.insert(sorted_cells(placement.piece), placement.spin), None, "counted twice");
            assert!(route(&board, start, placement, &STEPS).is_some(), "{placement:?} on {board:?}");
        });
        assert_eq!(found, placements_by_single_moves(&board, start.piece), "{kind:?} on {board:?}");
    }
}

#[test]
fn placements_on_an_empty_field_number_as_they_should() {
    assert_eq!(Kind::ALL.map(|kind| perft(&Board::default(), &[kind])), [17, 9, 34, 34, 34, 17, 17]);
    assert_eq!(perft(&Board::default(), &[Kind::T, Kind::I, Kind::O, Kind::L]), 201_082);
}

#[test]
fn actions_keep_their_stored_form() {
    let actions = [Action::One(Move::TurnLeft), Action::Two(Move::SoftDrop(20)), Action::Undo];
    assert_eq!(json!(actions), json!([{"one": "turn_left"}, {"two": {"soft_drop": 20}}, "undo"]));
}
