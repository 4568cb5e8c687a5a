//! The way from Start to a game, and the length of a credit.

use super::{
    coin_op::*,
    kiosk::{COIN, Kiosk},
    results::words_on,
    support::{every_mode, finish_dealing, open, seat_people, state, tap},
};
use crate::{
    arcade::{
        Arcade,
        game_list::{GAMES, PENTATHLON},
        navigation::{Reply, RoundRequest},
        options::operator::{DIFFICULTY, PRICE},
        stress::{Customer, Soak, Spread, measure_credit},
    },
    games::{RUN, Role},
    input::{Button::*, Key},
    raster::{Frame, HEIGHT, WIDTH},
    ui::BAR,
};

fn mode_of(arcade: &Arcade) -> &'static str {
    arcade.session().unwrap().mode().id
}

#[test]
fn every_form_names_modes_that_a_priced_cabinet_offers() {
    let pricing = with_credits(0).world.pricing();
    for game in GAMES {
        let (form, info) = (game.arcade_form(), game.info());
        assert!((1..=4).contains(&form.menu.len()), "{}", info.id);
        for id in form.menu.iter().chain(form.stages).chain(&form.challenge) {
            assert!(info.mode(id).is_some_and(|mode| pricing.offers(mode)), "{} {id}", info.id);
        }
        assert!(form.stages.first().is_none_or(|first| *first == form.menu[0]), "{}", info.id);
    }
}

#[test]
fn from_attract_mode_three_presses_of_start_reach_every_game_and_a_fourth_does_not_pause_it() {
    for (place, game) in five_games().enumerate() {
        let mut arcade = with_credits(1);
        (0..place).for_each(|_| tap(&mut arcade, 0, Right));
        while arcade.screen_name() != "attract" {
            arcade.tick(&[]);
        }
        for _ in 0..4 {
            tap(&mut arcade, 0, Start);
            finish_dealing(&mut arcade);
            wait(&mut arcade, SECOND / 2);
        }
        assert_eq!((arcade.screen_name(), arcade.session().unwrap().info().id), ("play", game.info().id));
        assert_eq!(ticks_left(&arcade), game.arcade_form().opening * SECOND, "its clock ran during the countdown");
    }
}

#[test]
fn start_leads_to_a_game_from_the_buttons_and_the_screens_that_the_last_visitor_left() {
    for way_in in [&[Down][..], &[Down, South], &[Down, Right, Right, South], &[Down, Right, Right, Right, South]] {
        let mut arcade = with_credits(1);
        way_in.iter().for_each(|&button| tap(&mut arcade, 0, button));
        (0..3).for_each(|_| tap(&mut arcade, 0, Start));
        assert_eq!(arcade.screen_name(), "play", "{way_in:?}");
    }
}

#[test]
fn the_menu_chooses_after_twenty_seconds_whatever_is_pressed_and_closes_without_a_credit() {
    for (credits, screen) in [(1, "play"), (0, "lobby")] {
        let mut arcade = with_credits(credits);
        tap(&mut arcade, 0, South);
        wait(&mut arcade, 19 * SECOND);
        tap(&mut arcade, 0, Right);
        assert_eq!(arcade.screen_name(), "menu");
        wait(&mut arcade, SECOND);
        assert_eq!(arcade.screen_name(), screen);
        assert_eq!(arcade.session().map(|session| session.mode().id), (credits > 0).then_some("sprint"));
    }
}

#[test]
fn no_notice_covers_the_bar() {
    let bar = |arcade: &mut Arcade| {
        let mut frame = Frame::default();
        arcade.draw(&mut frame.canvas());
        frame.pixels()[((HEIGHT - BAR.h) * WIDTH) as usize..].to_vec()
    };
    for mut arcade in [with_credits(0), in_a_run("words", 1)] {
        let before = bar(&mut arcade);
        arcade.obey(Reply::report("a problem").then(Reply::advise("some advice")));
        assert!(bar(&mut arcade) == before, "{}", arcade.screen_name());
    }
}

#[test]
fn a_win_goes_on_to_the_next_round_on_the_same_credit() {
    for (id, second_mode) in [("words", "classic"), ("sudoku", "medium"), ("moon", "campaign")] {
        let mut arcade = in_a_run(id, 2);
        let first = state(&arcade);
        arcade.autopilot = true;
        wait_for(&mut arcade, "next-round");
        let (run, left) = (run_of(&arcade), ticks_left(&arcade));
        assert!(run.stage == 2 && run.score > 0, "{id}: {run:?}");
        wait_for(&mut arcade, "play");
        assert_eq!((mode_of(&arcade), ticks_left(&arcade), books(&arcade)), (second_mode, left, [1, 0, 0]), "{id}");
        assert_ne!(state(&arcade), first);
    }
}

#[test]
fn half_moon_climbs_a_level_with_each_win_and_the_next_run_starts_from_the_first() {
    let mut arcade = in_a_run("moon", 2);
    let level = |arcade: &Arcade| state(arcade)["terms"]["opponent"]["level"].as_u64();
    arcade.autopilot = true;
    wait_for(&mut arcade, "next-round");
    wait_for(&mut arcade, "play");
    assert_eq!(level(&arcade), Some(2));
    wait_for(&mut arcade, "next-round");
    let shown = words_on(&mut arcade).join("\n");
    assert!(shown.contains("New: Spring Tide\nClears the rival's cards."), "{shown}");
    arcade.obey(Reply::Home);
    buy(&mut arcade, game("moon"), &RUN);
    assert_eq!(level(&arcade), Some(1));
}

/// A run of Blocks that has scored, and whose time is up.
fn out_of_time(credits: u32) -> Arcade {
    let mut arcade = in_a_run("blocks", credits);
    tap(&mut arcade, 0, Up);
    wait_for(&mut arcade, "continue");
    arcade
}

#[test]
fn a_coin_stops_the_countdown_and_a_continue_goes_on_with_half_the_score() {
    let mut arcade = out_of_time(1);
    let (before, field) = (run_of(&arcade).score, state(&arcade));
    wait(&mut arcade, 8 * SECOND);
    tap(&mut arcade, 0, Start);
    assert_eq!(arcade.screen_name(), "continue", "there is no credit");
    coin(&mut arcade);
    wait(&mut arcade, 15 * SECOND);
    tap(&mut arcade, 0, Start);
    assert_eq!((arcade.screen_name(), books(&arcade), ticks_left(&arcade)), ("play", [2, 1, 0], 60 * SECOND));
    assert_eq!((run_of(&arcade).score, run_of(&arcade).best, state(&arcade)), (before / 2, before, field));
}

#[test]
fn only_a_coin_that_makes_a_credit_continues_unasked() {
    let mut spare_credit = out_of_time(2);
    assert_eq!((wait_for(&mut spare_credit, "game-over"), spare_credit.credits()), (9, 1));

    let mut paid = out_of_time(1);
    coin(&mut paid);
    assert_eq!((wait_for(&mut paid, "play"), books(&paid)), (19, [2, 1, 0]));

    let mut half_paid = out_of_time(1);
    half_paid.set(&PRICE, 2);
    coin(&mut half_paid);
    assert_eq!((wait_for(&mut half_paid, "game-over"), books(&half_paid)), (29, [1, 0, 0]));
}

#[test]
fn a_run_is_entered_once_in_the_arcade_table_and_can_be_signed() {
    let mut arcade = out_of_time(1);
    let score = run_of(&arcade).score;
    wait_for(&mut arcade, "game-over");
    wait(&mut arcade, SECOND);
    (0..5).for_each(|_| tap(&mut arcade, 0, South));
    wait_for(&mut arcade, "lobby");
    let records = arcade.world.data.records(game("blocks").info());
    assert_eq!((scores(&arcade, "blocks"), records.table(&RUN)[0].initials.as_str()), (vec![score], "AAA"));
    assert_eq!(Vec::from_iter(records.tables.keys()), ["arcade"]);
}

#[test]
fn a_round_that_is_quit_with_a_score_can_be_signed_whether_or_not_it_was_paid_for() {
    let blocks = game("blocks");
    for (mut arcade, mode) in [(with_credits(1), "daily"), (open(1, None, true), "marathon")] {
        let mode = blocks.info().mode(mode).unwrap();
        buy(&mut arcade, blocks, mode);
        [Up, Start, Up, South, Down, South].into_iter().for_each(|button| tap(&mut arcade, 0, button));
        assert_eq!(arcade.screen_name(), "game-over", "{}", mode.id);
        [Start, South, South, South, Start].into_iter().for_each(|button| tap(&mut arcade, 0, button));
        assert_eq!(arcade.world.data.records(blocks.info()).table(mode)[0].initials, "AAA");
    }
}

#[test]
fn a_runs_score_is_entered_once_however_the_program_ends() {
    for end in [Kiosk::after_power_cut, Kiosk::rebooted] {
        let mut kiosk = Kiosk::with("coins_per_credit = 1");
        kiosk.press(&[COIN]);
        kiosk.play("blocks", "marathon");
        kiosk.press(&[Key::ArrowUp]);
        kiosk.wait(5 * SECOND);
        let score = run_of(&kiosk.arcade).best;
        let kiosk = end(kiosk).after_power_cut();
        assert_eq!((scores(&kiosk.arcade, "blocks"), books(&kiosk.arcade)), (vec![score], [1, 0, 0]));
    }
}

#[test]
fn one_early_loss_is_forgiven_and_the_next_asks_to_continue() {
    let mut arcade = in_a_run("shades", 2);
    wait_for(&mut arcade, "next-round");
    wait_for(&mut arcade, "continue");
    assert!(ticks_left(&arcade) > 0 && books(&arcade) == [1, 0, 0]);
    tap(&mut arcade, 0, Start);
    wait_for(&mut arcade, "play");
    assert!(arcade.session().unwrap().rules().outcome().is_none() && books(&arcade) == [2, 1, 0]);
}

#[test]
fn pauses_are_free_for_thirty_seconds_and_then_the_clock_runs_behind_them() {
    let mut arcade = in_a_run("sudoku", 1);
    let before = ticks_left(&arcade);
    [Start, Down, Down, South].into_iter().for_each(|button| tap(&mut arcade, 0, button));
    assert_eq!(arcade.screen_name(), "help");
    assert_eq!((wait_for(&mut arcade, "play"), ticks_left(&arcade)), (29, before));
    tap(&mut arcade, 0, Start);
    assert!(wait_for(&mut arcade, "continue").abs_diff(before / SECOND) <= 3);
}

#[test]
fn a_harder_cabinet_gives_less_time_and_free_play_has_no_clock() {
    let lengths =
        [1, 2, 3, 4, 5].map(|difficulty| measure_credit(game("sudoku"), Customer::Poor, difficulty, 1).unwrap());
    assert!(lengths.is_sorted_by(|easier, harder| easier > harder), "{lengths:?}");

    let mut free = open(1, None, true);
    free.set(&DIFFICULTY, 5);
    buy(&mut free, game("words"), &game("words").info().modes[0]);
    wait(&mut free, 4 * 60 * SECOND);
    assert!(free.screen_name() == "play" && free.world.credit().is_none());
}

#[test]
fn no_mode_holds_a_priced_cabinet_for_somebody_who_only_nudges() {
    for (game, mode) in every_mode().filter(|(_, mode)| mode.role != Role::Unending) {
        let mut arcade = with_credits(mode.players);
        arcade.obey(Reply::Round(RoundRequest::Start(game, mode)));
        finish_dealing(&mut arcade);
        if mode.players > 1 {
            seat_people(&mut arcade, mode.players as u8);
        }
        assert!(arcade.world.credit().is_some(), "{} {}", game.info().id, mode.id);
        let is_over = (0..4 * 60 * mode.players).any(|_| {
            wait(&mut arcade, SECOND);
            arcade.world.credit().is_none()
        });
        assert!(is_over, "{} {}", game.info().id, mode.id);
    }
}

#[test]
fn no_screen_that_is_not_paid_for_holds_it_for_over_three_minutes() {
    let (moon, lobby_buttons) = (game("moon"), [&[Down, South][..], &[Down, Right, Right, South], &[Lb]]);
    let mut cabinets = Vec::from(lobby_buttons.map(|way_in| {
        let mut arcade = with_credits(0);
        way_in.iter().for_each(|&button| tap(&mut arcade, 0, button));
        arcade
    }));
    for mode in [moon.info().mode_with(Role::Tutorial), moon.info().mode("duel")].into_iter().flatten() {
        let mut arcade = with_credits(1);
        arcade.obey(Reply::Round(RoundRequest::Start(moon, mode)));
        cabinets.push(arcade);
    }
    for mut arcade in cabinets {
        let (screen, credits) = (arcade.screen_name(), arcade.credits() + books(&arcade)[0]);
        assert_eq!((wait_for(&mut arcade, "lobby"), arcade.credits()), (179, credits), "{screen}");
    }
}

#[test]
fn the_pentathlon_is_offered_shown_in_attract_mode_and_played_to_its_end_on_one_credit() {
    let mut arcade = with_credits(1);
    assert!(arcade.world.offered_games().iter().any(|game| game.info().id == PENTATHLON.info().id));
    let is_shown = (0..10 * 60 * SECOND).any(|_| {
        arcade.tick(&[]);
        arcade.screen_name() == "attract" && arcade.stack.game(&arcade.world).unwrap().id == PENTATHLON.info().id
    });
    assert!(is_shown);
    arcade.obey(Reply::Home);
    buy(&mut arcade, PENTATHLON, &PENTATHLON.info().modes[0]);
    arcade.autopilot = true;
    wait_for(&mut arcade, "result");
    assert_eq!(books(&arcade), [1, 0, 0]);
}

#[test]
fn the_soaks_regulars_continue_and_challenge_in_every_game_and_its_accounts_add_up() {
    let mut soak = Soak::new(super::support::setup(1, None, true));
    for game in five_games() {
        let visit = soak.play_as_regular(game).and_then(|()| soak.leave()).and_then(|()| soak.audit());
        visit.unwrap_or_else(|fault| panic!("{}: {fault}", game.info().id));
    }
    assert!(soak.receipts.continues >= 5 && soak.receipts.challenges >= 4, "{}", soak.summary());
}

fn check_lengths(credits: u64) {
    for game in five_games() {
        for (customer, seconds) in Customer::ALL.into_iter().zip([60..=150, 180..=480, 1..=239]) {
            let lengths = (1..=credits).map(|seed| measure_credit(game, customer, DIFFICULTY.default, seed).unwrap());
            let spread = Spread::of(lengths.collect());
            assert!(seconds.contains(&(spread.median / SECOND)), "{} {customer:?}: {spread}", game.info().id);
        }
    }
}

#[test]
fn a_credit_lasts_as_long_as_it_should_for_each_kind_of_player() {
    check_lengths(3);
}

#[test]
#[ignore = "it plays hundreds of credits"]
fn the_same_over_the_manuals_credits() {
    check_lengths(21);
}
