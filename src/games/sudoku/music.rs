//! The tunes, which fill out as the grid does. They never hurry someone who is thinking.

use crate::{
    games::{Album, album},
    rules::sudoku::Sudoku,
    synth::{Drive, Intensity, Mood},
    text::music as text,
};

pub static ALBUMS: [Album; 1] = [album![
    text::SECOND_CUP => "sudoku/second-cup.txt",
    text::GRAPH_PAPER => "sudoku/graph-paper.txt",
    text::SKYLIGHT => "sudoku/skylight.txt",
]];

/// The music soars once no more cells than this are blank.
const HOME_STRAIGHT: u32 = 6;

/// Wrong digits count too, or the music would tell which are right.
pub fn intensity(game: &Sudoku) -> Intensity {
    if game.is_setting_up() {
        return Intensity::default();
    }
    let (at_first, now) = (game.givens().blanks().size() as u32, game.entries().blanks().size() as u32);
    let mood = if now <= HOME_STRAIGHT { Mood::Soaring } else { Mood::Steady };
    Intensity { drive: Drive::of_progress(at_first.saturating_sub(now), at_first), mood }
}
