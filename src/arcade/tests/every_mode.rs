//! What must hold for every game and mode.

use serde_json::{Value, json};
use tempfile::TempDir;

use super::support::{every_mode, open, play_randomly, replay_of, start, start_varied, state};
use crate::{
    arcade::{
        Arcade, Replay,
        data::Save,
        game_list::{GAMES, GameRef},
        options::SCANLINES,
        stress::random_input::RandomInput,
        verify_replay,
    },
    games::{Driver, HELP_PICTURE, Mode, Role},
    rules::TICKS_PER_SECOND,
    store,
    ui::{Feedback, theme::BODY},
};

/// Every mode as it comes, and then each match again with other options and seats.
fn plain_and_varied() -> impl Iterator<Item = (GameRef, &'static Mode, bool)> {
    let matches = every_mode().filter(|(_, mode)| mode.players > 1).map(|(game, mode)| (game, mode, true));
    every_mode().map(|(game, mode)| (game, mode, false)).chain(matches)
}

#[test]
fn a_game_saved_and_resumed_at_a_random_tick_ends_as_an_unbroken_one() {
    for (seed, (game, mode, is_varied)) in (0..).zip(plain_and_varied()) {
        let (mut unbroken, mut input) = (open(seed, None, false), RandomInput::new(seed, &[]));
        if is_varied {
            start_varied(&mut unbroken, game, mode, &mut input.rng);
        } else {
            start(&mut unbroken, game, mode);
        }
        let mut save = None;
        for _ in 0..input.rng.between(1, 60) {
            unbroken.world.rounds.save(&mut unbroken.world.data);
            save = unbroken.world.data.saves.latest(game.info()).cloned().or(save);
            play_randomly(&mut unbroken, &mut input, 13);
        }
        play_randomly(&mut unbroken, &mut input, 1200);

        assert_resumes_as_unbroken(&save.unwrap(), &unbroken, game, mode);
    }
}

/// `save` is from earlier in the round that `unbroken` is playing.
pub fn assert_resumes_as_unbroken(save: &Save, unbroken: &Arcade, game: GameRef, mode: &'static Mode) {
    let folder = TempDir::new().unwrap();
    // Through the disk, into another console.
    open(1, Some(&folder), false).world.data.saves.put(&save.header, &*save.open(&Value::Null).unwrap());
    let mut resumed = open(2, Some(&folder), false);
    resumed.resume(game, Some(mode)).unwrap();
    assert_eq!(resumed.screen_name(), "paused");

    // What the unbroken game did after that moment, done to the resumed one.
    let [so_far, whole] = [&resumed, unbroken].map(|arcade| json!(arcade.session().unwrap().rules().recording()));
    let (done, since) = (so_far["actions"].as_array().unwrap().len(), so_far["ticks"].as_u64().unwrap());
    assert_eq!(so_far["actions"].as_array().unwrap()[..], whole["actions"].as_array().unwrap()[..done]);
    let rest: Vec<Value> = whole["actions"].as_array().unwrap()[done..]
        .iter()
        .map(|pair| json!([pair[0].as_u64().unwrap() - since, pair[1]]))
        .collect();
    let tape = json!({"start": state(&resumed), "actions": rest, "ticks": whole["ticks"].as_u64().unwrap() - since});
    let ended = game.load(mode, &serde_json::from_str(&tape.to_string()).unwrap()).unwrap();
    assert_eq!(
        ended.rules().to_json().get(),
        unbroken.session().unwrap().rules().to_json().get(),
        "{} {}",
        game.info().id,
        mode.id
    );
}

#[test]
fn every_replay_of_random_play_verifies() {
    for (seed, (game, mode)) in (100..).zip(every_mode()) {
        let (mut arcade, mut input) = (open(seed, None, false), RandomInput::new(seed, &[]));
        start_varied(&mut arcade, game, mode, &mut input.rng);
        play_randomly(&mut arcade, &mut input, 4000);
        let replay: Replay = store::decode(&store::encode(&replay_of(&arcade)).unwrap()).unwrap();
        assert_eq!(verify_replay(&replay), Ok(replay.outcome), "{} {}", game.info().id, mode.id);
        let mut replayed = replay.play_out().unwrap();
        for _ in 0..2 {
            assert_eq!(replayed.rules().outcome(), replay.outcome);
            assert_eq!(
                replayed.rules().to_json().get(),
                arcade.session().unwrap().rules().to_json().get(),
                "{} {}",
                game.info().id,
                mode.id
            );
            replayed.seek(0);
            replayed.seek(u32::MAX);
        }
    }
}

#[test]
fn a_seek_gives_the_state_that_playing_from_the_start_gives() {
    for (seed, (game, mode)) in (300..).zip(every_mode()) {
        let (mut arcade, mut input) = (open(seed, None, false), RandomInput::new(seed, &[]));
        start(&mut arcade, game, mode);
        play_randomly(&mut arcade, &mut input, 700);
        let (replay, context) = (replay_of(&arcade), arcade.world.spectator());
        let mut sought = replay.play_out().unwrap();
        let length = sought.rules().position().1;

        // What each tick leaves, with no seek but the one to the start, which is checked against the recording.
        let mut played = replay.play_out().unwrap();
        played.seek(0);
        assert_eq!(json!(played.rules().to_json()), json!(replay)["tape"]["start"]);
        let states: Vec<String> = (0..=length + 1)
            .map(|_| {
                let state = played.rules().to_json().get().to_owned();
                played.tick(Driver::Recording, context, &mut Feedback::new(0));
                state
            })
            .collect();
        let ticks: Vec<u32> = (0..60).map(|_| input.rng.below(states.len()) as u32).collect();
        for tick in ticks.into_iter().chain([length, length + 1, length, 0]) {
            sought.seek(tick);
            assert_eq!(sought.rules().to_json().get(), states[tick as usize], "{} {} {tick}", game.info().id, mode.id);
            assert_eq!(sought.rules().position(), (tick.min(length), length));
        }
    }
}

#[test]
fn no_save_is_ever_over_two_seconds_behind_its_clock() {
    for (game, mode) in every_mode() {
        let mut arcade = open(1, None, false);
        arcade.play(game, mode);
        for _ in 0..5 * TICKS_PER_SECOND {
            arcade.tick(&[]);
            let (Some(round), Some(save)) = (arcade.session(), arcade.world.data.saves.latest(game.info())) else {
                continue;
            };
            let saved = save.open(&Value::Null).unwrap().rules().position().1;
            assert!(round.rules().position().1 - saved < 2 * TICKS_PER_SECOND, "{} {}", game.info().id, mode.id);
        }
        assert!(mode.players > 1 || arcade.world.data.saves.latest(game.info()).is_some());
    }
}

#[test]
fn every_help_page_and_blurb_fits() {
    for info in GAMES.iter().map(|game| game.info()) {
        for page in info.help {
            assert!(
                BODY.wrap(&page.text, 260).len() as i32 * BODY.line_height() <= HELP_PICTURE.h - 12,
                "{}",
                page.title
            );
        }
        for mode in info.modes {
            assert!(BODY.wrap(&mode.blurb, 272).len() <= 4, "{}", mode.blurb);
        }
        assert!(info.mode_with(Role::Daily).is_some() && !info.help.is_empty(), "{}", info.id);
    }
}

#[test]
fn scanlines_never_cover_exact_colours() {
    let mut arcade = open(1, None, false);
    arcade.set(&SCANLINES, 1);
    for &game in GAMES.iter() {
        arcade.play(game, &game.info().modes[0]);
        assert_eq!(arcade.presentation().scanlines, !["shades", "pentathlon"].contains(&game.info().id));
    }
}
