//! Settings as data, so that one screen and one file serve every game's.

mod setting;
pub mod shared;
mod values;

pub use setting::{Choice, Kind, Setting, decimal};
pub use values::{LONGEST_TEXT, Settings, Stored};
