//! Dailies, as the date changes.

use tempfile::TempDir;

use super::{
    results::play_to_result,
    support::{every_mode, open, state},
};
use crate::{
    arcade::{
        Arcade,
        data::Stamp,
        game_list::look_up,
        navigation::{Reply, RoundRequest},
        verify_replay,
    },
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
        // Words' daily may be played by hard rules. `words_play` checks that it then hides the same word.
        let options = game.info().modes.iter().flat_map(|mode| mode.options);
        for option in options.filter(|option| option.id != "words.daily_rules") {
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

#[test]
fn each_sibling_of_a_daily_has_its_own_ranked_try_and_result_and_keeps_the_streak() {
    let folder = TempDir::new().unwrap();
    let mut arcade = open(1, Some(&folder), false);
    let [(game, daily), (_, hard), (_, expert)] =
        ["daily", "daily-hard", "daily-expert"].map(|id| look_up("sudoku", Some(id)).unwrap());
    play_to_result(&mut arcade, game, hard, 0);
    let (hard_deal, today) = (state(&arcade), arcade.world.today);
    assert_eq!(arcade.world.data.daily_streak(today).now, 1);
    assert_eq!(
        arcade.world.data.records(game.info()).stamp(daily, arcade.world.data.person(), today, false),
        Stamp::Untouched
    );

    drop(arcade);
    let mut arcade = open(2, Some(&folder), false);
    for (mode, is_ranked, ratings) in [(hard, false, 26..=38), (expert, true, 40..=52), (daily, true, 23..=23)] {
        play_to_result(&mut arcade, game, mode, 0);
        assert_eq!(arcade.world.round().unwrap().header.ranked, is_ranked, "{}", mode.id);
        assert!(ratings.contains(&state(&arcade)["rating"].as_u64().unwrap()));
        assert_eq!(verify_replay(&arcade.replay().unwrap()).map(drop), Ok(()));
    }
    arcade.obey(Reply::Round(RoundRequest::Reopen(game, hard, today)));
    assert_eq!((arcade.screen_name(), state(&arcade)), ("result", hard_deal));
}

#[test]
fn dealing_a_mode_with_the_days_seed_uses_up_the_try_at_every_sibling() {
    let mut arcade = open(20_260_328, None, false);
    let (game, hard) = look_up("sudoku", Some("hard")).unwrap();
    arcade.play(game, hard);
    assert_eq!(game.info().dailies().count(), 3);
    for daily in game.info().dailies() {
        arcade.play(game, daily);
        assert!(!arcade.world.round().unwrap().header.ranked, "{}", daily.id);
    }
}
