//! The medal case: every game's medals, earned or not.

mod details;
mod layout;
mod screen;
mod shelves;
#[cfg(test)]
mod tests;

pub use screen::MedalCase;
