//! What release 3fad4e0 promised, which every later release must keep.
//!
//! The transcripts in `tests/fixtures/release-3fad4e0` were recorded from that release's binary, and the expectations
//! in these files were checked against its source. They are never regenerated or edited: if one fails, the program
//! has broken a promise. A later release may add fields, flags, modes, scenes and columns.

mod bindings;
mod command_line;
mod library;
mod screens;
mod settings;
mod transcript;
