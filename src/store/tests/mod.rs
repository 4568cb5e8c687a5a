//! The formats, and the store on a real disk.

mod folders;
mod migrations;
mod settings_text;
mod support;
mod upgrades;
