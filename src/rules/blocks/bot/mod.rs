//! The bot: a beam search through the previews, and a pilot that plays its choice move by move.

mod footwork;
mod judge;
mod pilot;
pub mod practice;
pub mod protocol;
mod search;
pub mod tuner;
mod weights;

pub use footwork::Footwork;
pub use judge::spin_slot;
pub use pilot::{Pilot, Style, inputs};
pub use search::{Effort, Prospect, Search, Situation};
pub use weights::{Feature, Weights};
