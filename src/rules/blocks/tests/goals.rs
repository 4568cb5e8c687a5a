//! How each kind of game is won, and what passes between the sides of a match.

use super::*;
use crate::rules::{
    Ending, Handicap,
    blocks::{
        bot::{Pilot, Style},
        game::Phase,
    },
};

fn ending(game: &Blocks) -> Option<Ending> {
    game.outcome().map(|outcome| outcome.ending)
}

fn place_an_o(game: &mut Blocks) {
    game.lock(&[], at(Kind::O, Facing::North, 0, 5), &[]);
}

#[test]
fn a_marathon_ends_at_150_lines_and_an_endless_game_goes_on() {
    for (goal, end, level) in [(Goal::Marathon, Some(Ending::Won), 15), (Goal::Endless, None, 16)] {
        let mut game = game(goal);
        game.players[0].field.lines = 149;
        game.clear(1);
        assert_eq!((ending(&game), game.level()), (end, level));
    }
}

#[test]
fn only_games_with_levels_wait_after_a_clear() {
    let (mut marathon, mut sprint) = (game(Goal::Marathon), game(Goal::Sprint));
    marathon.clear(1);
    sprint.clear(1);
    marathon.wait(17);
    assert!(marathon.players[0].piece().is_none() && sprint.players[0].piece().is_some());
    marathon.tick();
    assert!(marathon.players[0].piece().is_some());
}

#[test]
fn a_sprint_is_timed_at_every_ten_lines() {
    let mut game = game(Goal::Sprint);
    for _ in 0..10 {
        game.wait(10);
        game.clear(4);
    }
    assert_eq!((game.splits(), ending(&game)), (&[30, 50, 80, 100][..], Some(Ending::Won)));
}

#[test]
fn ultra_ends_at_two_minutes_exactly() {
    let mut game = game(Goal::Ultra);
    game.wait(8000);
    assert_eq!(game.outcome().map(|outcome| (outcome.ending, outcome.ticks)), Some((Ending::Won, 7200)));
}

#[test]
fn a_dig_shows_ten_rows_with_no_two_holes_in_line_and_ends_after_18() {
    let mut game = game(Goal::Dig);
    let holes = |game: &Blocks| -> Vec<usize> {
        let garbage = game.players[0].rows().iter().filter(|row| row.contains(&Some(Tile::Garbage)));
        garbage.map(|row| row.iter().position(Option::is_none).unwrap()).collect()
    };
    for left in (1..=18).rev() {
        let open = holes(&game);
        assert_eq!((game.rows_to_dig(), open.len()), (left, left.min(10) as usize));
        assert!(open.windows(2).all(|pair| pair[0] != pair[1]));
        // Sweeps away what the last I left, and drops another into the top hole.
        let rows: Vec<String> = game.players[0].field.stack.clone().into();
        game.set_stack(0, &rows.iter().map(String::as_str).filter(|row| row.contains('#')).collect::<Vec<_>>());
        game.set_piece(0, at(Kind::I, Facing::East, open[open.len() - 1] as i8, 16));
        game.moves(&[Move::HardDrop]);
    }
    assert_eq!(ending(&game), Some(Ending::Won));
}

#[test]
fn zen_sweeps_a_full_field_and_plays_on() {
    let mut game = game(Goal::Zen);
    assert!(game.top_out(0).contains(&Event::Field(0, Happening::Swept)));
    assert!(game.outcome().is_none() && game.players[0].rows().is_empty() && game.players[0].piece().is_some());
}

#[test]
fn undo_brings_back_the_stack_the_hold_the_queue_the_score_and_the_figures() {
    let mut game = game(Goal::Zen);
    let mut before = Vec::new();
    for _ in 0..60 {
        before.push((game.players[0].field.clone(), game.piece(), game.players[0].figures.clone()));
        // The stack reaches the top and is swept several times on the way.
        let is_low = game.players[0].rows().len() < 10;
        game.moves(if is_low { &[Move::Hold, Move::HardDrop] } else { &[Move::HardDrop] });
    }
    for earlier in before.into_iter().rev().take(50) {
        game.apply(&Action::Undo).unwrap();
        assert_eq!((game.players[0].field.clone(), game.piece(), game.players[0].figures.clone()), earlier);
    }
    assert_eq!(game.apply(&Action::Undo), Err(Refusal::NothingToUndo));
}

#[test]
fn a_save_with_no_earlier_figures_still_undoes() {
    let mut game = game(Goal::Zen);
    game.moves(&[Move::HardDrop; 3]);
    let mut saved = serde_json::to_value(&game).unwrap();
    saved.as_object_mut().unwrap().remove("earlier_figures").unwrap();
    game = serde_json::from_value(saved).unwrap();
    game.moves(&[Move::HardDrop; 2]);
    let counts = [(); 5].map(|()| game.apply(&Action::Undo).map(|_| game.pieces()).unwrap());
    assert_eq!((counts, game.players[0].rows().len()), ([4; 5], 0));
}

#[test]
fn the_back_to_back_chain_is_counted_until_a_plain_clear() {
    let mut game = game(Goal::Zen);
    let counts = [4, 4, 4, 1, 4, 4].map(|lines| {
        game.clear(lines);
        game.moves(&[Move::HardDrop]);
        game.players[0].figures.back_to_back
    });
    assert_eq!(counts, [0, 1, 2, 0, 0, 1]);
}

#[test]
fn actions_of_other_goals_are_refused() {
    let suggestion = Action::Suggest(at(Kind::T, Facing::North, 4, 0));
    for action in [Action::Undo, suggestion, Action::Wait, Action::Ready, Action::Two(Move::Left)] {
        assert_eq!(game(Goal::Sprint).apply(&action), Err(Refusal::NotInThisGame));
    }
    let off_the_field = Action::Suggest(at(Kind::I, Facing::North, i8::MAX, i8::MIN));
    assert_eq!(game(Goal::Zen).apply(&off_the_field), Err(Refusal::Blocked));
}

#[test]
fn an_attack_cancels_before_it_is_sent() {
    let mut game = game(Goal::Cpu(1));
    game.players[0].garbage.receive(3, 0);
    assert_eq!(game.clear(4).sent, 1);
    assert_eq!([0, 1].map(|seat| game.players[seat].garbage.incoming()), [0, 1]);
}

#[test]
fn garbage_rises_after_its_warning_on_a_piece_that_clears_nothing_eight_rows_at_most() {
    let mut game = game(Goal::Cpu(1));
    game.players[0].garbage.receive(10, garbage::WARNING);
    place_an_o(&mut game);
    game.wait(garbage::WARNING);
    game.clear(1);
    assert_eq!(game.players[0].garbage.incoming(), 10);
    place_an_o(&mut game);
    let rows = game.players[0].rows();
    assert_eq!((game.players[0].garbage.incoming(), rows.len()), (2, 10));
    assert!(rows[..8].iter().all(|row| *row == rows[0]), "one attack has one hole");
}

#[test]
fn a_match_goes_to_the_first_with_two_rounds_and_each_round_deals_both_the_same() {
    let mut game = game(Goal::Cpu(1));
    let mut deals = Vec::new();
    for loser in [1, 0, 0] {
        assert_eq!(game.phase(), Phase::Playing);
        assert_eq!(game.players[0].field.bag, game.players[1].field.bag);
        assert!(!deals.contains(&game.players[0].field.bag));
        deals.push(game.players[0].field.bag.clone());
        assert!(game.top_out(loser).contains(&Event::RoundOver(Some(1 - loser))));
        game.wait(215);
    }
    assert_eq!((ending(&game), game.players[0].wins, game.players[1].wins), (Some(Ending::Lost), 1, 2));
}

#[test]
fn a_round_that_both_lose_on_one_tick_is_a_draw() {
    let mut game = game(Goal::Cpu(1));
    let events = std::iter::repeat_with(|| game.tick()).flatten().find(|event| matches!(event, Event::RoundOver(_)));
    assert_eq!((events, game.players[0].wins, game.players[1].wins), (Some(Event::RoundOver(None)), 0, 0));
}

#[test]
fn versus_stands_still_until_both_are_ready() {
    let mut game = game(Goal::Versus);
    game.wait(500);
    assert_eq!(game, super::game(Goal::Versus));
    game.apply(&Action::Ready).unwrap();
    assert_eq!(game.wait(91), [3, 2, 1, 0].map(Event::Count));
    assert_eq!(game.phase(), Phase::Playing);
}

#[test]
fn the_pace_chart_stays_small_and_true_however_long_the_game() {
    let mut figures = figures::Figures::default();
    for tick in 1..=100_000 {
        figures.pieces += u32::from(tick % 30 == 0);
        figures.note_time(tick);
        let pace = figures.pace(tick);
        assert!(pace.len() < 40 && pace.iter().all(|&pace| pace == 200), "{pace:?} at {tick}");
    }
    assert!(figures.pace(100_000).len() >= 20);
}

#[test]
fn a_match_ends_at_the_agreed_number_of_rounds() {
    for rounds_to_win in 1..=4 {
        let mut game = Blocks::new(Terms { rounds_to_win, ..Terms::new(Goal::Cpu(1)) }, 1);
        while game.outcome().is_none() {
            _ = game.apply(&Action::Two(Move::HardDrop));
            game.tick();
            assert_eq!(game.validate(), Ok(()));
        }
        assert_eq!((ending(&game), game.players[0].wins), (Some(Ending::Won), rounds_to_win));
    }
}

#[test]
fn each_level_of_handicap_stops_a_quarter_of_the_garbage_even_in_single_rows() {
    let passed = Handicap::ALL.map(|handicap| {
        let mut garbage = garbage::Garbage::new(1);
        [1, 1, 1, 4, 2, 1, 1, 1].into_iter().map(|rows| garbage.pass_shield(rows, handicap)).sum::<u32>()
    });
    assert_eq!(passed, [12, 9, 6, 3]);
}

#[test]
fn a_handicap_shields_only_its_own_seat() {
    let incoming = [0, 1].map(|attacker| {
        let mut game =
            Blocks::new(Terms { handicaps: [Handicap::ALL[2], Handicap::NONE], ..Terms::new(Goal::Cpu(1)) }, 1);
        let mut pilot = Pilot::new(Style::DEMO);
        while game.players[attacker].figures.attack < 4 {
            for step in pilot.tick(&game, attacker) {
                _ = game.apply(&Action::by(attacker, step));
            }
            game.tick();
        }
        let (victim, sent) = (&game.players[1 - attacker], game.players[attacker].figures.attack);
        (victim.garbage.incoming() + victim.field.stack.garbage_rows() as u32, sent)
    });
    assert_eq!([incoming[0].0, incoming[1].0], [incoming[0].1, incoming[1].1 / 2]);
}
