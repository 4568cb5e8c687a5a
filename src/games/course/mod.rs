//! The frame of a course, which looks and works alike in every game: the list of lessons, the card of the lesson
//! in hand, what to do next, and each player's stars. A game supplies a table of lessons, and their positions.

mod card;
mod layout;
mod lesson;
mod list;
mod marks;
mod next_step;
#[cfg(test)]
mod tests;

pub use card::{Tone, draw_card, draw_note};
pub use layout::{LESSON_PICTURE, buttons as note_buttons};
pub use lesson::{Course, Lesson, Teaching};
pub use list::LessonList;
pub use marks::{Award, Marks};
pub use next_step::{NextStep, NextSteps};
