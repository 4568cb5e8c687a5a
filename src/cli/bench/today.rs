//! The board of dailies as a stamp lands on it, and the calendar.

use super::scene::{Scene, lobby};
use crate::{
    arcade::Arcade,
    cli::options::Options,
    input::{InputEvent, Key, Switch},
};

const TICKS_A_KEY: u32 = 10;
/// From the lobby into the last of the dailies, which is lost if it is left alone.
const INTO_ODD_SHADE: [Key; 3] = [Key::KeyT, Key::ArrowLeft, Key::Enter];
const INTO_CALENDAR: [Key; 4] = [Key::KeyT, Key::ArrowDown, Key::ArrowLeft, Key::Enter];

pub fn all(options: &Options) -> [Scene<'_>; 2] {
    let at_result = move || {
        let mut arcade = after(&INTO_ODD_SHADE, options);
        while arcade.screen_name() == "play" {
            arcade.tick(&[]);
        }
        Ok(arcade)
    };
    let stamping = Scene {
        step: Box::new(|arcade, tick| press_slowly(arcade, tick, if tick == 0 { Key::Escape } else { Key::ArrowLeft })),
        has_run_its_course: |arcade| arcade.screen_name() == "today",
        ..Scene::new("today/stamping".into(), at_result)
    };
    let calendar = Scene {
        step: Box::new(|arcade, tick| press_slowly(arcade, tick, Key::ArrowLeft)),
        has_run_its_course: |arcade| arcade.screen_name() == "calendar",
        ..Scene::new("today/calendar".into(), move || Ok(after(&INTO_CALENDAR, options)))
    };
    [stamping, calendar]
}

fn after(keys: &[Key], options: &Options) -> Arcade {
    let mut arcade = lobby(options, None);
    keys.iter().for_each(|&key| (0..TICKS_A_KEY).for_each(|tick| press_slowly(&mut arcade, tick, key)));
    arcade
}

pub fn press_slowly(arcade: &mut Arcade, tick: u32, key: Key) {
    let switch = [Switch::Down, Switch::Up].into_iter().nth((tick % TICKS_A_KEY) as usize);
    arcade.tick(&Vec::from_iter(switch.map(|switch| InputEvent::Key { key, switch, text: None })));
}
