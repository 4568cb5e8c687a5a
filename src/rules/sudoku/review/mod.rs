//! Looks back over a game: how long each digit took, what could be done at that moment, and whether logic gave it.

mod analysis;
#[cfg(test)]
mod tests;
mod watcher;

pub use analysis::{Analysis, Basis, Finding};
pub use watcher::{Turn, Watcher};
