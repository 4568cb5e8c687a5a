//! The bot's choices, and its strength in small samples.

use super::*;
use crate::rules::{
    Ending,
    blocks::bot::{
        Effort, Pilot, Search, Situation, Style, Weights,
        practice::{Solo, duel},
        tuner::Tuner,
    },
};

const LIGHT: Effort = Effort { width: 16, ..Effort::FULL };

fn situation(rows: &[&str], kind: Kind, hold: Option<Kind>) -> Situation {
    let mut game = game(Goal::Sprint);
    game.set_stack(0, rows);
    game.set_piece(0, Piece::spawned(kind));
    Situation { hold, previews: vec![Kind::O], ..Situation::of(&game.players[0]).unwrap() }
}

#[test]
fn it_takes_a_t_from_the_hold_and_spins_a_triple() {
    let rows = ["##........", "#.........", "#.########", "#..#######", "#.########"];
    let situation = situation(&rows, Kind::S, Some(Kind::T));
    let best = Search::new(&situation, Effort::GLANCE, &Weights::TUNED).finish().unwrap();
    assert_eq!((best.piece, best.spin), (at(Kind::T, Facing::East, 1, 1), Spin::Full));
    let without_hold = Situation { may_hold: false, ..situation };
    assert_eq!(Search::new(&without_hold, LIGHT, &Weights::TUNED).finish().unwrap().piece.kind, Kind::S);
}

#[test]
fn thinking_in_slices_gives_the_same_choice() {
    let situation = Situation::of(&game(Goal::Dig).players[0]).unwrap();
    let (whole, mut sliced) = [0, 1].map(|_| Search::new(&situation, LIGHT, &Weights::TUNED)).into();
    while !sliced.advance(50) {}
    assert_eq!(sliced.best(), whole.finish());
}

#[test]
fn even_a_narrow_search_survives_and_attacks_with_spins() {
    let figures = Solo { seed: 1, pieces: 300, effort: LIGHT, echo_every: None }.play(&Weights::TUNED);
    assert!(figures.pieces == 300 && figures.attack > 195 && figures.spins > 20, "{figures:?}");
}

#[test]
fn the_lower_strengths_are_in_order() {
    for strength in 2..=4 {
        let wins = (0..4).filter(|&seed| duel([strength, strength - 1], seed).winner == Some(0)).count();
        assert!(wins >= 3, "strength {strength} won {wins} of 4");
    }
}

#[test]
fn the_demo_finishes_every_goal_by_moves_that_the_rules_allow() {
    for goal in [Goal::Marathon, Goal::Sprint, Goal::Ultra, Goal::Dig] {
        let (mut game, mut pilot) = (game(goal), Pilot::new(Style::DEMO));
        while game.outcome().is_none() {
            let moves = pilot.tick(&game, 0);
            game.moves(&moves);
            game.tick();
        }
        assert_eq!(game.outcome().unwrap().ending, Ending::Won, "{goal:?}");
    }
}

#[test]
fn the_tuner_moves_the_weights_the_same_way_for_a_seed() {
    let tuned = |generations| {
        let mut tuner = Tuner::new(1, 2, 30, Effort { width: 2, depth: 2 });
        (0..generations).for_each(|_| _ = tuner.improve());
        tuner.table().collect::<Vec<_>>()
    };
    assert_eq!(tuned(2), tuned(2));
    assert_ne!(tuned(2), tuned(0));
}
