//! Long runs that try to break the console: a monkey at the controls, and a
//! cabinet left on for a day.

mod credit_length;
mod monkey;
pub(super) mod random_input;
mod receipts;
pub(super) mod rota;
mod soak;
#[cfg(any(test, fuzzing))]
mod tour;
mod way_out;

pub use credit_length::{Customer, Spread, measure_credit};
pub use monkey::Monkey;
pub use soak::Soak;
