//! What `--kiosk` adds: coins, bookkeeping, time-outs and the operator's settings.

pub mod books;
pub mod export;
pub mod options;
mod till;
mod watch;

pub use watch::{Alarm, Watch, is_sign_of_life};
