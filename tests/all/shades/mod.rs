//! Odd Shade.

mod ladder;
mod rules;
mod screen;
