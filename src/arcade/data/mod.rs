//! What outlives a run: settings, bindings, records, saves and replays.

mod player_data;
mod profile;
mod records;
mod records_migration;
mod replays;
mod round_files;
mod saves;
#[cfg(test)]
mod tests;

pub use player_data::PlayerData;
pub use records::{Entry, Person, TABLE_SIZE};
pub use round_files::{Replay, RoundHeader, Save};
