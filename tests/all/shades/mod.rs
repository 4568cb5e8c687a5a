//! Odd Shade.

mod eye;
mod gallery;
mod ladder;
mod rules;
mod screen;
