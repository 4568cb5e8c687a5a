//! What Half Moon says, and when: its turns, its lessons, its entrances and its endings.

use serde_json::json;

use super::{
    results::words_on,
    support::{finish_dealing, open, start, tap},
};
use crate::{
    arcade::{Arcade, game_list::look_up},
    input::Button,
    text::{moon, sky},
};

fn wait(arcade: &mut Arcade, ticks: u32) {
    (0..ticks).for_each(|_| drop(arcade.tick(&[])));
}

fn says(arcade: &mut Arcade, sentence: &str) -> bool {
    words_on(arcade).join(" ").contains(sentence)
}

fn moves(arcade: &Arcade) -> usize {
    arcade.session().unwrap().headway().unwrap().done
}

fn playing(mode: &str) -> Arcade {
    let (mut arcade, (game, mode)) = (open(1, None, false), look_up("moon", Some(mode)).unwrap());
    start(&mut arcade, game, mode);
    arcade
}

#[test]
fn it_is_not_your_turn_until_the_moons_card_has_landed() {
    let mut arcade = playing("campaign");
    assert!(says(&mut arcade, &sky::GREET_WINDOW) && says(&mut arcade, &moon::TURN_YOURS));
    (0..2).for_each(|_| tap(&mut arcade, 0, Button::South));
    while moves(&arcade) < 2 {
        wait(&mut arcade, 1);
    }
    for _ in 0..30 {
        assert!(says(&mut arcade, &moon::TURN_THE_MOON) && !says(&mut arcade, &moon::TURN_YOURS));
        wait(&mut arcade, 1);
    }
    wait(&mut arcade, 300);
    assert!(says(&mut arcade, &moon::TURN_YOURS) && !says(&mut arcade, &sky::GREET_WINDOW));
}

#[test]
fn the_last_win_leads_through_the_ending_to_the_result() {
    let (mut arcade, (game, _)) = (open(1, None, false), look_up("moon", None).unwrap());
    let (_, mode, dealing) = game.scenes(1).into_iter().find(|(name, ..)| *name == "ending").unwrap();
    arcade.play_scene(game, mode, dealing);
    finish_dealing(&mut arcade);
    let mut has_conceded = false;
    while arcade.screen_name() == "play" {
        wait(&mut arcade, 20);
        has_conceded |= says(&mut arcade, &sky::ECLIPSE_CONCESSION);
    }
    assert!(has_conceded);
    for page in [sky::NIGHT_WON_TEXT, sky::LOOKING_BACK_TEXT, sky::DAYBREAK_TEXT, sky::THE_END_TEXT] {
        wait(&mut arcade, 600);
        assert!(arcade.screen_name() == "ending" && says(&mut arcade, &page), "{page}");
        tap(&mut arcade, 0, Button::South);
    }
    assert_eq!(arcade.screen_name(), "result");
}

#[test]
fn the_map_cheers_a_new_star_and_then_marks_the_next_level() {
    let (mut arcade, (game, _)) = (open(1, None, false), look_up("moon", None).unwrap());
    arcade.open_menu_screen(game, json!({}));
    tap(&mut arcade, 0, Button::South);
    finish_dealing(&mut arcade);
    arcade.autopilot = true;
    while arcade.screen_name() == "play" {
        wait(&mut arcade, 20);
    }
    wait(&mut arcade, 60);
    tap(&mut arcade, 0, Button::East);
    assert!(arcade.screen_name() == "map" && says(&mut arcade, &moon::BOARD_WINDOW));
    wait(&mut arcade, 100);
    assert!(says(&mut arcade, &moon::BOARD_HALO));
}
