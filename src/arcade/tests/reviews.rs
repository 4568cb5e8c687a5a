//! Reviews: the ways into one, what it keeps, and playing on from it.

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{
    results::{modes_that_end, play_on_to_result, play_to_result, press},
    support::{open, replay_of, state, tap},
};
use crate::{
    arcade::{Arcade, Name, game_list::look_up, navigation::Reply, verify_replay},
    input::{Button, InputEvent, Key, Pointer},
    raster::{Frame, Point, contrast, tests::proofs},
};

/// Ends a game of Blocks by dropping every piece where it appears.
fn at_result(mut arcade: Arcade, mode: &str) -> Arcade {
    let (game, mode) = look_up("blocks", Some(mode)).unwrap();
    play_to_result(&mut arcade, game, mode, 0);
    arcade
}

fn written(arcade: &mut Arcade) -> Vec<String> {
    proofs::of(|| arcade.draw(&mut Frame::default().canvas())).into_iter().map(|proof| proof.text).collect()
}

fn wait(arcade: &mut Arcade, ticks: u32) {
    (0..ticks).for_each(|_| _ = arcade.checked_tick(&[]).unwrap());
}

fn click(arcade: &mut Arcade, at: Point) {
    arcade.checked_tick(&[Pointer::Down(at), Pointer::Up(at)].map(InputEvent::Pointer)).unwrap();
}

fn think(arcade: &mut Arcade) {
    assert_eq!(arcade.screen_name(), "review");
    while !arcade.stack.top().is_still(&arcade.world) {
        wait(arcade, 1);
    }
}

/// By stick, from the result's first button.
fn open_review(arcade: &mut Arcade) {
    wait(arcade, 50);
    arcade.checked_tick(&[InputEvent::Pointer(Pointer::Moved(Point::new(80, 320)))]).unwrap();
    (0..2).for_each(|_| tap(arcade, 0, Button::Left));
    tap(arcade, 0, Button::South);
    think(arcade);
}

fn piece_in_hand(arcade: &mut Arcade) -> u64 {
    written(arcade).iter().find_map(|text| text.strip_prefix("Piece ")?.split(' ').next()?.parse().ok()).unwrap()
}

fn slips(arcade: &Arcade) -> usize {
    let (game, _) = look_up("blocks", None).unwrap();
    arcade.world.data.progress(game.info()).memory["slips"].as_array().map_or(0, Vec::len)
}

#[test]
fn every_reviewed_mode_goes_from_its_result_to_a_legible_review_and_into_play() {
    for (game, mode) in modes_that_end().filter(|(game, mode)| game.has_review(mode)) {
        let mut arcade = open(1, None, false);
        play_to_result(&mut arcade, game, mode, 0);
        arcade.show_replay(Ok(replay_of(&arcade)));
        press(&mut arcade, Key::KeyR);
        if arcade.screen_name() == "whose-review" {
            press(&mut arcade, Key::Enter);
        }
        wait(&mut arcade, 12);
        assert_eq!(arcade.screen_name(), "review", "{}", mode.id);
        for proof in proofs::of(|| arcade.draw(&mut Frame::default().canvas())) {
            assert!(contrast::ratio(proof.ink, proof.ground) >= 4.5, "{}: {}", mode.id, proof.text);
        }
        [Key::ArrowRight, Key::Enter].into_iter().for_each(|key| press(&mut arcade, key));
        wait(&mut arcade, 120);
        assert!(arcade.session().unwrap().is_retake() && arcade.screen_name() == "play", "{}", mode.id);
        arcade.obey(Reply::LeaveRound);
        assert_eq!(arcade.screen_name(), "review", "{}", mode.id);
    }
}

#[test]
fn stick_and_pointer_reach_each_piece_and_each_mark() {
    let mut arcade = at_result(open(1, None, false), "marathon");
    let pieces = state(&arcade)["players"][0]["figures"]["pieces"].as_u64().unwrap();
    open_review(&mut arcade);
    let worst = piece_in_hand(&mut arcade);
    let mut after = |button| {
        tap(&mut arcade, 0, button);
        piece_in_hand(&mut arcade)
    };
    assert_eq!([after(Button::Left), after(Button::Right)], [worst - 1, worst]);
    assert!(after(Button::Down) != worst && after(Button::Up) == worst);
    for (x, piece) in [(396, 1), (628, pieces)] {
        click(&mut arcade, Point::new(x, 100));
        assert_eq!(piece_in_hand(&mut arcade), piece);
    }
    tap(&mut arcade, 0, Button::East);
    assert_eq!(arcade.screen_name(), "result");
}

#[test]
fn playing_from_a_piece_is_practice_that_touches_no_save_and_no_record() {
    let folder = TempDir::new().unwrap();
    let mut arcade = at_result(open(1, Some(&folder), false), "marathon");
    let (replay, (game, mode)) = (replay_of(&arcade), look_up("blocks", None).unwrap());
    arcade.play(game, mode);
    tap(&mut arcade, 0, Button::Up);
    arcade.show_replay(Ok(replay.clone()));
    [Button::Start, Button::Start].into_iter().for_each(|button| tap(&mut arcade, 0, button));
    think(&mut arcade);
    let kept = |arcade: &Arcade| -> Value {
        let (data, slot) = (&arcade.world.data, replay.header.slot());
        json!([data.records(game.info()), data.saves.in_slot(&slot).unwrap().state, data.replays.list().len()])
    };
    let (before, piece) = (kept(&arcade), piece_in_hand(&mut arcade));
    tap(&mut arcade, 0, Button::South);
    let taken_over = state(&arcade);
    assert_eq!(taken_over["players"][0]["figures"]["pieces"], piece - 1);
    wait(&mut arcade, 300);
    press(&mut arcade, Key::KeyR);
    assert_eq!(state(&arcade), taken_over, "a restart goes back to the same piece");
    wait(&mut arcade, 100);
    play_on_to_result(&mut arcade, 0);
    let mut retaken = replay_of(&arcade);
    retaken.header.seed = replay.header.seed;
    assert_eq!(verify_replay(&retaken), Ok(retaken.outcome), "its recording is of the whole game");
    wait(&mut arcade, 50);
    tap(&mut arcade, 0, Button::East);
    assert_eq!((arcade.screen_name(), piece_in_hand(&mut arcade)), ("review", piece));
    assert_eq!(kept(&arcade), before);
}

#[test]
fn the_costliest_positions_are_kept_once_and_only_for_who_played() {
    let mut arcade = open(1, None, false);
    arcade.choose_player_named(&Name::new("Ann").unwrap()).unwrap();
    let mut arcade = at_result(arcade, "marathon");
    let mut replay = replay_of(&arcade);
    replay.header.host = Some(arcade.world.data.person());
    for _ in 0..2 {
        open_review(&mut arcade);
        assert_eq!(slips(&arcade), 3);
        tap(&mut arcade, 0, Button::East);
    }
    arcade.choose_player_named(&Name::new("Bob").unwrap()).unwrap();
    arcade.show_replay(Ok(replay));
    tap(&mut arcade, 0, Button::North);
    think(&mut arcade);
    assert_eq!(slips(&arcade), 0);
}

#[test]
fn a_cabinet_keeps_no_guests_positions() {
    let mut arcade = at_result(open(1, None, true), "marathon");
    open_review(&mut arcade);
    assert_eq!(slips(&arcade), 0);
}

#[test]
fn a_game_without_an_end_is_reviewed_from_its_pause_menu() {
    ["zen", "practice"].into_iter().for_each(review_from_the_pause_menu);
}

fn review_from_the_pause_menu(mode: &str) {
    let (mut arcade, (game, mode)) = (open(1, None, false), look_up("blocks", Some(mode)).unwrap());
    arcade.play(game, mode);
    for is_empty in [true, false] {
        [Button::Start, Button::Up, Button::Up, Button::South]
            .into_iter()
            .for_each(|button| tap(&mut arcade, 0, button));
        think(&mut arcade);
        assert_eq!(written(&mut arcade).contains(&"No move was made in this game.".into()), is_empty);
        [Button::East, Button::East].into_iter().for_each(|button| tap(&mut arcade, 0, button));
        wait(&mut arcade, 100);
        tap(&mut arcade, 0, Button::Up);
    }
}
