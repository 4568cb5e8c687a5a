//! Drawing a round in play. Start at [`stage`].

mod audience;
mod board;
pub mod caption;
pub mod diagram;
pub mod lesson;
pub mod miniature;
pub mod pieces;
pub mod ring;
mod sides;
pub mod stage;
