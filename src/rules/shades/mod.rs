//! The rules of shades.
