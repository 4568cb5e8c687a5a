//! The operator's menu and its pages.

mod bookkeeping;
mod games;
mod ledger;
mod menu;
mod page;
mod pin;
mod switch_test;
mod test_cards;
mod text_entry;

pub use menu::open;
pub use pin::{has_pin, open_wizard};
