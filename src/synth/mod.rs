//! The synthesiser: oscillators with scheduled frequency and gain, as in Web
//! Audio. Effects and tunes are text in `audio/`; `docs/dev/sound.md` gives the format.

mod band;
mod bank;
mod chord;
mod curve;
mod echo;
mod embed;
mod instrument;
mod intensity;
mod mixer;
mod oscillator;
mod parse;
mod performance;
mod score;
mod sequencer;
mod track;
mod tune;
mod voice;

#[cfg(test)]
mod tests;

pub use bank::{Bank, Sound, Sounds};
pub(crate) use embed::{read_embedded, sounds};
pub use intensity::{Drive, Intensity, Mood, SteadyIntensity};
pub use mixer::{Cue, GLIDE, Mixer};
pub use performance::Performance;
pub use sequencer::{Event, Sequencer};
pub use tune::Tune;
