//! The tunes, and how hard the game drives them.

use super::sky;
use crate::{
    games::{Album, album},
    rules::moon::{MASTER_LEVEL, Opponent, Round, Side},
    synth::{Drive, Intensity, Mood},
    text::music as text,
};

/// The second is for the eclipsed Moon, and the third for the endings.
pub static ALBUMS: [Album; 3] = [
    album![text::ORRERY => "moon/orrery.txt", text::LOW_TIDE => "moon/low-tide.txt"],
    album![text::TOTALITY => "moon/totality.txt"],
    album![text::MORNING_STAR => "moon/morning-star.txt"],
];

const LEVELS_A_STEP: u32 = 3;
/// The last cards are this many, or a third of a small board.
const LAST_CARDS: usize = 4;
/// The music soars while the player is this many points ahead of the Moon.
const FINE_LEAD: u32 = 8;

pub fn album(round: &Round) -> &'static Album {
    &ALBUMS[usize::from(sky::is_eclipsed(round.terms.opponent))]
}

pub fn ending() -> &'static Album {
    &ALBUMS[2]
}

pub fn intensity(round: &Round) -> Intensity {
    let (size, empty) = (round.cards().len(), round.cards().iter().filter(|card| card.is_none()).count());
    let for_opponent = match round.terms.opponent {
        Opponent::Tutor => 0,
        Opponent::Level(level) | Opponent::Quick(level) | Opponent::Voyage(level) => {
            u32::from(level.saturating_sub(1) % MASTER_LEVEL) / LEVELS_A_STEP
        }
        Opponent::Person | Opponent::Bot(_) | Opponent::Daily => 1,
        Opponent::Master => 2,
    };
    let is_well_ahead = round.points(Side::Player) >= round.points(Side::Moon) + FINE_LEAD;
    Intensity {
        drive: Drive::new(for_opponent + u32::from(2 * empty < size)),
        mood: Mood::of(empty <= LAST_CARDS.min(size / 3), is_well_ahead),
    }
}
