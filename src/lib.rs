//! Pentacade: five puzzle games in one small console.
//!
//! The library offers two things: the [`rules`] engines, which are plain data
//! and know nothing of screens, and the whole [`Console`] without a window.

mod arcade;
mod bot_process;
#[doc(hidden)]
pub mod cli;
mod deflated;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod games;
mod headless;
mod input;
mod lines;
#[cfg(feature = "platform")]
mod platform;
mod raster;
pub mod rules;
mod settings;
mod store;
mod synth;
mod text;
mod ui;

pub use headless::{Console, ScriptError};
