//! Every game's records, held in memory and mirrored to the store.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use jiff::civil::Date;

use super::{
    player::{Person, PlayerId},
    progress::{Progress, daily_streak},
    records::Records,
};
use crate::{
    arcade::game_list::GAMES,
    games::{Info, Streak},
    store::Store,
};

pub struct Scoreboard {
    store: Store,
    by_game: BTreeMap<&'static str, Records>,
}

fn file_of(game: &Info) -> PathBuf {
    Path::new("scores").join(format!("{}.json", game.id))
}

fn brought_up_to_date(mut records: Records, game: &Info) -> Records {
    records.recall_medals(&game.medals);
    records.rank_anew(game.modes);
    records
}

impl Scoreboard {
    pub fn open(store: Store) -> Self {
        let read = |game: &Info| {
            (game.id, brought_up_to_date(store.read(&file_of(game), |_| Ok(())).unwrap_or_default(), game))
        };
        Self { by_game: GAMES.iter().map(|game| read(game.info())).collect(), store }
    }

    pub fn of(&self, game: &str) -> &Records {
        &self.by_game[game]
    }

    pub fn edit(&mut self, game: &Info, change: impl Fn(&mut Records) + Send + 'static) {
        change(self.by_game.entry(game.id).or_default());
        let (medals, modes) = (game.medals, game.modes);
        self.store.edit(file_of(game), move |records: &mut Records| {
            records.recall_medals(&medals);
            records.rank_anew(modes);
            change(records);
        });
    }

    /// Takes in what another running copy has recorded, unless that would mean waiting for the disk.
    pub fn refresh(&mut self, game: &Info) {
        if let Some(records) = self.store.reread(&file_of(game)) {
            self.by_game.insert(game.id, brought_up_to_date(records, game));
        }
    }

    /// A day counts if any game's daily was finished on it.
    pub fn daily_streak(&self, person: Person, today: Date) -> Streak {
        let days = self.by_game.values().flat_map(|records| records.progress(person).days_with_a_daily());
        daily_streak(&days.collect(), today)
    }

    pub fn has_played(&self, person: Person) -> bool {
        self.by_game.values().any(|records| *records.progress(person) != Progress::default())
    }

    pub fn highest_id(&self) -> PlayerId {
        self.by_game.values().flat_map(|records| records.players.keys().copied()).fold(PlayerId::FIRST, Ord::max)
    }
}
