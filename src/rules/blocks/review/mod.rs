//! The bot's judgement of a game that has been played, piece by piece.

mod aim;
mod analysis;
mod choices;
mod cover;
mod perfect;
mod reason;
mod slip;
#[cfg(test)]
mod tests;
pub mod trial;
mod turn;
mod weighing;

pub use analysis::{Analysis, Flag};
pub use cover::covered_cells;
pub use perfect::unfolded;
pub use reason::Reason;
pub use slip::Slips;
pub use turn::{Fault, Turn, Watcher};
pub use weighing::{BLUNDER, MISTAKE, SLIP, Verdict};
