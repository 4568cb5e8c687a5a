//! The running console. `state` holds its parts, and `tick` is where to start reading.
//! The other files add the methods for one job each.

mod challenge;
mod credit;
mod launch;
mod medals;
mod music;
mod players;
mod playing;
mod programs;
mod replies;
mod rounds;
mod routing;
mod seating;
mod state;
mod tick;
mod window;

pub use credit::CreditState;
pub use seating::SeatState;
pub use state::{Arcade, Setup};
#[cfg(feature = "platform")]
pub use window::{Presentation, Scaling};
