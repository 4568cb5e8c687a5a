//! The result of a duel.

pub mod pages;
pub mod picture;
pub mod summary;
