//! Playing by touch alone.

use serde_json::{Value, json};

use super::{
    kiosk::{BACK, COIN, Kiosk, stroke},
    support::{every_mode, finish_dealing, open, replay_of, start, state},
};
use crate::{
    arcade::{
        Arcade,
        game_list::look_up,
        navigation::{Reply, RoundRequest},
        options::operator::PRICE,
        screens::Attract,
        verify_replay,
    },
    input::{InputEvent, Key, Pointer, Source},
    raster::{HEIGHT, Point, Rect, WIDTH},
    ui::{
        row_of,
        touch::{self, LEAST},
    },
};

fn blocks(mode: &str) -> Arcade {
    let (mut arcade, (game, mode)) = (open(1, None, false), look_up("blocks", Some(mode)).unwrap());
    arcade.play(game, mode);
    arcade.tick(&[]);
    arcade
}

fn player(arcade: &Arcade) -> Value {
    state(arcade)["players"][0].clone()
}

fn piece(arcade: &Arcade, field: &str) -> i64 {
    player(arcade)["falling"]["piece"][field].as_i64().unwrap()
}

fn facing(arcade: &Arcade) -> Value {
    player(arcade)["falling"]["piece"]["facing"].clone()
}

fn pieces(arcade: &Arcade) -> Value {
    player(arcade)["figures"]["pieces"].clone()
}

/// So many ticks of the same step, from the middle of the well.
fn line((dx, dy): (i32, i32), ticks: i32) -> Vec<(i32, i32)> {
    (0..=ticks).map(|tick| (320 + dx * tick, 150 + dy * tick)).collect()
}

#[test]
fn a_drag_moves_the_piece_as_far_as_the_finger_and_does_not_turn_it() {
    for (path, columns) in
        [(line((3, 0), 10), 2), (line((-46, 0), 1), -3), (line((1, 0), 14), 0), (line((2, 1), 23), 3)]
    {
        let mut arcade = blocks("marathon");
        let before = (piece(&arcade, "x"), facing(&arcade));
        stroke(&mut arcade, &path, 0);
        assert_eq!((piece(&arcade, "x") - columns, facing(&arcade)), before, "{path:?}");
    }
}

#[test]
fn a_tap_turns_even_if_it_trembles_and_neither_a_long_press_nor_a_hover_does_anything() {
    let mut arcade = blocks("marathon");
    let before = (piece(&arcade, "x"), facing(&arcade));
    stroke(&mut arcade, &[(320, 150)], 40);
    arcade.tick(&[100, 400].map(|x| InputEvent::Pointer(Pointer::Moved(Point::new(x, 150)))));
    assert_eq!((piece(&arcade, "x"), facing(&arcade)), before);
    stroke(&mut arcade, &[(40, 150), (44, 153), (42, 148)], 3);
    assert_ne!(facing(&arcade), before.1);
    arcade.tick(&[InputEvent::Pointer(Pointer::Secondary(Point::new(320, 150)))]);
    assert_eq!(facing(&arcade), before.1);
}

#[test]
fn a_flick_drops_one_piece_where_it_was_even_aslant_and_the_replay_verifies() {
    let [straight, aslant] = [(0, 16), (7, 16)].map(|step| {
        let mut arcade = blocks("marathon");
        stroke(&mut arcade, &line(step, 4), 0);
        (0..20).for_each(|_| drop(arcade.tick(&[])));
        assert_eq!((pieces(&arcade), verify_replay(&replay_of(&arcade))), (json!(1), Ok(None)));
        player(&arcade)["field"]["stack"].clone()
    });
    assert_eq!(straight, aslant);
}

#[test]
fn a_slow_drag_down_or_one_that_stops_only_lowers() {
    for (path, rest) in [(line((0, 2), 30), 0), (line((0, 15), 4), 12)] {
        let mut arcade = blocks("marathon");
        let top = piece(&arcade, "y");
        stroke(&mut arcade, &path, rest);
        assert_eq!((pieces(&arcade), top - piece(&arcade, "y")), (json!(0), 4));
    }
}

#[test]
fn a_flick_up_or_a_tap_on_its_box_holds() {
    for path in [line((0, -16), 3), vec![(180, 70)]] {
        let mut arcade = blocks("marathon");
        stroke(&mut arcade, &path, 0);
        assert!(!player(&arcade)["field"]["hold"].is_null());
    }
}

#[test]
fn the_classic_game_shifts_at_its_own_pace_and_a_flick_pushes_down_one_piece() {
    let mut arcade = blocks("classic");
    let x = piece(&arcade, "x");
    stroke(&mut arcade, &line((-45, 0), 1), 0);
    assert_eq!(piece(&arcade, "x"), x - 1);
    stroke(&mut arcade, &line((0, 16), 3), 0);
    (0..150).for_each(|_| drop(arcade.tick(&[])));
    assert_eq!((pieces(&arcade), piece(&arcade, "y") > 15), (json!(1), true));
    assert_eq!(verify_replay(&replay_of(&arcade)), Ok(None));
}

#[test]
fn the_practice_room_is_steered_from_beside_its_field() {
    let mut arcade = blocks("practice");
    let before = state(&arcade);
    stroke(&mut arcade, &[(40, 270), (40, 290), (40, 310)], 0);
    assert!(state(&arcade).to_string().contains("\"pieces\":1") && !before.to_string().contains("\"pieces\":1"));
}

#[test]
fn a_small_target_takes_presses_over_the_least_size_and_gives_way_to_a_nearer_one() {
    let targets = row_of(3, Rect::new(0, 100, 68, 20), 20, 4);
    let lone = [Rect::new(100, 100, 9, 15)];
    let presses = (0..200).flat_map(|y| (0..200).map(move |x| Point::new(x, y)));
    assert_eq!(presses.filter(|&at| touch::nearest(&lone, at).is_some()).count() as i32, LEAST * LEAST);
    assert_eq!([19, 20, 23, 24].map(|x| touch::nearest(&targets, Point::new(x, 97))), [0, 0, 1, 1].map(Some));
}

/// The corners of the least target, in the screen's bottom right one.
const CORNER: [(i32, i32); 4] = [
    (WIDTH - LEAST, HEIGHT - LEAST),
    (WIDTH - 1, HEIGHT - LEAST),
    (WIDTH - LEAST, HEIGHT - 1),
    (WIDTH - 1, HEIGHT - 1),
];

#[test]
fn pause_and_back_are_the_least_size_in_every_mode() {
    for (turn, (game, mode)) in every_mode().enumerate() {
        let mut arcade = open(1, None, turn % 2 == 0);
        start(&mut arcade, game, mode);
        if arcade.world.seats.is_match() && arcade.world.seats.count_people() > 1 {
            // The bar is then for the pads.
            continue;
        }
        arcade.tick(&[]);
        for corner in CORNER {
            for screen in ["paused", "play"] {
                stroke(&mut arcade, &[corner], 0);
                assert_eq!(arcade.screen_name(), screen, "{} {} at {corner:?}", game.info().id, mode.id);
            }
        }
    }
}

#[test]
fn pause_does_not_reach_over_sudokus_crayons() {
    let mut kiosk = Kiosk::with("");
    kiosk.play("sudoku", "easy");
    kiosk.tap(612, 206);
    kiosk.tap(622, 338);
    assert_eq!(kiosk.screen(), "play");
    kiosk.tap(622, 350);
    assert_eq!(kiosk.screen(), "paused");
}

/// The heights of the runs of pixels, down one column, whose taps each lead to the same screen but this one.
fn heights(x: i32, rows: std::ops::Range<i32>, open: impl Fn(&mut Arcade)) -> Vec<usize> {
    let mut arcade = super::support::open(1, None, true);
    let leads_to = Vec::from_iter(rows.map(|y| {
        arcade.obey(Reply::Home);
        stroke(&mut arcade, &[(0, 100)], 0);
        open(&mut arcade);
        let before = arcade.screen_name();
        stroke(&mut arcade, &[(x, y)], 0);
        Some(arcade.screen_name()).filter(|&after| after != before)
    }));
    leads_to.chunk_by(|one, next| one == next).filter(|run| run[0].is_some()).map(<[_]>::len).collect()
}

#[test]
fn the_lobbys_buttons_and_a_menus_rows_are_the_least_size_to_a_finger() {
    assert_eq!(heights(270, 300..HEIGHT, |_| {}), [LEAST as usize]);
    let (game, mode) = look_up("words", None).unwrap();
    let pause = |arcade: &mut Arcade| {
        arcade.play(game, mode);
        stroke(arcade, &[CORNER[0]], 0);
    };
    assert_eq!(heights(320, 100..270, pause), [LEAST as usize; 5]);
}

#[test]
fn the_operator_can_scroll_a_menu_and_change_a_value_by_touch() {
    let mut kiosk = Kiosk::with("controls = \"touch\"");
    kiosk.press(&[Key::F2]);
    kiosk.tap(430, 50);
    assert_eq!(kiosk.arcade.settings().get(&PRICE), 1);
    assert!(!kiosk.shows("Exit Pentacade"));
    kiosk.tap(445, 250);
    assert!(kiosk.shows("Exit Pentacade"));
}

fn prompt(kiosk: &mut Kiosk) -> [bool; 2] {
    kiosk.arcade.obey(Reply::open(Attract::new(&kiosk.arcade.world)));
    ["TOUCH TO PLAY", "PRESS START"].map(|prompt| kiosk.shows(prompt))
}

#[test]
fn the_prompt_asks_for_a_touch_where_that_is_what_people_use() {
    assert_eq!(prompt(&mut Kiosk::with("controls = \"touch\"")), [true, false]);
    let mut kiosk = Kiosk::with("");
    assert_eq!(prompt(&mut kiosk), [false, true]);
    kiosk.tap(300, 10);
    assert_eq!(prompt(&mut kiosk), [true, false]);
}

#[test]
fn modes_for_two_sticks_are_hidden_until_there_is_a_sign_of_them() {
    let (game, versus) = look_up("blocks", Some("versus")).unwrap();
    let is_offered = |kiosk: &Kiosk| kiosk.arcade.world.offers(game.info(), versus);
    for (settings, before, after) in
        [("", false, true), ("controls = \"one-stick\"", false, false), ("controls = \"two-sticks\"", true, true)]
    {
        let mut kiosk = Kiosk::with(settings);
        kiosk.press(&[COIN]);
        kiosk.tap(300, 30);
        assert_eq!(is_offered(&kiosk), before, "{settings}");
        kiosk.press(&[BACK]);
        kiosk.tap(300, 30);
        assert_eq!(is_offered(&kiosk), after, "{settings}");
    }
    let mut desktop = open(1, None, false);
    stroke(&mut desktop, &[(300, 30)], 0);
    assert!(desktop.world.offers(game.info(), versus));
}

#[test]
fn with_no_sticks_a_tap_seats_the_finger_in_every_match_on_offer() {
    let mut kiosk = Kiosk::with("controls = \"touch\"");
    for (game, mode) in every_mode().filter(|(_, mode)| mode.players > 1) {
        if kiosk.arcade.world.offers(game.info(), mode) {
            kiosk.arcade.obey(Reply::Home.then(Reply::Round(RoundRequest::Start(game, mode))));
            finish_dealing(&mut kiosk.arcade);
            kiosk.tap(140, 260);
            assert_eq!(kiosk.arcade.world.seats.controllers(), [Source::Pointer], "{} {}", game.info().id, mode.id);
        }
    }
}
