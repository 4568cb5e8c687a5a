//! Scenes that are hours into a round: saving one, finishing one, and seeking in a replay.

use std::{fs, io, path::Path};

use serde_json::Value;
use tempfile::TempDir;

use super::scene::{Kind, Scene, lobby};
use crate::{
    arcade::{
        Arcade,
        game_list::{GameRef, look_up},
    },
    cli::{io::Failure, options::Options},
    games::{Mode, dealt},
    input::{InputEvent, Key, Pointer, Switch},
    raster::Point,
    rules::TICKS_PER_SECOND,
    store::Folders,
    ui::STAGE,
};

const HOUR: u32 = 60 * 60 * TICKS_PER_SECOND;
/// The players here press twenty keys a second, without a rest.
const TICKS_A_KEY: u32 = 3;
const KEYS_A_PIECE: u32 = 6;

pub fn all(options: &Options) -> [Scene<'_>; 4] {
    [
        saving("an-hour-in", HOUR, options),
        saving("three-hours-in", 3 * HOUR, options),
        finishing(options),
        seeking(options),
    ]
}

/// Blocks' zen records the most, has the largest state and never ends. It is continued from the disk in the first tick.
fn saving<'a>(name: &str, ticks: u32, options: &'a Options) -> Scene<'a> {
    let (mut played, mut copy) = (None::<TempDir>, None);
    let start = move || {
        if played.is_none() {
            let folder = played.insert(TempDir::new()?);
            play_zen(lobby(options, Some(Folders::under(folder.path()))), ticks).shut_down();
        }
        let copy = copy.insert(TempDir::new()?).path();
        played.iter().try_for_each(|played| copy_folder(&played.path().join("saves"), &copy.join("saves")))?;
        Ok(lobby(options, Some(Folders::under(copy))))
    };
    let step = |arcade: &mut Arcade, tick| {
        if tick == 0 {
            arcade.resume(find("blocks", "zen").0, None).map_err(Failure::Data)?;
        }
        arcade.tick(&if tick < TICKS_A_KEY { tap(Key::Enter, tick) } else { stacking(tick) });
        Ok(())
    };
    let has_run_its_course = |arcade: &Arcade| arcade.screen_name() == "play" && arcade.replay().is_some();
    Scene { kind: Kind::Saving, step, has_run_its_course, ..Scene::new(format!("saving/{name}"), start) }
}

/// Three hours of typing and erasing in Words, which the bot then solves, so that a long replay is written.
fn finishing(options: &Options) -> Scene<'_> {
    let (mut played, mut folder) = (None, None);
    let start = move || {
        let (game, mode) = find("words", "classic");
        let played: &Arcade = played.get_or_insert_with(|| play(lobby(options, None), game, mode, 3 * HOUR, dithering));
        let rules = played.session().expect("it is in play").rules();
        let session = game.restore(mode, &rules.to_json(), rules.recording().as_ref(), &Value::Null);
        let mut arcade = lobby(options, Some(Folders::under(folder.insert(TempDir::new()?).path())));
        arcade.play_scene(game, mode, dealt(session.map_err(|invalid| Failure::Data(invalid.to_string()))?));
        Ok(arcade)
    };
    let has_run_its_course = |arcade: &Arcade| arcade.replay().is_some_and(|replay| replay.outcome.is_some());
    Scene { has_run_its_course, ..Scene::new("finishing/three-hours-in".into(), start) }
}

/// Each tick is a click somewhere else on the timeline of an hour's zen, from the first after it has opened.
fn seeking(options: &Options) -> Scene<'_> {
    let mut replay = None;
    let start = move || {
        let replay = replay.get_or_insert_with(|| play_zen(lobby(options, None), HOUR).replay());
        let mut arcade = lobby(options, None);
        arcade.show_replay(Ok(replay.clone().ok_or(Failure::Data("an hour is too long to record".into()))?));
        Ok(arcade)
    };
    let step = |arcade: &mut Arcade, tick| {
        // The stride shares no factor with the width, so every pixel gets its turn, from the last.
        let at = Point::new(STAGE.w - 1 - tick as i32 * 397 % STAGE.w, STAGE.h - 1);
        arcade.tick(&[Pointer::Down(at), Pointer::Up(at)].map(InputEvent::Pointer));
        Ok(())
    };
    let has_run_its_course = |arcade: &Arcade| arcade.screen_name() == "replay";
    Scene { kind: Kind::Seeking, step, has_run_its_course, ..Scene::new("seeking/an-hour".into(), start) }
}

fn find(game: &str, mode: &str) -> (GameRef, &'static Mode) {
    look_up(game, Some(mode)).expect("it is one of ours")
}

fn play_zen(arcade: Arcade, ticks: u32) -> Arcade {
    let (game, mode) = find("blocks", "zen");
    play(arcade, game, mode, ticks, stacking)
}

fn play(
    mut arcade: Arcade,
    game: GameRef,
    mode: &'static Mode,
    ticks: u32,
    input: fn(u32) -> Vec<InputEvent>,
) -> Arcade {
    arcade.play(game, mode);
    (0..ticks).for_each(|tick| drop(arcade.tick(&input(tick))));
    arcade
}

/// Turns each piece, shifts it and drops it. It clears few lines, so the stacks that zen remembers are tall.
fn stacking(tick: u32) -> Vec<InputEvent> {
    let (piece, keys_left) = (tick / TICKS_A_KEY / KEYS_A_PIECE, KEYS_A_PIECE - tick / TICKS_A_KEY % KEYS_A_PIECE - 1);
    let columns = (piece * 3 % 10) as i32 - 4;
    let key = match keys_left {
        0 => Key::Space,
        _ if keys_left > columns.unsigned_abs() => Key::KeyX,
        _ if columns < 0 => Key::ArrowLeft,
        _ => Key::ArrowRight,
    };
    tap(key, tick)
}

fn dithering(tick: u32) -> Vec<InputEvent> {
    tap(if (tick / TICKS_A_KEY).is_multiple_of(2) { Key::KeyA } else { Key::Backspace }, tick)
}

fn tap(key: Key, tick: u32) -> Vec<InputEvent> {
    let switch = [Switch::Down, Switch::Up].get((tick % TICKS_A_KEY) as usize);
    switch.into_iter().map(|&switch| InputEvent::Key { key, switch, text: key.character() }).collect()
}

fn copy_folder(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to)?;
    for file in fs::read_dir(from)? {
        let name = file?.file_name();
        fs::copy(from.join(&name), to.join(&name))?;
    }
    Ok(())
}
