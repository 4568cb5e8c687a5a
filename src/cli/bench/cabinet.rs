//! A cabinet that takes coins: a game's short menu, and an arcade run with its clock.

use super::scene::{SEED, Scene};
use crate::{
    arcade::{Arcade, Setup, options::operator::PRICE},
    cli::Options,
    input::{Button, InputEvent, Switch},
};

pub fn all(options: &Options) -> [Scene<'_>; 2] {
    let menu = Scene::new("cabinet/menu".into(), || Ok(after(&[Button::Select, Button::Start], options)));
    let run = Scene {
        has_run_its_course: |arcade| arcade.credit_state().is_some(),
        ..Scene::new("cabinet/run".into(), || Ok(after(&[Button::Select, Button::Start, Button::Start], options)))
    };
    [menu, run]
}

fn after(buttons: &[Button], options: &Options) -> Arcade {
    let mut arcade = Arcade::new(Setup { seed: SEED, kiosk: true, ..options.setup(None) });
    arcade.set(&PRICE, 1);
    for &button in buttons {
        arcade.tick(&[Switch::Down, Switch::Up].map(|switch| InputEvent::Pad { seat: 0, button, switch }));
    }
    arcade
}
