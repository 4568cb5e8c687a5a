//! The operator's menu and its pages.

mod bookkeeping;
mod menu;
mod pin;
mod switch_test;
mod test_cards;

pub use menu::open;
