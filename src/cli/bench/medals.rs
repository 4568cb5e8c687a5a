//! The scenes of a player who has every medal.

use super::scene::{Scene, lobby};
use crate::{
    arcade::Arcade,
    cli::options::Options,
    input::{InputEvent, Key, Switch},
};

pub fn all(options: &Options) -> [Scene<'_>; 2] {
    let furnished = move || {
        let mut arcade = lobby(options, None);
        arcade.grant_every_medal();
        arcade
    };
    let case = Scene::new("medals/case".into(), move || {
        let mut arcade = furnished();
        arcade.open_medal_case();
        Ok(arcade)
    });
    let has_run_its_course = |arcade: &Arcade| arcade.screen_name() == "medals";
    [
        Scene::new("lobby/furnished".into(), move || Ok(furnished())),
        Scene { step: Box::new(turning_to_the_next_game), has_run_its_course, ..case },
    ]
}

fn turning_to_the_next_game(arcade: &mut Arcade, tick: u32) {
    let switch = [Switch::Down, Switch::Up].get(tick as usize % 10);
    arcade.tick(switch.map(|&switch| InputEvent::Key { key: Key::Enter, switch, text: None }).as_slice());
}
