//! A review, as it judges a game of about a hundred pieces.

use super::scene::{Scene, lobby};
use crate::{
    arcade::{Arcade, game_list::look_up},
    cli::options::Options,
    input::{InputEvent, Key, Switch},
};

const PIECES: u32 = 100;
const TICKS_A_PIECE: u32 = 8;

/// Nearly every piece of it is misplaced, which is the most work to judge.
pub fn scene(options: &Options) -> Scene<'_> {
    let start = move || {
        let (mut arcade, (game, mode)) = (lobby(options, None), look_up("blocks", Some("zen")).expect("it is ours"));
        arcade.play(game, mode);
        for piece in 0..PIECES {
            let side = if piece % 2 == 0 { Key::ArrowLeft } else { Key::ArrowRight };
            (0..piece % 5).for_each(|_| press(&mut arcade, side));
            press(&mut arcade, Key::Space);
            (0..TICKS_A_PIECE).for_each(|_| drop(arcade.tick(&[])));
        }
        let replay = arcade.replay().ok_or_else(String::new);
        arcade.show_replay(replay);
        press(&mut arcade, Key::KeyR);
        Ok(arcade)
    };
    let step = |arcade: &mut Arcade, tick: u32| {
        if tick.is_multiple_of(10) { press(arcade, Key::ArrowDown) } else { drop(arcade.tick(&[])) }
    };
    let has_run_its_course = |arcade: &Arcade| arcade.screen_name() == "review";
    Scene { step: Box::new(step), has_run_its_course, ..Scene::new("blocks/review".into(), start) }
}

fn press(arcade: &mut Arcade, key: Key) {
    arcade.tick(&[Switch::Down, Switch::Up].map(|switch| InputEvent::Key { key, switch, text: None }));
}
