//! Odd Shade's gallery, half restored and with a full history of the eye, walked from end to end.

use serde_json::json;

use super::{
    scene::{Scene, lobby},
    today::press_slowly,
};
use crate::{cli::options::Options, games::shades::SHADES, input::Key};

pub fn scene(options: &Options) -> Scene<'_> {
    let in_the_gallery = move || {
        let (mut arcade, readings) = (lobby(options, None), [[60; 9]; 12]);
        arcade.open_menu_screen(&SHADES, json!({"stages": 200, "readings": readings}));
        Ok(arcade)
    };
    Scene {
        step: Box::new(|arcade, tick| press_slowly(arcade, tick, Key::ArrowRight)),
        has_run_its_course: |arcade| arcade.screen_name() == "gallery",
        ..Scene::new("shades/gallery".into(), in_the_gallery)
    }
}
