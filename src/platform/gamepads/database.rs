//! The SDL mappings that gilrs carries, and the player's own.

use super::{
    entry::Entry,
    hardware::{Guid, Hardware, System},
};

/// The part of a GUID where newer versions of SDL put a checksum of the name. gilrs leaves it zero.
const CHECKSUM: u128 = 0x0000_FFFF_0000_0000_0000_0000_0000_0000;
const VENDOR_AND_PRODUCT: u128 = 0x0000_0000_FFFF_FFFF_FFFF_FFFF_0000_0000;

/// How an entry came to be chosen for a device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Match {
    PlayersOwn,
    Exact,
    OtherRevision,
}

pub struct Database {
    players_own: Vec<Entry>,
    included: Vec<Entry>,
}

impl Database {
    pub fn load() -> Result<Self, String> {
        let players_own = std::env::var("SDL_GAMECONTROLLERCONFIG").unwrap_or_default();
        Ok(Self::parse(System::HERE, &included_in_gilrs()?, &players_own))
    }

    pub fn parse(system: System, included: &str, players_own: &str) -> Self {
        let entries = |text: &str| text.lines().filter_map(|line| Entry::parse(line, system)).collect::<Vec<_>>();
        Self { players_own: entries(players_own), included: entries(included) }
    }

    pub fn find(&self, hardware: &Hardware) -> Option<(&Entry, Match)> {
        let agrees = |Guid(guid), part: u128| guid & part == hardware.guid.0 & part;
        let players_own = self.players_own.iter().rfind(|entry| agrees(entry.guid, !CHECKSUM));
        let exact = || self.included.iter().find(|entry| entry.guid == hardware.guid);
        // On macOS an update of a pad's firmware changes its GUID, but not its controls.
        // On Linux another revision is often another driver, which numbers them differently.
        let other_revision = || {
            let newest = self.included.iter().filter(|entry| agrees(entry.guid, VENDOR_AND_PRODUCT));
            newest.max_by_key(|entry| entry.guid.0.swap_bytes()).filter(|_| hardware.system == System::MacOs)
        };
        (players_own.map(|entry| (entry, Match::PlayersOwn)))
            .or_else(|| Some((exact()?, Match::Exact)))
            .or_else(|| Some((other_revision()?, Match::OtherRevision)))
    }
}

/// This system's entries, one a line, among a few lines that are none.
///
/// gilrs throws away half-axis ranges and `~` as it reads an entry, and shows the text only in its `Debug` output,
/// where each is one quoted string. `Cargo.toml` pins the version for that reason, and a test compares this with
/// gilrs's own file.
pub fn included_in_gilrs() -> Result<String, String> {
    let builder = gilrs::GilrsBuilder::new().add_env_mappings(false).with_force_feedback(false);
    let gilrs = builder.build().map_err(|error| error.to_string())?;
    Ok(format!("{gilrs:?}").replace('"', "\n"))
}
