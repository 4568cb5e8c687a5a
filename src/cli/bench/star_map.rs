//! Half Moon's star map, with every figure lit, walked back from its last level to its first.

use serde_json::json;

use super::{
    scene::{Scene, lobby},
    today::press_slowly,
};
use crate::{
    cli::options::Options,
    games::{erased, moon::MoonGame},
    input::Key,
    rules::moon::LEVELS,
};

pub fn scene(options: &Options) -> Scene<'_> {
    let at_the_map = move || {
        let mut arcade = lobby(options, None);
        let memory = json!({"levels_won": LEVELS, "next": {"level": LEVELS, "chosen": 1}});
        arcade.open_menu_screen(erased::<MoonGame>(), memory);
        Ok(arcade)
    };
    Scene {
        step: Box::new(|arcade, tick| press_slowly(arcade, tick, Key::ArrowLeft)),
        has_run_its_course: |arcade| arcade.screen_name() == "map",
        ..Scene::new("moon/map".into(), at_the_map)
    }
}
