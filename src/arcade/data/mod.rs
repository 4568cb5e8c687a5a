//! What outlives a run: the players, their settings and bindings, records, saves and replays.

mod finished_dailies;
mod last_dailies;
mod medal_book;
mod old_history;
mod player;
mod player_data;
mod preferences;
mod profile;
mod progress;
mod public_tables;
mod records;
mod records_migration;
mod replays;
mod results;
mod roster;
mod round_files;
mod save_file;
mod saves;
mod scoreboard;
mod series;
mod snapshot;
mod stamps;
#[cfg(test)]
mod tests;
mod top_tens;
mod tries;

pub use finished_dailies::FinishedDaily;
pub use medal_book::{Attempt, MedalBook, Occasion};
pub use player::{Identity, Name, Person, Player, PlayerId};
pub use player_data::PlayerData;
pub use preferences::{BindingsChange, own_settings_file};
pub use public_tables::{Span, is_rude};
pub use records::{Entry, NO_INITIALS, Records, TABLE_SIZE};
pub use replays::KeptReplay;
pub use results::{End, RoundResult};
pub use roster::MAX_PLAYERS;
#[cfg(test)]
pub use round_files::Save;
pub use round_files::{Label, Replay, RoundHeader};
#[cfg(any(test, fuzzing))]
pub use save_file::SaveFile;
pub use series::Series;
pub use snapshot::Snapshot;
pub use stamps::Stamp;
pub use top_tens::top_tens;
