//! Spins, points and attack.

use super::*;
use Facing::*;
use Move::*;

const SLOT: [&str; 3] = ["####......", "###...####", "####.#####"];

fn spin_double(game: &mut Blocks) -> Lock {
    game.lock(&SLOT, at(Kind::T, East, 4, 1), &[TurnRight])
}

fn summary(lock: &Lock) -> (Spin, u8, u64, u32) {
    (lock.clear.spin, lock.clear.lines, lock.points, lock.clear.attack())
}

#[test]
fn plain_clears_score_and_attack_by_their_lines() {
    let worth = [1, 2, 3, 4].map(|lines| game(Goal::Sprint).clear(lines)).map(|lock| (lock.points, lock.sent));
    assert_eq!(worth, [(100, 0), (300, 1), (500, 2), (800, 4)]);
}

#[test]
fn a_t_turned_into_a_slot_is_a_full_spin() {
    assert_eq!(summary(&spin_double(&mut game(Goal::Sprint))), (Spin::Full, 2, 1200, 4));
}

#[test]
fn a_full_spin_over_a_gap_is_not_a_mini() {
    let over_gap = ["####......", "###...####", "####.###.#", "####.#####", "###...####"];
    let lock = game(Goal::Sprint).lock(&over_gap, at(Kind::T, East, 4, 3), &[TurnRight]);
    assert_eq!(summary(&lock), (Spin::Full, 1, 800, 2));
}

#[test]
fn one_open_corner_beside_the_nub_makes_a_mini() {
    let lock = game(Goal::Sprint).lock(&[".#########"], at(Kind::T, North, 1, 1), &[TurnRight]);
    assert_eq!(summary(&lock), (Spin::Mini, 1, 200, 0));
}

#[test]
fn the_last_kick_makes_a_mini_full() {
    let rows = ["##........", "#.........", "#.########", "#..#######", "#..#######"];
    let lock = game(Goal::Sprint).lock(&rows, at(Kind::T, North, 2, 3), &[TurnRight]);
    assert_eq!(summary(&lock), (Spin::Full, 2, 1200, 4));
}

#[test]
fn a_spin_triple_sends_six() {
    let rows = ["##........", "#.........", "#.########", "#..#######", "#.########"];
    let lock = game(Goal::Sprint).lock(&rows, at(Kind::T, North, 2, 3), &[TurnRight]);
    assert_eq!(summary(&lock), (Spin::Full, 3, 1600, 6));
}

#[test]
fn a_fall_or_a_shift_after_the_turn_is_no_spin() {
    let fallen = game(Goal::Sprint).lock(&SLOT, at(Kind::T, North, 4, 9), &[TurnRight]);
    let under_ledge = ["#.........", "..........", "#.#......."];
    let shifted = game(Goal::Sprint).lock(&under_ledge, at(Kind::T, East, 3, 2), &[TurnLeft, Down, Left, Left]);
    assert_eq!((fallen.clear.spin, shifted.clear.spin, shifted.piece.x), (Spin::None, Spin::None, 1));
}

#[test]
fn back_to_back_survives_a_piece_that_clears_nothing_but_not_a_plain_clear() {
    let mut game = game(Goal::Sprint);
    let idle = |game: &mut Blocks| game.lock(&[], at(Kind::O, North, 0, 5), &[]);
    assert_eq!(game.clear(4).points, 800);
    idle(&mut game);
    assert_eq!(summary(&spin_double(&mut game)), (Spin::Full, 2, 1800, 5));
    game.clear(1);
    idle(&mut game);
    assert_eq!(game.clear(4).points, 800);
}

#[test]
fn a_combo_grows_with_each_clear_in_a_row() {
    let mut game = game(Goal::Sprint);
    let locks: Vec<Lock> = (0..14).map(|_| game.clear(1)).collect();
    assert_eq!(locks.iter().map(|lock| lock.sent).collect::<Vec<_>>(), [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5]);
    assert_eq!([locks[0].points, locks[1].points, locks[5].points], [100, 150, 350]);
}

#[test]
fn a_perfect_clear_adds_its_bonus() {
    let mut game = game(Goal::Sprint);
    let mut perfect = || game.lock(&["OOOOOOOOO."; 4], at(Kind::I, East, 9, 10), &[]);
    assert_eq!(summary(&perfect()), (Spin::None, 4, 800 + 2000, 14));
    assert_eq!(summary(&perfect()), (Spin::None, 4, 1200 + 50 + 3200, 15));
}

#[test]
fn points_use_the_level_before_the_clear() {
    let mut game = Blocks::new(Terms { level: 3, ..Terms::new(Goal::Marathon) }, 1);
    game.players[0].field.lines = 9;
    assert_eq!((game.clear(1).points, game.level()), (300, 4));
}
