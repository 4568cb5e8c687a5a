//! The school: a lesson for each technique, in which the player finds it in one position after another.

mod marking;
mod position;
mod prospector;
mod rectangles;
mod state;
mod stock;
mod syllabus;
#[cfg(test)]
mod tests;

pub use marking::Mark;
pub use position::Position;
pub use prospector::Supply;
pub use state::{Help, Progress, School, SchoolAction, SchoolEvent, SchoolRefusal};
pub(crate) use syllabus::{Chapter, Subject};
