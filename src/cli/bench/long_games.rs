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
/// In Blocks and Words, the players here press twenty keys a second, without a rest.
const TICKS_A_KEY: u32 = 3;
const KEYS_A_PIECE: u32 = 6;
const TICKS_A_NOTE: u32 = 2 * TICKS_PER_SECOND;

/// A mode, and the keys that its player presses in each tick.
#[derive(Clone, Copy)]
struct Pastime {
    game: &'static str,
    mode: &'static str,
    input: fn(u32) -> Vec<InputEvent>,
}

/// It records the most, has the largest state and never ends.
const ZEN: Pastime = Pastime { game: "blocks", mode: "zen", input: stacking };
/// It is saved after each move, and every move can be undone.
const SUDOKU: Pastime = Pastime { game: "sudoku", mode: "easy", input: noting };
const WORDS: Pastime = Pastime { game: "words", mode: "classic", input: dithering };

impl Pastime {
    fn find(self) -> (GameRef, &'static Mode) {
        look_up(self.game, Some(self.mode)).expect("it is one of ours")
    }

    fn play(self, mut arcade: Arcade, ticks: u32) -> Arcade {
        let (game, mode) = self.find();
        arcade.play(game, mode);
        (0..ticks).for_each(|tick| drop(arcade.tick(&(self.input)(tick))));
        arcade
    }
}

pub fn all(options: &Options) -> [Scene<'_>; 6] {
    [
        saving("an-hour-in", ZEN, HOUR, options),
        saving("three-hours-in", ZEN, 3 * HOUR, options),
        saving("three-hours-of-notes", SUDOKU, 3 * HOUR, options),
        finishing(options),
        seeking("an-hour", clicking_the_timeline, options),
        seeking("an-hour-by-moves", stepping, options),
    ]
}

/// It launches into the round's save, as `pentacade play` does.
fn saving<'a>(name: &str, pastime: Pastime, ticks: u32, options: &'a Options) -> Scene<'a> {
    let (mut played, mut copy) = (None::<TempDir>, None);
    let start = move || {
        if played.is_none() {
            let folder = played.insert(TempDir::new()?);
            pastime.play(lobby(options, Some(Folders::under(folder.path()))), ticks).shut_down();
        }
        let copy = copy.insert(TempDir::new()?).path();
        played.iter().try_for_each(|played| copy_folder(&played.path().join("saves"), &copy.join("saves")))?;
        let mut arcade = lobby(options, Some(Folders::under(copy)));
        arcade.resume(pastime.find().0, None).map_err(Failure::Data)?;
        Ok(arcade)
    };
    let step = Box::new(move |arcade: &mut Arcade, tick: u32| {
        arcade.tick(&tick.checked_sub(TICKS_A_KEY).map_or_else(|| tap(Key::Enter, tick), pastime.input));
    });
    let has_run_its_course = |arcade: &Arcade| {
        let has_moved = arcade.session().is_some_and(|session| session.rules().moves() > 0);
        arcade.screen_name() == "play" && has_moved && arcade.replay().is_some()
    };
    Scene { kind: Kind::Saving, step, has_run_its_course, ..Scene::new(format!("saving/{name}"), start) }
}

/// Three hours of typing and erasing in Words, which the bot then solves, so that a long replay is written.
fn finishing(options: &Options) -> Scene<'_> {
    let (mut played, mut folder) = (None, None);
    let start = move || {
        let (game, mode) = WORDS.find();
        let played: &Arcade = played.get_or_insert_with(|| WORDS.play(lobby(options, None), 3 * HOUR));
        let rules = played.session().expect("it is in play").rules();
        let session = game.restore(mode, &rules.to_json(), rules.recording().as_ref(), &Value::Null);
        let mut arcade = lobby(options, Some(Folders::under(folder.insert(TempDir::new()?).path())));
        arcade.play_scene(game, mode, dealt(session.map_err(|invalid| Failure::Data(invalid.to_string()))?));
        Ok(arcade)
    };
    let has_run_its_course = |arcade: &Arcade| arcade.replay().is_some_and(|replay| replay.outcome.is_some());
    Scene { has_run_its_course, ..Scene::new("finishing/three-hours-in".into(), start) }
}

/// The stride shares no factor with the width, so every pixel gets its turn, from the last.
fn clicking_the_timeline(tick: i32) -> Vec<InputEvent> {
    let at = Point::new(STAGE.w - 1 - tick * 397 % STAGE.w, STAGE.h - 1);
    [Pointer::Down(at), Pointer::Up(at)].map(InputEvent::Pointer).into()
}

/// Far on and then one move back, which has to play from the checkpoint before.
fn stepping(tick: i32) -> Vec<InputEvent> {
    vec![InputEvent::Pointer(Pointer::Wheel(if tick % 2 == 0 { 37 } else { -1 }))]
}

/// Each tick is a `jump` to somewhere else in an hour's zen, from the first after it has opened.
fn seeking<'a>(name: &str, jump: fn(i32) -> Vec<InputEvent>, options: &'a Options) -> Scene<'a> {
    let mut replay = None;
    let start = move || {
        let replay = replay.get_or_insert_with(|| ZEN.play(lobby(options, None), HOUR).replay());
        let mut arcade = lobby(options, None);
        arcade.show_replay(Ok(replay.clone().ok_or(Failure::Data("an hour is too long to record".into()))?));
        Ok(arcade)
    };
    let step = Box::new(move |arcade: &mut Arcade, tick| drop(arcade.tick(&jump(tick as i32))));
    let has_run_its_course = |arcade: &Arcade| arcade.screen_name() == "replay";
    Scene { kind: Kind::Seeking, step, has_run_its_course, ..Scene::new(format!("seeking/{name}"), start) }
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

/// Turns notes on, and then adds or removes one every two seconds.
fn noting(tick: u32) -> Vec<InputEvent> {
    match (tick / TICKS_A_NOTE, tick % TICKS_A_NOTE) {
        (_, TICKS_A_KEY..) => Vec::new(),
        (0, _) => tap(Key::KeyN, tick),
        _ => tap(Key::Digit1, tick),
    }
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
