//! The console rules of 1989, against their published tables.

use super::{at, game};
use crate::rules::{
    Ending, Rng, Rules,
    blocks::{Action, Blocks, Event, Facing, Goal, Happening, Kind, Lock, Move, Piece, Refusal, Terms, classic},
};

fn on_level(level: u8) -> Blocks {
    Blocks::new(Terms { level, ..Terms::new(Goal::Classic) }, 1)
}

/// The ticks until `is_done`.
fn ticks_until(game: &mut Blocks, is_done: impl Fn(&Blocks) -> bool) -> u32 {
    let is_over = |_: &u32| {
        game.tick();
        is_done(game)
    };
    (1..2000).find(is_over).unwrap()
}

fn push_down(game: &mut Blocks) -> Lock {
    game.moves(&[Move::SoftDrop(1)]);
    let is_lock = |event| if let Event::Field(_, Happening::Locked(lock)) = event { Some(lock) } else { None };
    (0..100).flat_map(|_| game.tick()).find_map(is_lock).unwrap()
}

fn clear(game: &mut Blocks, lines: usize) -> Lock {
    game.set_stack(0, &vec!["OOOOOOOOO."; lines]);
    game.set_piece(0, at(Kind::I, Facing::West, 9, 1));
    push_down(game)
}

/// Columns 3 to 6 of the two rows above the top row, that row, and the one below it.
fn picture(piece: Piece) -> String {
    let row = |y| String::from_iter((3..7).map(|x| if piece.cells().contains(&(x, y)) { '#' } else { '.' }));
    [21, 20, 19, 18].map(row).join(" ")
}

#[test]
fn each_piece_appears_and_turns_as_it_did() {
    for (kind, clockwise) in [
        (Kind::T, &[".... .... .### ..#.", ".... ..#. .##. ..#.", ".... ..#. .### ....", ".... ..#. ..## ..#."][..]),
        (Kind::J, &[".... .... .### ...#", ".... ..#. ..#. .##.", ".... .#.. .### ....", ".... ..## ..#. ..#."]),
        (Kind::L, &[".... .... .### .#..", ".... .##. ..#. ..#.", ".... ...# .### ....", ".... ..#. ..#. ..##"]),
        (Kind::Z, &[".... .... .##. ..##", ".... ...# ..## ..#."]),
        (Kind::S, &[".... .... ..## .##.", ".... ..#. ..## ...#"]),
        (Kind::I, &[".... .... #### ....", "..#. ..#. ..#. ..#."]),
        (Kind::O, &[".... .... .##. .##."]),
    ] {
        for (turn, quarters) in [(Move::TurnRight, 1), (Move::TurnLeft, 3)] {
            let mut game = game(Goal::Classic);
            game.set_piece(0, classic::spawned(kind));
            for turns in 0..5 {
                assert_eq!(picture(game.piece()), clockwise[turns * quarters % clockwise.len()], "{kind:?} {turn:?}");
                game.moves(&[turn]);
            }
        }
    }
}

#[test]
fn there_is_no_kick_hold_hard_drop_or_second_preview() {
    let mut game = game(Goal::Classic);
    assert_eq!((game.piece(), game.players()[0].previews().len()), (classic::spawned(game.piece().kind), 1));
    game.set_piece(0, at(Kind::T, Facing::East, 0, 10));
    assert_eq!(game.apply(&Action::One(Move::TurnRight)), Err(Refusal::Blocked));
    for step in [Move::Hold, Move::HardDrop, Move::TurnHalf, Move::Down] {
        assert_eq!(game.apply(&Action::One(step)), Err(Refusal::NotInThisGame));
    }
}

#[test]
fn gravity_follows_the_table_after_the_opening_wait() {
    let table = [48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3, 2];
    let late = [(220, 2), (230, 1), (900, 1)].map(|(lines, ticks)| (19, lines, ticks));
    for (level, lines, ticks) in (0..).zip(table).map(|(level, ticks)| (level, 0, ticks)).chain(late) {
        let mut game = on_level(level);
        game.players[0].field.lines = lines;
        let falls = [18, 17, 16].map(|row| ticks_until(&mut game, |game| game.piece().y == row));
        assert_eq!(falls, [97, ticks, ticks], "level {}", game.level());
    }
}

#[test]
fn a_piece_locks_when_it_next_would_fall_however_it_is_moved() {
    let mut game = on_level(8);
    ticks_until(&mut game, |game| game.players()[0].board().dropped(game.piece()) == game.piece());
    game.wait(4);
    game.moves(&[Move::Left]);
    assert_eq!(ticks_until(&mut game, |game| game.pieces() == 1), 4);
}

#[test]
fn a_soft_drop_takes_two_ticks_a_row_pays_for_its_last_run_and_ends_with_the_piece() {
    let mut game = on_level(0);
    game.set_piece(0, classic::spawned(Kind::I));
    game.moves(&[Move::SoftDrop(1)]);
    assert_eq!([18, 17, 16].map(|row| ticks_until(&mut game, |game| game.piece().y == row)), [3, 2, 2]);
    game.moves(&[Move::SoftDrop(0)]);
    game.wait(1);
    push_down(&mut game);
    assert_eq!((game.score(), game.players()[0].soft_drop), (16, 0));
}

#[test]
fn the_next_piece_waits_longer_after_a_higher_lock_and_after_a_clear() {
    let waited = |game: &mut Blocks| ticks_until(game, |game| game.players()[0].piece().is_some());
    for (row, ticks) in [(0, 10), (1, 10), (2, 12), (5, 12), (6, 14), (9, 14), (10, 16), (13, 16), (14, 18), (17, 18)] {
        let mut game = on_level(0);
        game.set_stack(0, &vec!["O........."; row]);
        game.set_piece(0, at(Kind::I, Facing::South, 2, row as i8));
        push_down(&mut game);
        assert_eq!(waited(&mut game), ticks, "row {row}");
    }
    let after_clear = [1, 2, 3, 4].map(|idle| {
        let mut game = on_level(0);
        game.wait(idle);
        clear(&mut game, 1);
        waited(&mut game) - 10
    });
    assert_eq!(after_clear, [20, 19, 18, 17]);
}

#[test]
fn clears_score_by_the_level_that_they_lead_to() {
    for (level, points) in [(0, [40, 100, 300, 1200]), (18, [760, 1900, 5700, 22_800])] {
        assert_eq!([1, 2, 3, 4].map(|lines| clear(&mut on_level(level), lines).points), points);
    }
    let mut game = on_level(0);
    assert_eq!([4, 4, 4].map(|lines| clear(&mut game, lines).points), [1200, 1200, 2400]);
}

#[test]
fn the_first_change_of_level_comes_when_it_did_and_the_rest_every_ten_lines() {
    let table = [10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 100, 100, 100, 100, 100, 100, 110, 120, 130, 140];
    for (start, lines) in (0..).zip(table) {
        let gained =
            [lines - 1, lines, lines + 9, lines + 10].map(|lines| classic::level(start, lines) - u32::from(start));
        assert_eq!(gained, [0, 1, 1, 2], "from {start}");
    }
    assert_eq!(on_level(200).level(), 19);
}

#[test]
fn pieces_follow_each_other_with_the_published_odds() {
    // In 64ths, with both the last piece and the next in this order.
    let kinds = [Kind::T, Kind::J, Kind::Z, Kind::O, Kind::S, Kind::L, Kind::I];
    let odds = [
        [2, 10, 12, 10, 10, 10, 10],
        [12, 2, 10, 10, 10, 10, 10],
        [10, 12, 2, 10, 10, 10, 10],
        [10, 10, 10, 4, 10, 10, 10],
        [10, 10, 10, 10, 4, 10, 10],
        [12, 10, 10, 10, 10, 2, 10],
        [10, 10, 10, 10, 12, 10, 2],
    ];
    let mut rng = Rng::new(1, "test");
    for (last, odds) in kinds.into_iter().zip(odds) {
        let rolls = Vec::from_iter((0..64_000).map(|_| classic::roll(Some(last), &mut rng)));
        let found = kinds.map(|next| (rolls.iter().filter(|&&kind| kind == next).count() + 500) / 1000);
        assert_eq!(found, odds, "after {last:?}");
    }
}

#[test]
fn the_wait_for_an_i_is_counted_until_a_piece_has_no_room() {
    let (mut game, mut drought) = (on_level(0), 0);
    while game.outcome().is_none() {
        drought = if game.piece().kind == Kind::I { 0 } else { drought + 1 };
        assert_eq!(game.players()[0].classic.unwrap().drought, drought);
        push_down(&mut game);
        ticks_until(&mut game, |game| game.players()[0].piece().is_some() || game.outcome().is_some());
    }
    assert!(game.outcome().unwrap().ending == Ending::Lost && game.players()[0].rows().len() >= 19);
}
