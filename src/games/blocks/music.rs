//! The tunes, and how hard the game drives them.

use super::{autoplay::is_bot, cues::effects::is_in_danger};
use crate::{
    games::{Album, album},
    rules::{
        TICKS_PER_SECOND,
        blocks::{Blocks, Goal, Player, master::SUMMIT},
    },
    synth::{Drive, Intensity, Mood},
    text::music as text,
};

pub static ALBUMS: [Album; 1] = [album![
    text::ROOFTOP_EXPRESS => "blocks/rooftop-express.txt",
    text::SEVEN_STOREYS => "blocks/seven-storeys.txt",
    text::TOWER_CRANES => "blocks/tower-cranes.txt",
]];

/// Each of these levels adds a step of drive.
const STEPS_AT_LEVELS: [u32; 4] = [3, 6, 10, 14];
/// The end of a timed game is tense for this long.
const LAST_TICKS: u32 = 15 * TICKS_PER_SECOND;

pub fn intensity(game: &Blocks) -> Intensity {
    let people =
        || game.players().iter().enumerate().filter(|&(seat, _)| !is_bot(game, seat)).map(|(_, player)| player);
    let is_time_short = game.terms().goal == Goal::Ultra && game.ticks() + LAST_TICKS >= game.ultra_ticks();
    let is_tense = game.terms().goal != Goal::Zen && (is_time_short || people().any(is_in_danger));
    Intensity { drive: drive(game), mood: Mood::of(is_tense, people().any(Player::is_in_combo)) }
}

fn drive(game: &Blocks) -> Drive {
    match game.terms().goal {
        Goal::Marathon | Goal::Endless | Goal::Classic => {
            Drive::new(STEPS_AT_LEVELS.into_iter().filter(|&level| game.level() >= level).count() as u32)
        }
        Goal::Sprint | Goal::Dig => {
            let (done, length) = game.race_progress();
            Drive::of_progress(done, length)
        }
        Goal::Master => Drive::of_progress(game.climb(), SUMMIT),
        Goal::Ultra => Drive::of_progress(game.ticks(), game.ultra_ticks()),
        Goal::Zen => Drive::NONE,
        // A match heats up with its clock, and with each round that is won.
        Goal::Versus | Goal::Cpu(_) => {
            Drive::new(game.level() + game.players().iter().map(|player| u32::from(player.wins)).sum::<u32>())
        }
    }
}
