//! Whether a replay is of a round that the console could have dealt and played.

use super::seeds::{day_of_seed, is_variation_of, seed_of};
use crate::{
    arcade::{
        data::{Person, Replay, RoundHeader},
        panics::catch_panic,
    },
    games::{Mode, Role},
    rules::{Invalid, Outcome},
};

/// Checks the ticket, the start and the actions, and gives the outcome that the rules reach.
pub fn verify_replay(replay: &Replay) -> Result<Option<Outcome>, String> {
    let (game, mode) = replay.header.look_up()?;
    let verify = || {
        check_day(&replay.header, mode)?;
        game.verify(mode, replay.header.seed, &replay.recording)
    };
    catch_panic(verify)?.map_err(|invalid| invalid.to_string())
}

/// Nobody chooses the seed of a daily: it is the date, or for a cabinet's guest one of the date's variations.
fn check_day(header: &RoundHeader, mode: &Mode) -> Result<(), Invalid> {
    let may_vary = !matches!(header.host, Some(Person::Player(_)));
    match (mode.role, header.day) {
        (Role::Daily, Some(day)) if may_vary && header.seed.is_some_and(|seed| is_variation_of(day, seed)) => Ok(()),
        (Role::Daily, Some(day)) if header.seed == Some(seed_of(day)) => Ok(()),
        (Role::Daily, Some(day)) => {
            Err(Invalid::new(format!("its start is not the daily of {day}, whose seed is {}", seed_of(day))))
        }
        // An earlier daily, dealt again by its seed.
        (Role::Daily, None) => {
            let is_a_date = header.seed.and_then(day_of_seed).is_some();
            Invalid::unless(is_a_date, "its start is no day's daily, since its seed is not a date")?;
            Invalid::unless(!header.ranked, "it is ranked as a daily, but names no day whose start it has")
        }
        (_, day) => Invalid::unless(day.is_none(), "its ticket names a day, but its start is not a daily's"),
    }
}
