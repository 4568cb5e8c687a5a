//! Checks on the samples that the synthesiser makes, and on the files in `audio/`.

mod effects;
mod sequencer;
mod support;
mod tunes;
