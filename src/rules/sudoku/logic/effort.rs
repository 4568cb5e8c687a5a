//! The measure of thinking.

/// Counted work, so that thinking can be spread over ticks in the same way on
/// every machine. One unit is roughly a microsecond.
pub type Effort = i32;
