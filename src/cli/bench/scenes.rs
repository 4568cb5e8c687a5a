//! What is timed: the lobby, each game's busiest scenes, and a long round that is being saved.

use serde_json::Value;
use tempfile::TempDir;

use crate::{
    arcade::{
        Arcade, Setup,
        game_list::{GAMES, GameRef, look_up},
    },
    cli::{io::Failure, options::Options},
    games::{Audience, Context, Deal, Driver, Mode, Session, dealt},
    input::{Bindings, Device},
    rules::TICKS_PER_SECOND,
    settings::Settings,
    store::Folders,
    ui::Feedback,
};

const SEED: u64 = 1;
const HOUR: u32 = 60 * 60 * TICKS_PER_SECOND;

pub struct Scene<'a> {
    pub name: String,
    /// Gives the same start each time that it is called.
    pub start: Box<dyn FnMut() -> Result<Arcade, Failure> + 'a>,
}

pub fn all(options: &Options) -> Vec<Scene<'_>> {
    let mut scenes = vec![Scene { name: "lobby".into(), start: Box::new(|| Ok(lobby(options, None))) }];
    for &game in GAMES {
        for (index, (name, ..)) in game.scenes(SEED).into_iter().enumerate() {
            let start = move || {
                let (mut arcade, (_, mode, dealing)) = (lobby(options, None), game.scenes(SEED).swap_remove(index));
                arcade.play_scene(game, mode, dealing);
                Ok(arcade)
            };
            scenes.push(Scene { name: format!("{}/{name}", game.info().id), start: Box::new(start) });
        }
    }
    scenes.push(an_hour_in(options));
    scenes
}

fn lobby(options: &Options, folders: Option<Folders>) -> Arcade {
    Arcade::new(Setup { seed: SEED, kiosk: false, ..options.setup(folders) })
}

/// Blocks records the most and saves the most often, and its zen never ends.
fn an_hour_in(options: &Options) -> Scene<'_> {
    let (mut played, mut folder) = (None, None);
    let start = move || {
        let (game, mode) = look_up("blocks", Some("zen")).map_err(Failure::Data)?;
        let rules = played.get_or_insert_with(|| play_for_an_hour(game, mode)).rules();
        let session = game.restore(mode, &rules.to_json(), rules.recording().as_ref(), &Value::Null);
        let mut arcade = lobby(options, Some(Folders::under(folder.insert(TempDir::new()?).path())));
        arcade.play_scene(game, mode, dealt(session.map_err(|invalid| Failure::Data(invalid.to_string()))?));
        Ok(arcade)
    };
    Scene { name: "saving/an-hour-in".into(), start: Box::new(start) }
}

fn play_for_an_hour(game: GameRef, mode: &'static Mode) -> Box<dyn Session> {
    let (settings, bindings) = (&Settings::default(), &Bindings::default());
    let dealing = game.deal(&Deal { mode, seed: SEED, settings }, &Value::Null);
    let mut session = std::iter::repeat_with(dealing).flatten().next().expect("the search has no end");
    let context = Context::new(settings, bindings, Device::Keyboard, Audience::Player);
    for _ in 0..HOUR {
        session.tick(Driver::Bot, context, &mut Feedback::new(SEED));
    }
    session
}
