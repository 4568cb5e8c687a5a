//! The bag, hold, gravity, locking, topping out and finesse.

use super::*;
use crate::rules::{Ending, blocks::bag::Bag};
use Facing::*;
use Move::*;

fn at_level(level: u8) -> Blocks {
    Blocks::new(Terms { level, ..Terms::new(Goal::Endless) }, 1)
}

fn resting() -> Blocks {
    let mut game = game(Goal::Sprint);
    game.set_piece(0, at(Kind::T, North, 4, 0));
    game
}

#[test]
fn every_seven_pieces_are_one_of_each() {
    let mut bag = Bag::new(3);
    for _ in 0..50 {
        let mut seven = Kind::ALL.map(|_| bag.draw());
        seven.sort();
        assert_eq!(seven, Kind::ALL);
    }
}

#[test]
fn a_piece_appears_above_the_field_and_drops_a_row_if_it_can() {
    let mut game = game(Goal::Sprint);
    assert_eq!(game.piece().bottom(), 19);
    game.lock(&["..#######."; 20], at(Kind::O, North, 0, 0), &[]);
    assert_eq!(game.piece().bottom(), 20);
}

#[test]
fn hold_swaps_once_a_piece() {
    let mut game = game(Goal::Sprint);
    let (first, second) = (game.piece().kind, game.players[0].previews()[0]);
    game.moves(&[Left, TurnRight, Hold]);
    assert_eq!((game.players[0].hold(), game.piece().kind), (Some(first), second));
    assert_eq!(game.apply(&Action::One(Hold)), Err(Refusal::HoldUsed));
    game.moves(&[HardDrop, Hold]);
    assert_eq!(game.piece(), at(first, North, 4, 19));
}

#[test]
fn gravity_follows_the_formula_at_every_starting_level() {
    for level in 1..=15 {
        let seconds_a_row = libm::pow(0.8 - f64::from(level - 1) * 0.007, f64::from(level - 1));
        let mut game = at_level(level);
        while game.piece().y > 1 {
            game.tick();
        }
        assert_eq!(game.ticks(), (18.0 * seconds_a_row * 60.0).ceil() as u32, "level {level}");
    }
}

#[test]
fn from_level_19_a_piece_lands_in_one_tick() {
    let mut game = at_level(15);
    game.players[0].field.lines = 40;
    game.tick();
    assert_eq!((game.level(), game.piece().y), (19, 0));
}

#[test]
fn a_soft_drop_multiplies_gravity_and_scores_a_point_a_row() {
    let mut game = at_level(1);
    game.moves(&[SoftDrop(20)]);
    game.wait(30);
    assert_eq!((game.piece().y, game.score()), (9, 10));
}

#[test]
fn a_resting_piece_locks_after_30_ticks() {
    let mut game = resting();
    game.wait(29);
    assert_eq!(game.pieces(), 0);
    game.tick();
    assert_eq!(game.pieces(), 1);
}

#[test]
fn shifts_and_turns_share_15_resets() {
    let mut game = game(Goal::Sprint);
    game.set_piece(0, at(Kind::O, North, 4, 0));
    for step in [Left, TurnRight, Right].into_iter().cycle().take(16) {
        game.wait(29);
        game.moves(&[step]);
    }
    assert_eq!(game.pieces(), 0);
    game.tick();
    assert_eq!(game.pieces(), 1);
}

#[test]
fn a_new_lowest_row_gives_the_resets_back() {
    let mut game = game(Goal::Sprint);
    game.set_stack(0, &["#####....."]);
    game.set_piece(0, at(Kind::O, North, 3, 1));
    game.moves(&[[Left, Right]; 8].concat());
    game.moves(&[Right, Right, Down]);
    for step in [Right, Left].into_iter().cycle().take(15) {
        game.wait(29);
        game.moves(&[step]);
    }
    assert_eq!(game.pieces(), 0);
}

#[test]
fn spinning_at_a_wall_cannot_stall_gravity() {
    let patterns: [&[Move]; 5] =
        [&[TurnRight], &[TurnLeft], &[TurnRight, TurnLeft], &[TurnHalf], &[Left, TurnRight, Right, TurnLeft]];
    for (kind, pattern) in Kind::ALL.into_iter().flat_map(|kind| patterns.map(|pattern| (kind, pattern))) {
        for shaft in ["..........", "..########", "...#######", "....######"] {
            let mut game = game(Goal::Sprint);
            game.set_stack(0, &[shaft; 14]);
            game.set_piece(0, at(kind, East, 0, 8));
            for &step in pattern.iter().cycle().take(3000) {
                if game.pieces() == 0 {
                    game.apply(&Action::One(step)).ok();
                    game.tick();
                }
            }
            assert_eq!(game.pieces(), 1, "{kind:?} stalls by {pattern:?} in {shaft}");
        }
    }
}

#[test]
fn a_piece_with_no_room_to_appear_ends_the_game() {
    let mut game = game(Goal::Sprint);
    game.lock(&["..#######."; 22], at(Kind::O, North, 0, 0), &[]);
    assert_eq!(game.outcome().unwrap().ending, Ending::Lost);
}

#[test]
fn locking_wholly_above_the_field_ends_the_game_and_partly_above_does_not() {
    for (height, is_over) in [(19, false), (20, true)] {
        let mut game = game(Goal::Sprint);
        game.lock(&vec!["##........"; height], at(Kind::O, North, 0, 21), &[]);
        assert_eq!(game.outcome().is_some(), is_over);
    }
}

#[test]
fn garbage_that_pushes_a_cell_past_row_40_tops_out() {
    for (height, is_out) in [(38, false), (39, true)] {
        let mut game = game(Goal::Cpu(1));
        game.players[0].garbage.receive(2, 0);
        game.lock(&vec!["#........."; height], at(Kind::O, North, 4, 5), &[]);
        assert_eq!(game.players[0].topped_out, is_out);
    }
}

#[test]
fn a_fault_is_more_presses_than_the_shortest_way() {
    let is_fault = |moves: &[Move]| game(Goal::Sprint).lock(&[], at(Kind::T, North, 4, 19), moves).is_fault;
    assert!(!is_fault(&[Left, SlideLeft, SlideLeft]));
    assert!(is_fault(&[Left, Left, Left]));
    assert!(!is_fault(&[Left, Left]));
    assert!(!is_fault(&[TurnLeft]));
    assert!(is_fault(&[TurnRight, TurnRight, TurnRight]));
    assert!(is_fault(&[Left, Right]));
}

#[test]
fn two_quarter_turns_are_a_fault_only_where_a_half_turn_is_allowed() {
    for half_turn in [false, true] {
        let mut game = Blocks::new(Terms { half_turn, ..Terms::new(Goal::Sprint) }, 1);
        assert_eq!(game.lock(&[], at(Kind::T, North, 4, 19), &[TurnRight, TurnRight]).is_fault, half_turn);
    }
}

#[test]
fn a_tuck_is_judged_by_the_shortest_way_under_the_overhang() {
    let overhang = ["##........", "..........", ".........."];
    let is_fault = |before: &[Move], after: &[Move]| {
        let moves = [before, &[Down; 19], after].concat();
        game(Goal::Sprint).lock(&overhang, at(Kind::O, North, 4, 19), &moves).is_fault
    };
    assert!(!is_fault(&[], &[Left, SlideLeft, SlideLeft, SlideLeft]));
    assert!(is_fault(&[Left, Left], &[Left, SlideLeft]));
}
