//! What scripts cannot do: dragging, watching every tick, and looking inside the parts.

mod assets;
mod chains;
mod constellation;
mod cues;
mod memory;
mod screen;
mod story;
mod wording;
