//! Odd Shade: find the one tile of a different colour, through 60 stages.
//!
//! The grid grows from 2×2 to 31×31, while the difference between the two
//! colours falls from 20 to 1 on the CIEDE2000 scale.
//!
//! ```
//! use pentacade::rules::{
//!     Rules,
//!     shades::{Action, Shades, Variant, Vision},
//! };
//!
//! let mut game = Shades::new(7, Variant::Classic, Vision::Typical);
//! game.apply(&Action::Pick(game.stage().tile))?;
//! assert_eq!((game.stage_number(), game.score()), (2, 15));
//! # Ok::<(), pentacade::rules::shades::Refusal>(())
//! ```

mod bot;
mod colour;
pub(crate) mod eye;
mod ladder;
pub(crate) mod race;
mod state;
#[cfg(test)]
mod tests;

pub(crate) use bot::Bot;
pub use colour::{Shade, Vision};
pub(crate) use ladder::{Ladder, SURROUND};
pub use ladder::{STAGES, Stage, side_of};
pub use state::{Action, Event, Refusal, Shades, Variant};
pub(crate) use state::{Effort, LIVES, MISS_SECONDS, STAGE_TICKS, WARNING_SECONDS};
