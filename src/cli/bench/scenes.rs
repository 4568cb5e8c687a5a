//! What is timed: the lobby, each game's busiest scenes, rounds that have gone on for hours, and a launch.

use super::{
    cabinet, gallery, launching, long_games, medals, review,
    scene::{SEED, Scene, lobby},
    star_map, today,
};
use crate::{arcade::game_list::GAMES, cli::options::Options};

pub fn all(options: &Options) -> Vec<Scene<'_>> {
    let mut scenes = vec![Scene::new("lobby".into(), || Ok(lobby(options, None)))];
    scenes.extend(medals::all(options));
    for &game in GAMES {
        for (index, (name, ..)) in game.scenes(SEED).into_iter().enumerate() {
            scenes.push(Scene::new(format!("{}/{name}", game.info().id), move || {
                let (mut arcade, (_, mode, dealing)) = (lobby(options, None), game.scenes(SEED).swap_remove(index));
                arcade.play_scene(game, mode, dealing);
                Ok(arcade)
            }));
        }
    }
    scenes.extend([review::scene(options), review::words_scene(options), review::sudoku_scene(options)]);
    scenes.extend([star_map::scene(options), gallery::scene(options)]);
    scenes.extend(today::all(options));
    scenes.extend(cabinet::all(options));
    scenes.extend(long_games::all(options));
    scenes.push(launching::scene(options));
    scenes
}
