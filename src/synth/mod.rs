//! The synthesiser: oscillators with scheduled frequency and gain, as in Web
//! Audio. Effects and tunes are text in `audio/`; `docs/dev/sound.md` gives the format.

mod bank;
mod curve;
mod echo;
mod embed;
mod mixer;
mod oscillator;
mod parse;
mod tune;
mod voice;

#[cfg(test)]
mod tests;

pub use bank::{Bank, Sound, Sounds};
pub(crate) use embed::{sounds, tune};
pub use mixer::{Cue, Mixer};
pub use tune::{Music, Tune};
