//! The formats, apart from any disk.

mod migrations;
mod settings_text;
