//! Master: its gravity, its climb, its delays and its grades.

use super::{at, game};
use crate::rules::{
    Ending, Rules,
    blocks::{
        Action, Blocks, Facing, Goal, Kind, Move, Piece, Refusal,
        master::{Grade, TOP_GRADE_TICKS},
    },
};

fn climbed_to(climb: u32) -> Blocks {
    let mut game = game(Goal::Master);
    game.climb = climb;
    game
}

fn ticks_until(game: &mut Blocks, has_piece: bool) -> usize {
    let ticks = std::iter::repeat_with(|| (game.tick(), game.players()[0].piece().is_some()));
    1 + ticks.take_while(|&(_, now)| now != has_piece).count()
}

#[test]
fn a_piece_lands_in_one_tick_and_no_hand_is_quick_enough_to_jump_a_gap() {
    let mut game = climbed_to(0);
    game.tick();
    assert_eq!(game.piece().bottom(), 0);
    let mut game = climbed_to(0);
    game.set_stack(0, &["OO..OOOOO."; 3]);
    game.set_piece(0, Piece::spawned(Kind::O));
    game.moves(&[Move::SlideLeft; 2]);
    assert_eq!(game.piece(), at(Kind::O, Facing::North, 2, 0));
    assert_eq!(game.apply(&Action::One(Move::SlideLeft)), Err(Refusal::Blocked));
}

#[test]
fn a_turn_on_the_first_tick_comes_before_gravity() {
    let mut game = climbed_to(0);
    game.set_stack(0, &["OOOOO.OOOO"; 6]);
    game.set_piece(0, Piece { y: 19, ..Piece::spawned(Kind::I) });
    game.moves(&[Move::TurnRight]);
    game.tick();
    assert_eq!(game.piece().bottom(), 0);
}

#[test]
fn every_section_leaves_less_time() {
    let measured = Vec::from_iter((0..10).map(|section| {
        let mut game = climbed_to(section * 100);
        game.tick();
        let (lock, entry) = (ticks_until(&mut game, false), ticks_until(&mut game, true));
        game.clear(1);
        [entry, ticks_until(&mut game, true), lock]
    }));
    assert_eq!([measured[0], measured[9]], [[24, 44, 30], [6, 12, 15]]);
    assert!(measured.is_sorted_by(|slow, fast| slow[0] > fast[0] && slow[1] > fast[1] && slow[2] >= fast[2]));
}

#[test]
fn only_lines_leave_a_section_and_reach_the_summit() {
    for (from, lines, to) in
        [(0, 0, 1), (10, 4, 15), (98, 0, 99), (99, 0, 99), (99, 1, 100), (997, 0, 998), (998, 0, 998)]
    {
        let mut game = climbed_to(from);
        if lines == 0 {
            game.lock(&[], Piece { y: 5, ..Piece::spawned(Kind::T) }, &[])
        } else {
            game.clear(lines)
        };
        assert_eq!((game.climb(), game.splits().len(), game.outcome()), (to, usize::from(to == 100), None));
    }
    let mut game = climbed_to(998);
    assert_eq!(game.clear(4).points, 8000);
    assert_eq!((game.climb(), game.outcome().unwrap().ending), (999, Ending::Won));
}

#[test]
fn points_earn_every_grade_but_the_last_which_also_takes_speed() {
    use Grade::{Master, Numbered, Senior};
    let grades = [0, 399, 400, 31_999, 32_000, 319_999, u64::MAX].map(|points| Grade::of(points, None));
    assert_eq!(grades, [Numbered(9), Numbered(9), Numbered(8), Numbered(1), Senior(1), Senior(8), Senior(9)]);
    let finishes = [(320_000, TOP_GRADE_TICKS), (320_000, TOP_GRADE_TICKS + 1), (319_999, 1)];
    assert_eq!(finishes.map(|(points, ticks)| Grade::of(points, Some(ticks))), [Master, Senior(9), Senior(8)]);
}
