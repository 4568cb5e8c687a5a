//! The running console. `state` holds its parts. Each of `seating`, `credit`, `challenge`, `rounds`, `replies`,
//! `routing`, `tick`, `launch` and `window` adds methods, and calls only those before it.

mod challenge;
mod credit;
mod launch;
mod medals;
mod music;
mod players;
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
