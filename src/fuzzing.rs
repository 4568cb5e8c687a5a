//! Each reader that we wrote, as a function of bytes that must never panic or
//! hang. `cargo fuzz` and the tests both call these.

mod data_folder;
mod pads;
mod programs;
mod rounds;
#[cfg(test)]
mod tests;
mod texts;

pub use rounds::{replay, save};

/// It takes any bytes at all.
pub type Reader = fn(&[u8]);

/// By the names that `scripts/fuzz` takes.
pub const READERS: [(&str, Reader); 16] = [
    ("puzzle", rounds::puzzle),
    ("paste", rounds::paste),
    ("save", save),
    ("replay", replay),
    ("review", rounds::review),
    ("fumen", texts::fumen),
    ("word_list", texts::word_list),
    ("moon_position", texts::moon_position),
    ("script", texts::script),
    ("sound", texts::sound),
    ("settings", texts::settings),
    ("data_folder", data_folder::open),
    ("pad_mapping", pads::mapping),
    ("bot_command", programs::command),
    ("bot_messages", programs::bot_messages),
    ("front_end_messages", programs::front_end_messages),
];
