//! The one screen on which people take their seats, for every mode that has several.

mod card;
mod focus;
mod layout;
mod screen;
mod seating;

pub use screen::JoinScreen;
