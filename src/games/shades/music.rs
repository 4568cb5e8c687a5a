//! The tunes, and how hard the game drives them.

use crate::{
    games::{Album, album},
    rules::{
        TICKS_PER_SECOND,
        shades::{
            Effort, Shades,
            race::{Heat, Race},
        },
    },
    synth::{Drive, Intensity, Mood},
    text::music as text,
};

pub static ALBUMS: [Album; 1] =
    [album![text::PRIVATE_VIEW => "shades/private-view.txt", text::WET_PAINT => "shades/wet-paint.txt"]];

const STAGES_A_STEP: u32 = 8;
/// Early enough for the next bar line to come well before the end.
const LAST_SECONDS: u32 = 6;
/// The music soars after this many quick finds in a row.
const STREAK: usize = 5;
const QUICK_TICKS: u32 = 2 * TICKS_PER_SECOND;

pub fn intensity(rules: &Shades) -> Intensity {
    let is_tense = rules.seconds_left().is_some_and(|left| left <= LAST_SECONDS) || rules.lives() == Some(1);
    let is_quick = |effort: Effort| effort.misses == 0 && effort.ticks <= QUICK_TICKS;
    let streak_start = rules.stages_cleared().checked_sub(STREAK);
    let is_on_streak = streak_start.is_some_and(|start| rules.efforts().skip(start).all(is_quick));
    Intensity {
        drive: Drive::new(rules.stages_cleared() as u32 / STAGES_A_STEP),
        mood: Mood::of(is_tense, is_on_streak),
    }
}

/// A person who takes this many stages of a race in a row makes the music soar.
const RACE_STREAK: usize = 3;

pub fn race_intensity(race: &Race) -> Intensity {
    let (seats, latest) = (0..race.lineup().len(), race.heats().last_chunk::<RACE_STREAK>());
    let is_on_streak = |seat: usize| {
        let took_all = |heats: &[Heat; RACE_STREAK]| heats.iter().all(|heat| heat.takers.contains(&seat));
        race.lineup()[seat].bot.is_none() && latest.is_some_and(took_all)
    };
    Intensity {
        drive: Drive::of_progress(race.most_points() as u32, race.goal().into()),
        mood: Mood::of(seats.clone().any(|seat| race.is_on_match_point(seat)), seats.clone().any(is_on_streak)),
    }
}
