//! Reviews, as they judge a game of about a hundred pieces, a round of Words and a Sudoku.

use super::scene::{SEED, Scene, lobby};
use crate::{
    arcade::{Arcade, game_list::look_up},
    cli::options::Options,
    input::{InputEvent, Key, Switch},
};

const PIECES: u32 = 100;
const TICKS_A_PIECE: u32 = 8;
const SOLVING_TICKS: u32 = 10_000;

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
        arcade
    };
    reviewing("blocks/review", start, Key::ArrowDown)
}

/// Its first guesses rule out few words, which is the most work to judge.
pub fn words_scene(options: &Options) -> Scene<'_> {
    let start = move || {
        let (mut arcade, (game, mode)) = (lobby(options, None), look_up("words", Some("classic")).expect("it is ours"));
        arcade.play(game, mode);
        for guess in ["fuzzy", "mummy", "crane"] {
            for letter in guess.chars() {
                let typed = [(Switch::Down, Some(letter)), (Switch::Up, None)];
                arcade.tick(&typed.map(|(switch, text)| InputEvent::Key { key: Key::KeyA, switch, text }));
            }
            press(&mut arcade, Key::Enter);
        }
        arcade
    };
    reviewing("words/review", start, Key::ArrowRight)
}

/// An extreme puzzle, whose steps are the most work to find.
pub fn sudoku_scene(options: &Options) -> Scene<'_> {
    let start = move || {
        let (mut arcade, (game, _)) = (lobby(options, None), look_up("sudoku", None).expect("it is ours"));
        let scene = game.scenes(SEED).into_iter().find(|&(name, ..)| name == "deal-extreme");
        let (_, mode, dealing) = scene.expect("it is ours");
        arcade.play_scene(game, mode, dealing);
        (0..SOLVING_TICKS).for_each(|_| drop(arcade.tick(&[])));
        arcade
    };
    reviewing("sudoku/review", start, Key::ArrowRight)
}

/// Reviews the game that `play` has begun, and presses `key` now and then.
fn reviewing<'a>(name: &str, play: impl Fn() -> Arcade + 'a, key: Key) -> Scene<'a> {
    let start = move || {
        let mut arcade = play();
        let replay = arcade.replay().ok_or_else(String::new);
        arcade.show_replay(replay);
        press(&mut arcade, Key::KeyR);
        Ok(arcade)
    };
    let step = move |arcade: &mut Arcade, tick: u32| {
        if tick.is_multiple_of(10) { press(arcade, key) } else { drop(arcade.tick(&[])) }
    };
    let has_run_its_course = |arcade: &Arcade| arcade.screen_name() == "review";
    Scene { step: Box::new(step), has_run_its_course, ..Scene::new(name.into(), start) }
}

fn press(arcade: &mut Arcade, key: Key) {
    arcade.tick(&[Switch::Down, Switch::Up].map(|switch| InputEvent::Key { key, switch, text: None }));
}
