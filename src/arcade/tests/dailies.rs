//! Dailies, as the date changes.

use super::support::{every_mode, open, state};
use crate::{
    arcade::{Arcade, game_list::look_up},
    games::Role,
    input::menu,
};

#[test]
fn a_daily_belongs_to_the_day_it_began_and_has_one_ranked_try() {
    let (game, mode) = look_up("shades", Some("daily")).unwrap();
    let (saturday, sunday) = (jiff::civil::date(2026, 3, 28), jiff::civil::date(2026, 3, 29));
    let finish = |arcade: &mut Arcade| {
        arcade.autopilot = true;
        (0..300).for_each(|_| drop(arcade.tick(&[])));
        arcade.autopilot = false;
        while arcade.screen_name() != "result" {
            arcade.tick(&[]);
        }
    };
    let mut arcade = open(1, None, false);
    arcade.play(game, mode);
    let saturdays_deal = state(&arcade);
    arcade.set_date(sunday);
    arcade.play(game, mode);
    assert_ne!(state(&arcade), saturdays_deal);
    finish(&mut arcade);

    arcade.resume(game, None).unwrap();
    assert_eq!(state(&arcade), saturdays_deal);
    arcade.hold(menu::CONFIRM, 1).unwrap();
    finish(&mut arcade);
    arcade.play(game, mode);
    finish(&mut arcade);

    let table = arcade.world.data.records(game.info()).table(mode);
    let mut days: Vec<_> = table.iter().filter(|entry| !entry.practice).map(|entry| entry.date).collect();
    days.sort();
    assert_eq!(days, [saturday, sunday]);
    assert_eq!(arcade.world.data.daily_streak(sunday).now, 2);
}

#[test]
fn a_daily_is_the_same_whatever_the_seed_and_the_options() {
    for (game, mode) in every_mode().filter(|(_, mode)| mode.role == Role::Daily) {
        let [mut one, mut other] = [1, 2].map(|seed| open(seed, None, false));
        for option in game.info().modes.iter().flat_map(|mode| mode.options) {
            other.set(option, option.kind.bounds().1);
        }
        one.play(game, mode);
        other.play(game, mode);
        assert_eq!(state(&one), state(&other), "{}", game.info().id);
    }
}

#[test]
fn playing_yesterdays_daily_again_asks_before_replacing_todays() {
    let (game, mode) = look_up("shades", Some("daily")).unwrap();
    let mut arcade = open(1, None, false);
    arcade.set_date(jiff::civil::date(2026, 3, 29));
    arcade.play(game, mode);
    arcade.set_date(jiff::civil::date(2026, 3, 28));
    arcade.play(game, mode);
    arcade.set_date(jiff::civil::date(2026, 3, 29));
    while arcade.screen_name() != "result" {
        arcade.tick(&[]);
    }
    arcade.hold(menu::CONFIRM, 1).unwrap();
    assert_eq!(arcade.screen_name(), "confirm");
}
