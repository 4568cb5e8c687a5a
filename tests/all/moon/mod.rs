//! The whole console playing Half Moon.

mod campaign;
mod commands;
mod journey;
mod play;
mod sky;
mod sound;

use pentacade::{
    Console,
    rules::{
        Rules,
        moon::{Action, Round, Side},
    },
};
use serde_json::Value;

use crate::support::run;

/// Long enough for both sides' moves to be shown.
const A_TURN: &str = "wait 1100";
/// The slot and the node of each of the tutorial's lessons.
const LESSONS: [(usize, usize); 5] = [(0, 0), (2, 3), (1, 4), (1, 8), (0, 5)];

fn round(state: &Value) -> Round {
    serde_json::from_value(state["rules"].clone()).unwrap()
}

fn cards_down(state: &Value) -> usize {
    round(state).cards().iter().flatten().count()
}

/// Where a node is on the screen.
fn star(state: &Value, node: usize) -> (i64, i64) {
    let star = &state["rules"]["board"]["stars"][node];
    (148 + star[0].as_i64().unwrap(), 75 + star[1].as_i64().unwrap())
}

/// Clicks a card of the side to move, and then a node.
fn click_move(console: &mut Console, (slot, node): (usize, usize)) -> Value {
    let state = run(console, "");
    let (hand_y, (x, y)) = (if round(&state).turn() == Side::Player { 319 } else { 26 }, star(&state, node));
    run(console, &format!("click {} {hand_y}; click {x} {y}", 334 + 46 * slot))
}

/// Each legal slot and node, with the points that the side to move would then have.
fn scored_moves(round: &Round) -> impl Iterator<Item = ((usize, usize), u32)> {
    let moves = (0..3).flat_map(|slot| (0..round.board().size()).map(move |node| (slot, node)));
    moves.filter_map(|(slot, node)| {
        let mut after = round.clone();
        after.apply(&Action::Place { slot, node }).ok().map(|_| ((slot, node), after.points(round.turn())))
    })
}

fn best_move(round: &Round) -> (usize, usize) {
    scored_moves(round).max_by_key(|&(_, points)| points).unwrap().0
}

fn worst_move(round: &Round) -> (usize, usize) {
    scored_moves(round).min_by_key(|&(_, points)| points).unwrap().0
}

/// Takes the most points by pointer until the round is over.
fn play_to_result(console: &mut Console) -> Value {
    play_out(console, best_move)
}

/// Makes the moves that `choose` picks, by pointer, until the round is over.
fn play_out(console: &mut Console, choose: fn(&Round) -> (usize, usize)) -> Value {
    let mut state = run(console, A_TURN);
    while round(&state).outcome().is_none() {
        click_move(console, choose(&round(&state)));
        state = run(console, A_TURN);
    }
    run(console, A_TURN)
}

/// Starts the tutorial, and plays its first `lessons`.
fn tutorial(console: &mut Console, lessons: usize) {
    run(console, "play moon tutorial");
    for &lesson in &LESSONS[..lessons] {
        click_move(console, lesson);
        run(console, "wait 200; click 560 250; wait 300");
    }
}
