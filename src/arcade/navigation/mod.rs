//! What a screen is, what it may ask for, and the stack that holds the open ones.

mod notices;
mod requests;
mod screen;
mod stack;

pub use notices::{Notice, Notices};
pub use requests::{CabinetRequest, CreditRequest, Edit, PlatformRequest, PlayerRequest, RoundRequest};
pub use screen::{Landmark, Layer, Reply, Screen, Typed};
pub use stack::Stack;
