//! What outlives a run: the players, their settings and bindings, records, saves and replays.

mod player;
mod player_data;
mod preferences;
mod profile;
mod progress;
mod records;
mod records_migration;
mod replays;
mod results;
mod roster;
mod round_files;
mod saves;
mod scoreboard;
#[cfg(test)]
mod tests;
mod top_tens;

#[allow(unused_imports)]
pub use player::{Identity, Name, Person, Player, PlayerId};
pub use player_data::PlayerData;
pub use preferences::BindingsChange;
pub use records::{Entry, TABLE_SIZE};
pub use results::{End, RoundResult, Standing};
#[allow(unused_imports)]
pub use roster::MAX_PLAYERS;
#[cfg(any(test, fuzzing))]
pub use round_files::Save;
pub use round_files::{Replay, RoundHeader};
pub use top_tens::top_tens;
