//! The board of dailies and the calendar.

use std::fs;

use jiff::{
    ToSpan,
    civil::{Date, date},
};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::{
    results::{play_on_to_result, play_to_result, press, words_on},
    support::{open, state, tap},
};
use crate::{
    arcade::{
        Arcade, Name, PlatformRequest,
        game_list::{GAMES, has_cabinet, look_up},
        navigation::{CabinetRequest, Reply},
        options::operator::PRICE,
        screens::GameMenu,
        stress::random_input::RandomInput,
        verify_replay,
    },
    games::{Audience, Picture, RESULT_PAGE},
    input::{Button, InputEvent, Key, KeySet, Switch, menu},
    raster::Frame,
    rules::{Ending, Outcome, Rng},
};

const TODAY: Date = date(2026, 3, 28);
/// Odd Shade's place on the board. Its daily is the quickest to lose.
const SHADES: usize = 4;

fn pad(arcade: &mut Arcade, buttons: &[Button]) {
    for &button in buttons {
        tap(arcade, 0, button);
        while arcade.screen_name() == "dealing" {
            arcade.tick(&[]);
        }
    }
}

fn open_board(arcade: &mut Arcade) {
    arcade.obey(Reply::Home);
    pad(arcade, &[Button::Lb]);
    assert_eq!(arcade.screen_name(), "today");
}

/// Opens the board of a day this week, from a board whose only button is the calendar's.
fn open_past_day(arcade: &mut Arcade, days_ago: usize) {
    open_board(arcade);
    pad(arcade, &[Button::Down, Button::Left, Button::South]);
    (0..days_ago).for_each(|_| pad(arcade, &[Button::Left]));
    pad(arcade, &[Button::South]);
    assert_eq!(arcade.screen_name(), "past-day");
}

fn board(arcade: &Arcade) -> Value {
    arcade.day_on_show().unwrap()
}

fn stamp_and_offer(arcade: &Arcade, place: usize) -> [Value; 2] {
    ["stamp", "offer"].map(|field| board(arcade)["dailies"][place][field].clone())
}

fn ticket(arcade: &Arcade) -> (&str, Option<Date>, bool) {
    let header = &arcade.world.round().unwrap().header;
    (&header.game, header.day, header.ranked)
}

fn finish_shades(arcade: &mut Arcade, bot_ticks: u32) {
    let (game, mode) = look_up("shades", Some("daily")).unwrap();
    play_to_result(arcade, game, mode, bot_ticks);
}

/// All that the result of the finished round has to show, and to copy.
fn whole_result(arcade: &Arcade) -> (Value, Option<String>, Vec<Vec<u32>>) {
    let round = arcade.world.round().unwrap();
    let context = arcade.world.context(round, Audience::Player);
    let pages = (0..round.session.result_pages(context).len()).map(|page| {
        let mut frame = Frame::default();
        round.session.draw(Picture::ResultPage(page), context, &mut frame.canvas().within(RESULT_PAGE));
        frame.pixels().to_vec()
    });
    (state(arcade), round.summary.as_ref().unwrap().share_text.clone(), pages.collect())
}

#[test]
fn one_press_plays_each_daily_in_turn_and_after_a_restart_each_reopens_whole() {
    let folder = TempDir::new().unwrap();
    let mut arcade = open(1, Some(&folder), false);
    let games = Vec::from_iter(GAMES.iter().filter(|game| has_cabinet(game)).map(|game| game.info()));
    games.iter().for_each(|game| arcade.world.data.edit_progress(game, |progress| progress.welcomed = true));
    open_board(&mut arcade);
    let mut results = Vec::new();
    for game in &games {
        pad(&mut arcade, &[Button::South]);
        assert_eq!(ticket(&arcade), (game.id, Some(TODAY), true));
        play_on_to_result(&mut arcade, 700);
        (0..200).for_each(|_| drop(arcade.tick(&[])));
        results.push((whole_result(&arcade), arcade.world.round().unwrap().standing()));
        arcade.hold(menu::BACK, 1).unwrap();
    }
    assert!(words_on(&mut arcade).iter().any(|words| words.starts_with("All stamped!")));
    let copied = arcade.tick(&[InputEvent::Key { key: Key::Enter, switch: Switch::Down, text: None }]).requests;
    let [PlatformRequest::Copy(copied)] = &copied[..] else { panic!("the focus is on Copy") };
    assert_eq!((copied.lines().next(), copied.lines().count()), (Some("Pentacade 2026-03-28: 5/5"), 6));
    arcade.shut_down();

    let mut arcade = open(2, Some(&folder), false);
    let records = |arcade: &Arcade| Vec::from_iter(games.iter().map(|game| arcade.world.data.records(game).clone()));
    let before = records(&arcade);
    open_board(&mut arcade);
    pad(&mut arcade, &[Button::Up, Button::Right, Button::Right]);
    for (game, (result, standing)) in games.iter().zip(results) {
        pad(&mut arcade, &[Button::South]);
        (0..280).for_each(|_| drop(arcade.tick(&[])));
        assert_eq!((arcade.screen_name(), ticket(&arcade).0), ("result", game.id));
        assert!(result.1.is_some() && whole_result(&arcade) == result, "{}", game.id);
        assert_eq!(arcade.world.round().unwrap().standing(), standing);
        assert!(verify_replay(&arcade.replay().unwrap()).unwrap().is_some());
        pad(&mut arcade, &[Button::South, Button::Right]);
    }
    assert_eq!(records(&arcade), before);
}

#[test]
fn start_on_the_easel_goes_straight_into_the_next_daily_and_an_unfinished_one_comes_first() {
    let mut arcade = open(1, None, false);
    pad(&mut arcade, &[Button::Down, Button::Left, Button::Start]);
    assert_eq!(ticket(&arcade), ("blocks", Some(TODAY), true));

    let mut arcade = open(1, None, false);
    let (game, mode) = look_up("words", Some("daily")).unwrap();
    arcade.play(game, mode);
    arcade.obey(Reply::Home);
    pad(&mut arcade, &[Button::Down, Button::Left, Button::Start]);
    assert_eq!((arcade.screen_name(), ticket(&arcade)), ("paused", ("words", Some(TODAY), true)));
    pad(&mut arcade, &[Button::Up, Button::South]);
    assert_eq!(stamp_and_offer(&arcade, 1), ["begun", "continue"]);
}

#[test]
fn practice_leaves_the_days_stamp_and_result_alone() {
    let mut arcade = open(1, None, false);
    finish_shades(&mut arcade, 100);
    let ranked = state(&arcade);
    open_board(&mut arcade);
    let before = board(&arcade);
    finish_shades(&mut arcade, 400);
    assert_ne!(state(&arcade), ranked);
    open_board(&mut arcade);
    assert_eq!(board(&arcade), before);
    pad(&mut arcade, &[Button::Left, Button::South]);
    assert_eq!((arcade.screen_name(), state(&arcade)), ("result", ranked));
}

#[test]
fn a_past_day_deals_what_it_dealt_then_as_practice_and_is_played_again_as_that_day() {
    let (day, (game, mode)) = (TODAY - 3.days(), look_up("shades", Some("daily")).unwrap());
    let mut then = open(7, None, false);
    then.set_date(day);
    then.play(game, mode);

    let mut arcade = open(1, None, false);
    // A result would ask a nameless player for initials.
    arcade.choose_player_named(&Name::new("Ann").unwrap()).unwrap();
    open_past_day(&mut arcade, 3);
    assert_eq!(stamp_and_offer(&arcade, SHADES), ["untouched", "practice"]);
    pad(&mut arcade, &[Button::Left, Button::South]);
    assert_eq!(ticket(&arcade), ("shades", Some(day), false));
    let start = |arcade: &Arcade| json!(arcade.replay().unwrap().recording)["start"].take();
    assert_eq!(start(&arcade), start(&then));
    play_on_to_result(&mut arcade, 0);
    assert!(verify_replay(&arcade.replay().unwrap()).is_ok());
    pad(&mut arcade, &[Button::Right, Button::South]);
    assert_eq!(ticket(&arcade), ("shades", Some(day), false));
    play_on_to_result(&mut arcade, 0);
    pad(&mut arcade, &[Button::South]);
    assert_eq!(stamp_and_offer(&arcade, SHADES), ["practised", "practice"]);
    let progress = arcade.world.data.progress(game.info());
    assert!(
        progress.daily.days_tried.is_empty() && progress.daily.days_finished.is_empty() && progress.tallies.is_empty()
    );
}

#[test]
fn an_unfinished_daily_of_a_past_day_is_continued_from_the_calendar_and_counts_for_that_day() {
    let (folder, (game, mode)) = (TempDir::new().unwrap(), look_up("shades", Some("daily")).unwrap());
    let mut arcade = open(1, Some(&folder), false);
    for days_ago in [5, 4] {
        arcade.set_date(TODAY - days_ago.days());
        arcade.play(game, mode);
    }
    arcade.shut_down();
    let mut arcade = open(2, Some(&folder), false);
    open_past_day(&mut arcade, 5);
    assert_eq!(stamp_and_offer(&arcade, SHADES), ["begun", "continue"]);
    pad(&mut arcade, &[Button::South, Button::South]);
    assert_eq!(ticket(&arcade), ("shades", Some(TODAY - 5.days()), true));
    play_on_to_result(&mut arcade, 0);
    pad(&mut arcade, &[Button::East, Button::East]);
    assert_eq!((arcade.screen_name(), &stamp_and_offer(&arcade, SHADES)[0]), ("calendar", &json!("lost")));
}

#[test]
fn the_pentathlon_is_an_extra_that_is_stamped_shared_and_reopened_but_fills_no_day() {
    let (folder, (game, mode)) = (TempDir::new().unwrap(), look_up("pentathlon", Some("daily")).unwrap());
    let mut arcade = open(1, Some(&folder), false);
    let [ann, bob] = ["Ann", "Bob"].map(|name| Name::new(name).unwrap());
    arcade.choose_player_named(&ann).unwrap();
    open_board(&mut arcade);
    arcade.world.data.edit_progress(game.info(), |progress| progress.welcomed = true);
    pad(&mut arcade, &[Button::Down, Button::South]);
    assert_eq!(ticket(&arcade), ("pentathlon", Some(TODAY), true));
    play_on_to_result(&mut arcade, 900);
    let (finished, score) = (state(&arcade), arcade.session().unwrap().rules().score());
    pad(&mut arcade, &[Button::East]);
    assert!(words_on(&mut arcade).iter().any(|words| words.starts_with("The Pentathlon is stamped.")));
    let line = format!("🟦 Pentathlon {} (extra)", crate::ui::format::thousands(score));
    let share = board(&arcade)["share"].as_str().unwrap().to_owned();
    assert_eq!((share.lines().next(), share.lines().last()), (Some("Pentacade 2026-03-28: 0/5"), Some(&*line)));
    arcade.choose_player_named(&bob).unwrap();
    open_board(&mut arcade);
    assert_eq!(board(&arcade)["extra"]["others"][0]["player"], "Ann");
    arcade.choose_player_named(&ann).unwrap();
    arcade.shut_down();

    let mut arcade = open(2, Some(&folder), false);
    open_board(&mut arcade);
    pad(&mut arcade, &[Button::Down, Button::South]);
    assert_eq!((arcade.screen_name(), arcade.session().unwrap().mode(), state(&arcade)), ("result", mode, finished));
}

#[test]
fn an_unfinished_pentathlon_is_continued_from_its_day_and_is_never_the_next_to_play() {
    let (mut arcade, (game, mode)) = (open(1, None, false), look_up("pentathlon", Some("daily")).unwrap());
    for days_ago in [3, 0] {
        arcade.set_date(TODAY - days_ago.days());
        arcade.play(game, mode);
    }
    arcade.obey(Reply::Home);
    pad(&mut arcade, &[Button::Lb, Button::Start]);
    assert_eq!(ticket(&arcade).0, "blocks");
    open_past_day(&mut arcade, 3);
    assert_eq!(board(&arcade)["extra"]["offer"], "continue");
    pad(&mut arcade, &[Button::South]);
    assert_eq!((arcade.screen_name(), ticket(&arcade)), ("paused", ("pentathlon", Some(TODAY - 3.days()), true)));
}

#[test]
fn a_finished_dailys_card_reopens_its_result_which_offers_practice_until_midnight() {
    let mut arcade = open(1, None, false);
    finish_shades(&mut arcade, 100);
    let (ranked, (game, _)) = (state(&arcade), look_up("shades", None).unwrap());
    let open_menu = |arcade: &mut Arcade| {
        arcade.obey(Reply::Home);
        arcade.obey(Reply::open(GameMenu::new(game, &arcade.world)));
    };
    open_menu(&mut arcade);
    assert!(words_on(&mut arcade).contains(&"See result".into()));
    pad(&mut arcade, &[Button::South]);
    assert_eq!((arcade.screen_name(), state(&arcade)), ("result", ranked));
    pad(&mut arcade, &[Button::South]);
    assert_eq!((arcade.screen_name(), ticket(&arcade)), ("play", ("shades", Some(TODAY), false)));
    play_on_to_result(&mut arcade, 0);

    open_menu(&mut arcade);
    arcade.set_date(TODAY + 1.day());
    arcade.tick(&[]);
    pad(&mut arcade, &[Button::South]);
    assert_eq!(ticket(&arcade), ("shades", Some(TODAY + 1.day()), true));
}

#[test]
fn every_way_of_throwing_away_a_ranked_try_says_so_and_practice_does_not() {
    let (game, mode) = look_up("shades", Some("daily")).unwrap();
    let says = |arcade: &mut Arcade, words: &str| {
        assert_eq!(arcade.screen_name(), "confirm");
        words_on(arcade).join(" ").contains(words)
    };
    let (restart, warning) = ([Button::Start, Button::Down, Button::South], "today's only ranked try, and its stamp");
    let (mut arcade, mut cabinet) = (open(1, None, false), open(1, None, true));
    arcade.play(game, mode);
    pad(&mut arcade, &restart);
    assert!(says(&mut arcade, warning));
    arcade.obey(Reply::Home);
    arcade.play_unless_saved(game, mode);
    assert!(says(&mut arcade, warning));
    arcade.play(game, mode);
    pad(&mut arcade, &restart);
    assert!(!says(&mut arcade, "ranked try"));
    arcade.play(game, mode);
    arcade.set_date(TODAY + 1.day());
    pad(&mut arcade, &restart);
    assert!(says(&mut arcade, "stays saved"));

    cabinet.play(game, mode);
    pad(&mut cabinet, &[Button::Start, Button::Up, Button::South]);
    // Every try on a cabinet is ranked, so there is none to lose.
    assert!(cabinet.screen_name() == "confirm" && !says(&mut cabinet, warning));
}

#[test]
fn a_lost_daily_is_not_cheered_even_if_it_is_a_best() {
    let (mut arcade, (game, mode)) = (open(1, None, false), look_up("moon", Some("daily")).unwrap());
    let poor = Outcome { ending: Ending::Lost, score: 1, ticks: 1, assisted: false };
    arcade.world.data.edit_progress(game.info(), move |progress| progress.note_best(mode, poor));
    arcade.play(game, mode);
    let (keys, mut rng) =
        ([Key::Enter, Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::ArrowDown], Rng::new(1, "keys"));
    for presses in 0.. {
        if arcade.world.round().unwrap().is_over() {
            break;
        }
        assert!(presses < 20_000, "cards that are laid at random never fill the board");
        press(&mut arcade, keys[rng.below(keys.len())]);
    }
    play_on_to_result(&mut arcade, 0);
    let words = words_on(&mut arcade).join(" ");
    assert!(words.contains("Good try! Still a new best"), "{words}");
}

#[test]
fn the_lobby_and_the_calendar_read_no_old_save() {
    let (folder, (game, mode)) = (TempDir::new().unwrap(), look_up("words", Some("daily")).unwrap());
    let mut arcade = open(1, Some(&folder), false);
    for days_ago in [3, 2] {
        arcade.set_date(TODAY - days_ago.days());
        arcade.play(game, mode);
    }
    arcade.shut_down();
    // Reading it would tell the player that it is damaged.
    fs::write(folder.path().join("saves/words-daily-2026-03-25.json"), "damaged").unwrap();
    let mut arcade = open(2, Some(&folder), false);
    let problems_after = |arcade: &mut Arcade, keys: &[Key]| {
        let events = |&key| [Switch::Down, Switch::Up].map(|switch| InputEvent::Key { key, switch, text: None });
        keys.iter().map(|key| arcade.tick(&events(key)).problems.len()).sum::<usize>()
    };
    let to_that_day =
        [Key::KeyT, Key::ArrowDown, Key::ArrowLeft, Key::Enter, Key::ArrowLeft, Key::ArrowLeft, Key::ArrowLeft];
    assert_eq!(problems_after(&mut arcade, &to_that_day), 0);
    assert_eq!(problems_after(&mut arcade, &[Key::Enter]), 1);
}

#[test]
fn at_midnight_the_board_turns_and_a_press_meant_for_yesterday_plays_nothing() {
    let mut arcade = open(1, None, false);
    finish_shades(&mut arcade, 0);
    open_board(&mut arcade);
    arcade.set_date(TODAY + 1.day());
    press(&mut arcade, Key::Enter);
    assert_eq!((&board(&arcade)["date"], &board(&arcade)["streak"]), (&json!("2026-03-29"), &json!(1)));
    assert_eq!(stamp_and_offer(&arcade, SHADES), ["untouched", "play"]);
}

#[test]
fn a_daily_that_is_finished_after_midnight_stamps_the_day_it_began() {
    let mut arcade = open(1, None, false);
    open_board(&mut arcade);
    pad(&mut arcade, &[Button::Left, Button::South]);
    arcade.set_date(TODAY + 1.day());
    play_on_to_result(&mut arcade, 0);
    pad(&mut arcade, &[Button::East]);
    assert_eq!(stamp_and_offer(&arcade, SHADES), ["untouched", "play"]);
    open_past_day(&mut arcade, 1);
    assert_eq!(stamp_and_offer(&arcade, SHADES), ["lost", "result"]);
}

#[test]
fn the_easel_follows_the_player_and_the_date_and_the_board_ranks_the_others() {
    let mut arcade = open(1, None, false);
    for (name, bot_ticks) in [("Ann", 100), ("Bob", 500), ("Cy", 0)] {
        arcade.choose_player_named(&Name::new(name).unwrap()).unwrap();
        if bot_ticks > 0 {
            finish_shades(&mut arcade, bot_ticks);
        }
    }
    open_board(&mut arcade);
    let others = &board(&arcade)["dailies"][SHADES]["others"];
    assert_eq!([0, 1, 2].map(|place| others[place]["player"].as_str()), [Some("Bob"), Some("Ann"), None]);
    pad(&mut arcade, &[Button::East, Button::Down, Button::Left]);
    assert!(words_on(&mut arcade).contains(&"Stamps: you have 0, Ann has 1 and Bob has 1".into()));
    arcade.set_date(TODAY + 1.day());
    arcade.tick(&[]);
    assert!(words_on(&mut arcade).contains(&"0 of 5".into()));
}

#[test]
fn a_cabinet_charges_for_a_daily_but_not_for_its_result_and_forgets_the_guests_stamps() {
    let mut arcade = open(1, None, true);
    arcade.set(&PRICE, 1);
    open_board(&mut arcade);
    pad(&mut arcade, &[Button::Left, Button::South]);
    assert_eq!((arcade.screen_name(), &stamp_and_offer(&arcade, SHADES)[0]), ("today", &json!("untouched")));
    (0..2).for_each(|_| _ = arcade.obey(Reply::Cabinet(CabinetRequest::TakeCoin)));
    pad(&mut arcade, &[Button::South]);
    // The bot's time begins with the countdown.
    play_on_to_result(&mut arcade, 90 + 100);
    pad(&mut arcade, &[Button::East]);
    let words = words_on(&mut arcade);
    assert!(!words.iter().any(|words| ["Calendar", "Copy the day"].contains(&words.as_str())), "{words:?}");
    pad(&mut arcade, &[Button::Left, Button::South]);
    assert_eq!((arcade.screen_name(), arcade.credits()), ("result", 1));

    while arcade.screen_name() != "attract" {
        arcade.tick(&[]);
    }
    pad(&mut arcade, &[Button::South]);
    assert!(words_on(&mut arcade).contains(&"0 of 5".into()));
    open_board(&mut arcade);
    assert_eq!(stamp_and_offer(&arcade, SHADES), ["untouched", "play"]);
    assert_eq!(board(&arcade)["dailies"][SHADES]["others"][0]["stamp"], "lost");
}

#[test]
fn the_calendar_stops_at_today_and_at_the_first_daily() {
    let mut arcade = open(1, None, false);
    arcade.set_date(date(2000, 2, 9));
    open_board(&mut arcade);
    pad(&mut arcade, &[Button::Down, Button::Left, Button::South, Button::Right, Button::Down]);
    assert_eq!(board(&arcade)["date"], "2000-02-09");
    // Up from the first week is the month's name, where Left turns the page.
    pad(&mut arcade, &[Button::Up, Button::Up, Button::Left, Button::Left]);
    assert_eq!(board(&arcade)["date"], "2000-01-02");
    pad(&mut arcade, &[Button::Down, Button::Left, Button::Left]);
    assert_eq!(board(&arcade)["date"], "2000-01-01");
}

#[test]
fn random_presses_while_the_clock_jumps_rank_no_day_but_today_and_leave_a_way_out() {
    let mut screens = std::collections::BTreeSet::new();
    for seed in 0..24 {
        let (mut arcade, mut input) = (open(seed, None, seed % 8 == 7), RandomInput::new(seed, &[]));
        open_board(&mut arcade);
        pad(&mut arcade, &[Button::Down, Button::Left, Button::South, Button::Up, Button::South][..seed as usize % 6]);
        let mut ranked_days = Vec::from_iter(arcade.day_of_round());
        for tick in 0..300 {
            if tick % 60 == 30 {
                arcade.set_date(TODAY + (input.rng.below(30) as i32 - 15).days());
            }
            ranked_days.push(arcade.world.today);
            arcade.checked_tick(&input.next(true, KeySet::Desktop)).unwrap();
            screens.insert(arcade.screen_name());
            let day = arcade.world.round().filter(|round| round.header.ranked).and_then(|round| round.header.day);
            assert!(day.is_none_or(|day| ranked_days.contains(&day)), "{day:?} with seed {seed}");
        }
        arcade.find_way_out().unwrap();
    }
    assert!(["today", "calendar", "past-day", "play"].iter().all(|screen| screens.contains(screen)), "{screens:?}");
}
