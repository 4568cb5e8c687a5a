//! What scripts cannot reach, and what must hold for every game and mode.

mod cabinet;
mod dailies;
mod endurance;
mod every_mode;
mod files;
mod forgeries;
mod glyphs;
mod keyboards;
mod legibility;
mod medals;
mod music;
mod pads;
mod past_dailies;
mod pentathlon;
mod players;
mod practice;
mod programs;
pub mod records;
pub mod results;
mod reviews;
mod seats;
mod stepping;
mod sudoku_tools;
pub(super) mod support;
mod today;
mod verification;
mod wizard;
