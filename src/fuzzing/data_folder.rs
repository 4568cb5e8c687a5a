//! Any of the stored files together: scores and progress, players, profiles, accounts, dailies, journals and copies.

use crate::{
    arcade::{Arcade, SeedSource, Setup, game_list::GAMES},
    input::KeySet,
    store::{self, Folders, Store},
};

/// `bytes` are files as `tail -v` prints them, each after a line such as `==> scores/words.json <==`.
/// A console opens on them, and shows every screen of each game that they mention.
pub fn open(bytes: &[u8]) {
    let (text, folder) = (String::from_utf8_lossy(bytes), tempfile::tempdir().expect("there is a temporary folder"));
    let mut files = text.split("==> ").filter_map(|file| file.split_once(" <==\n"));
    if files.try_for_each(|(name, contents)| store::plant(folder.path(), name, contents)).is_none() {
        return;
    }
    let mut arcade = Arcade::new(Setup {
        seed: 0,
        seed_source: SeedSource::Program,
        // The day of the latest samples' dailies.
        today: jiff::civil::date(2026, 12, 31),
        store: Store::open_to_read(Folders::under(folder.path())),
        keys: KeySet::Desktop,
        kiosk: text.contains("cabinet.json"),
        exits_to_launcher: false,
        language: Default::default(),
    });
    let games = Vec::from_iter(GAMES.iter().copied().filter(|game| text.contains(game.info().id)));
    assert_eq!(arcade.tour(&games, bytes.len()), Ok(()));
}
