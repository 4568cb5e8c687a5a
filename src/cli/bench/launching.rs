//! A launch from a data folder that years of unfinished dailies have filled.

use std::fs;

use jiff::ToSpan;
use tempfile::TempDir;

use super::scene::{Kind, Scene, lobby};
use crate::{
    arcade::{Arcade, game_list::look_up},
    cli::{io::Failure, options::Options},
    store::Folders,
};

const DAILIES: usize = 5000;

/// The folder is filled in the first run, and only the fastest counts.
pub fn scene(options: &Options) -> Scene<'_> {
    let mut folder = None;
    let start = move || {
        let folder: &TempDir = match &mut folder {
            Some(filled) => filled,
            none => none.insert(fill_folder(options)?),
        };
        Ok(lobby(options, Some(Folders::under(folder.path()))))
    };
    let has_run_its_course = |arcade: &Arcade| arcade.store().list("saves").len() == DAILIES;
    Scene { kind: Kind::Launching, has_run_its_course, ..Scene::new(format!("launching/{DAILIES}-dailies"), start) }
}

/// Today's daily is saved, and copied to each earlier day: that takes as long to read, and far less time to make.
fn fill_folder(options: &Options) -> Result<TempDir, Failure> {
    let folder = TempDir::new()?;
    let setup = options.setup(Some(Folders::under(folder.path())));
    let (today, mut arcade) = (setup.today, Arcade::new(setup));
    let (game, mode) = look_up("words", Some("daily")).expect("it is one of ours");
    arcade.play(game, mode);
    arcade.shut_down();
    let file = |day, suffix| folder.path().join(format!("saves/words-daily-{day}.json{suffix}"));
    let save = fs::read(file(today, ""))?;
    for day in today.series(-1.day()).take(DAILIES).skip(1) {
        ["", ".bak"].into_iter().try_for_each(|suffix| fs::write(file(day, suffix), &save))?;
    }
    Ok(folder)
}
