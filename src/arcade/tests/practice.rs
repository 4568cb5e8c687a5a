//! Blocks' practice room, as the console holds it.

use tempfile::TempDir;

use super::support::{open, replay_of, state};
use crate::{
    arcade::{Arcade, game_list::look_up, navigation::PlatformRequest, verify_replay},
    input::{InputEvent, Key, Switch},
};

const OPENER: &str = "v115@9gilEeR4glRpDeR4wwg0RpCeBtxwi0DeBtwwJeAgH";

fn key(key: Key, switch: Switch) -> InputEvent {
    InputEvent::Key { key, switch, text: None }
}

fn press(arcade: &mut Arcade, pressed: Key) {
    arcade.tick(&[key(pressed, Switch::Down)]);
    arcade.tick(&[key(pressed, Switch::Up)]);
}

fn stack(arcade: &Arcade) -> serde_json::Value {
    state(arcade)["table"]["game"]["players"][0]["field"]["stack"].take()
}

#[test]
fn a_fumen_from_the_command_line_opens_over_the_saved_room_which_an_undo_brings_back() {
    let (folder, (game, mode)) = (TempDir::new().unwrap(), look_up("blocks", Some("practice")).unwrap());
    let mut arcade = open(1, Some(&folder), false);
    arcade.play(game, mode);
    press(&mut arcade, Key::Space);
    let left = stack(&arcade);
    press(&mut arcade, Key::Escape);
    drop(arcade);

    let mut arcade = open(2, Some(&folder), false);
    arcade.play_pasting(game, mode, OPENER);
    assert!(arcade.screen_name() == "play" && stack(&arcade)[0] == "LLL.....SS");
    press(&mut arcade, Key::KeyU);
    assert_eq!(stack(&arcade), left);
    assert_eq!(verify_replay(&replay_of(&arcade)), Ok(None));
}

#[test]
fn restart_is_a_retry_and_a_copy_reaches_the_clipboard() {
    let ((game, mode), mut arcade) = (look_up("blocks", Some("practice")).unwrap(), open(1, None, false));
    arcade.play_pasting(game, mode, OPENER);
    let start = stack(&arcade);
    press(&mut arcade, Key::Space);
    press(&mut arcade, Key::KeyR);
    assert!(arcade.screen_name() == "play" && stack(&arcade) == start);
    let output = arcade.tick(&[key(Key::ControlLeft, Switch::Down), key(Key::KeyC, Switch::Down)]);
    assert!(matches!(&output.requests[..], [PlatformRequest::Copy(text)] if text.starts_with(&OPENER[..40])));
}
