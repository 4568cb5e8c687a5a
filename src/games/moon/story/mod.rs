//! What holds play up to tell something: an entrance, a new idea, the tutor's comment, and an ending.

pub mod ending;
pub mod going_on;
pub mod prelude;
pub mod tutor;
