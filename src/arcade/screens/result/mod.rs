//! The result of a finished round: a first page for feeling, and later pages for figures.

mod figures_page;
mod first_page;
mod furniture;
mod later_pages;
mod layout;
mod match_card;
mod new_medals;
mod numerals;
mod screen;
mod show;
mod solo_card;
#[cfg(test)]
mod tests;

pub use screen::{Arrival, ResultScreen, commands, is_restart, restart_hint};
