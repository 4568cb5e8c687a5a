//! Choosing, making, changing and removing players.

mod card;
mod chooser;
mod details;
mod editor;
mod gallery;
mod nameplate;

pub use card::draw_framed;
pub use chooser::{Chooser, PLAYERS};
pub use nameplate::Nameplate;
