//! Blocks: falling pieces, by the Super Rotation System, alone or in a match.
//!
//! ```
//! use pentacade::rules::{Rules, blocks::{Action, Blocks, Goal, Move, Terms}};
//!
//! let mut game = Blocks::new(Terms::new(Goal::Marathon), 7);
//! let next = game.players()[0].previews()[0];
//! game.apply(&Action::One(Move::Left))?;
//! game.apply(&Action::One(Move::HardDrop))?;
//! assert_eq!(game.score(), 38); // Two points for each row dropped.
//! assert_eq!(game.players()[0].piece().map(|piece| piece.kind), Some(next));
//! # Ok::<(), pentacade::rules::blocks::Refusal>(())
//! ```

mod action;
mod bag;
pub(crate) mod board;
pub(crate) mod bot;
pub(crate) mod classic;
pub(crate) mod drills;
pub(crate) mod falling;
pub(crate) mod faults;
pub(crate) mod figures;
pub(crate) mod fumen;
pub(crate) mod game;
mod garbage;
pub(crate) mod ghost;
pub(crate) mod master;
pub(crate) mod piece;
mod player;
pub(crate) mod position;
pub(crate) mod practice;
pub(crate) mod reach;
pub(crate) mod review;
pub(crate) mod rival;
pub(crate) mod route;
pub(crate) mod scoring;
pub(crate) mod solver;
pub(crate) mod stack;
pub(crate) mod terms;
#[cfg(test)]
mod tests;

pub use action::{Action, Event, Happening, Lock, Move, Refusal};
pub use game::Blocks;
pub use piece::{Facing, Kind, Piece, Spin};
pub use player::Player;
pub use rival::{Forfeit, Program, ProgramName};
pub use scoring::Clear;
pub use stack::{Row, Tile};
pub use terms::{Goal, Terms};

/// The width of the field.
pub const COLUMNS: usize = 10;
/// The rows that are in plain view. Pieces appear just above them.
pub const VISIBLE_ROWS: i8 = 20;
const ROWS: i8 = 40;
pub(crate) const PREVIEWS: usize = 5;
