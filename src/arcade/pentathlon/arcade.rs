//! On a cabinet a credit buys the whole contest, for as long as its events earn points.

use super::rules::{Pentathlon, Runner};
use crate::games::{ArcadeForm, ArcadeGame, Earnings};

/// A weak player's 300 points then pay for the longest event, with its picture and its standings.
const TICKS_A_POINT: u32 = 28;

pub const ARCADE: ArcadeGame<Pentathlon> = ArcadeGame {
    // Enough for the first two events.
    form: ArcadeForm { menu: &["solo", "party", "daily"], opening: 205, ..ArcadeForm::PLAIN },
    earnings: |contest| {
        let lineup = contest.lineup();
        let people = (0..lineup.len()).filter(|&seat| lineup[seat].bot.is_none());
        let points: u32 = people.map(|seat| contest.total(Runner::Seat(seat))).sum();
        Earnings { ticks: points * TICKS_A_POINT, points: points.into() }
    },
    stand_in: None,
};
