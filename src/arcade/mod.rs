//! The console: a pure function of its seed, the date, its stored data and the
//! input of each tick.
//!
//! | Folder | Job |
//! |---|---|
//! | `run` | The [`Arcade`]: it routes input, ticks the top screen and does what that asks |
//! | `screens` | Each looks at the `World`, and answers with requests |
//! | `navigation` | What a screen is, what it may ask for, and the stack of them |
//! | `data`, `round`, `input`, `seats`, `cabinet` | The five parts of the `World` |
//! | `pentathlon` | The contest of all five games, which the rest of the console takes for a sixth |
//! | `options` | The console's and the operator's settings |
//! | `stress` | The monkey and the soak |

mod cabinet;
mod data;
pub mod game_list;
mod input;
mod launcher;
mod medals;
mod navigation;
mod offers;
pub mod options;
mod panics;
mod pentathlon;
mod policy;
mod round;
mod run;
mod screens;
mod seats;
pub mod stress;
#[cfg(test)]
mod tests;
mod tunes;
mod world;

#[cfg(any(test, fuzzing))]
pub use data::SaveFile;
pub use data::{Name, Replay, own_settings_file, top_tens};
pub use navigation::PlatformRequest;
#[cfg(feature = "platform")]
pub use panics::catch_panic;
pub use round::{FRAMES_PER_SECOND, ReplayFrames, SeedSource, verify_replay};
pub use run::{Arcade, CreditState, SeatState, Setup};
#[cfg(feature = "platform")]
pub use run::{Presentation, Scaling};
