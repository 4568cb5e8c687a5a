//! The monkey, the soak and a lone stick, each taken through every mode.

use serde_json::json;

use super::support::{choose, every_mode, finish_dealing, open, seat_people, setup, tap};
use crate::{
    arcade::{
        Arcade,
        game_list::GameRef,
        stress::{Monkey, Soak, rota::all_modes},
    },
    games::{Mode, Role},
    input::Button::{self, *},
    rules::{Rng, TICKS_PER_SECOND},
};

/// Long enough for a countdown, a few moves and a bot's answer.
const A_SHORT_GO: u32 = 4 * TICKS_PER_SECOND;
/// Some matches begin only with a right digit or a whole word, so tries come in runs, each twice as long as the last.
const TRIES_A_RUN: usize = 8;
const MOST_TRIES: usize = 3 * TRIES_A_RUN;
const STICK_AND_TWO_BUTTONS: [Button; 8] = [Up, Down, Left, Right, South, South, South, East];
/// A press takes two ticks, so this is a quarter of an hour.
const MOST_PRESSES: u32 = 15 * 60 * TICKS_PER_SECOND / 2;

#[test]
fn the_monkey_plays_every_mode() {
    let mut monkey = Monkey::new(1);
    for (game, mode) in all_modes() {
        let name = (game.info().id, mode.id);
        let is_played = (0..MOST_TRIES).any(|tries| {
            monkey
                .spell_in(game, mode, A_SHORT_GO << (tries % TRIES_A_RUN))
                .unwrap_or_else(|fault| panic!("{name:?}: {fault}"));
            monkey.played.contains(&name)
        });
        assert!(is_played, "{name:?}");
    }
}

#[test]
fn the_soak_pays_for_every_mode_and_its_accounts_add_up() {
    let mut soak = Soak::new(setup(1, None, true));
    for (game, mode) in every_mode().filter(|(_, mode)| mode.role != Role::Unending) {
        let name = (game.info().id, mode.id);
        let is_played = (0..MOST_TRIES).any(|tries| {
            let visit = soak.play(game, mode, A_SHORT_GO << (tries % TRIES_A_RUN)).and_then(|()| soak.leave());
            visit.and_then(|()| soak.audit()).unwrap_or_else(|fault| panic!("{name:?}: {fault}"));
            // A duel of Words begins with a whole word, which a stick never spells by chance. Its refund is audited.
            soak.receipts.played.contains(&name) || name == ("words", "duel")
        });
        assert!(is_played, "{name:?}");
    }
}

/// A match that has just begun for so many `people`, with bots in the seats that it still needs; or a solo round.
fn seated(game: GameRef, mode: &'static Mode, people: u8) -> Arcade {
    let mut arcade = open(1, None, false);
    if mode.players == 1 {
        arcade.play(game, mode);
    } else {
        choose(&mut arcade, game, mode);
        seat_people(&mut arcade, people);
    }
    arcade
}

/// Presses anything but Start on each pad in turn, and says whether `is_done` came true.
fn mash(arcade: &mut Arcade, pads: u8, is_done: impl Fn(&Arcade) -> bool) -> bool {
    let mut rng = Rng::new(1, "stick");
    (0..MOST_PRESSES).any(|press| {
        finish_dealing(arcade);
        let any = STICK_AND_TWO_BUTTONS[rng.below(STICK_AND_TWO_BUTTONS.len())];
        // Whatever has opened over the round is closed again.
        tap(arcade, (press % u32::from(pads)) as u8, if arcade.screen_name() == "play" { any } else { East });
        is_done(arcade)
    })
}

#[test]
fn a_stick_two_buttons_and_start_join_play_and_leave_every_mode() {
    let count_moves =
        |arcade: &Arcade| json!(arcade.session().unwrap().rules().recording())["actions"].as_array().unwrap().len();
    for (game, mode) in every_mode() {
        let people = mode.most_seats() as u8;
        let (mut arcade, name) = (seated(game, mode, people), (game.info().id, mode.id));
        assert_eq!(arcade.session().unwrap().lineup().count_people(), usize::from(people), "{name:?}");
        let before = count_moves(&arcade);
        assert!(mash(&mut arcade, people, |arcade| count_moves(arcade) >= before + 2), "{name:?}");
        tap(&mut arcade, 0, Start);
        assert_eq!(arcade.screen_name(), "paused", "{name:?}");
        assert_eq!(arcade.find_way_out(), Ok(()), "{name:?}");
    }
}

#[test]
fn a_stick_and_two_buttons_reach_the_result_of_every_mode() {
    // No chance presses spell a word or fill a grid. Those games' own tests do it by stick.
    let needs_thought = |game: GameRef, mode: &Mode| mode.players == 1 && ["words", "sudoku"].contains(&game.info().id);
    for (game, mode) in every_mode().filter(|&(game, mode)| mode.role != Role::Unending && !needs_thought(game, mode)) {
        let people = mode.fewest_people() as u8;
        let has_ended = mash(&mut seated(game, mode, people), people, |arcade| arcade.screen_name() == "result");
        assert!(has_ended, "{} {}", game.info().id, mode.id);
    }
}
