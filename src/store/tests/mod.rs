//! The formats, and the store on a real disk.

mod checksum;
mod folders;
#[cfg(unix)]
mod links;
mod migrations;
mod recovery;
mod settings_damage;
mod settings_text;
mod support;
mod upgrades;
