//! Medals: awarding them, announcing them, drawing them, and what they bring to the lobby.

mod awarding;
pub mod gifts;
pub mod picture;
mod toasts;

pub use awarding::{award, earned_in, held_by, total_of};
pub use toasts::Toasts;
