//! The rules of moon.
