//! What a game supplies to have its rounds reviewed, and the review as the console holds it.

mod critic;
mod judgement;
mod picture;
mod study;

pub use critic::{Critic, Onlooker, Reviewing, Terms};
pub use judgement::{Account, Grade, Judgement, Note, Topic, Topics, costliest};
pub use picture::{REVIEW_PICTURE, Version};
pub use study::Review;
pub(super) use study::Study;
