//! The life of a round, and the rounds that nobody plays: demos, and replays drawn for a GIF.

mod current;
mod dealing;
mod demo;
mod lifecycle;
mod own_puzzles;
mod replay_frames;
mod runs;
mod scoring;
mod seeds;
mod standing;
mod take_back;
mod verification;

pub use current::CurrentRound;
pub use dealing::NewRound;
pub use demo::Demo;
pub use lifecycle::Rounds;
pub use own_puzzles::read_own_puzzle;
pub use replay_frames::{FRAMES_PER_SECOND, ReplayFrames};
pub use seeds::{FIRST_DAILY, SeedSource, Seeds, day_of, seed_of};
pub use standing::Standing;
pub use verification::verify_replay;
