//! The screens of a cabinet that takes coins.

mod challenge;
mod choice;
mod continuing;
mod game_over;
mod interlude;
mod menu;
pub mod plate;

pub use challenge::{ChallengeScreen, challenge_on_offer};
pub use continuing::ContinueScreen;
pub use game_over::GameOver;
pub use interlude::Interlude;
pub use menu::CoinMenu;
