//! Drawing a round in play. Start at [`stage`].

mod audience;
mod board;
pub mod caption;
mod chains;
pub mod diagram;
pub mod lesson;
pub mod miniature;
mod moments;
pub mod pieces;
pub mod ring;
pub mod scenery;
mod sides;
pub mod stage;
