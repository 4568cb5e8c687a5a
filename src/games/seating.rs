//! Which line-ups a mode takes, and what their seats are called.

use crate::{
    input::MAX_SEATS,
    raster::{Ramp, palette::*},
    rules::{Handicap, Lineup, Strength},
    text::{Message, seats as text},
};

/// Each seat has its colour on the join screen, and keeps it in the game.
pub const SEAT_COLOURS: [Ramp; MAX_SEATS] = [CYANS, ORANGES, GREENS, VIOLETS];

/// What a match allows beyond [`Mode::players`](super::Mode::players) people, each with a controller.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Seating {
    /// The most seats that it takes.
    pub most: u32,
    /// Whether any seat but the first may be a bot's.
    pub has_bots: bool,
    /// Whether an outside program, when there is one, plays the opponent.
    pub takes_program: bool,
    /// Whether one controller can be passed round, as it can where seats take turns.
    pub shares_controller: bool,
    /// Whether a pointer is enough to play it with.
    pub takes_pointer: bool,
    /// Whether it starts by itself soon after the last person joins. Scripts for the first release count on that.
    pub starts_unasked: bool,
    /// What each level of handicap gives, from the least up, in at most 104 pixels.
    pub handicaps: Option<[Message; 3]>,
}

impl Seating {
    pub const SOLO: Self = Self {
        most: 1,
        has_bots: false,
        takes_program: false,
        shares_controller: false,
        takes_pointer: true,
        starts_unasked: false,
        handicaps: None,
    };
    pub const TWO_PEOPLE: Self = Self { most: 2, ..Self::SOLO };

    /// Whether one line-up can differ from another.
    pub fn has_choices(&self) -> bool {
        self.most > 2 || self.has_bots || self.handicaps.is_some()
    }

    pub fn handicap_name(&self, handicap: Handicap) -> Message {
        self.handicaps.zip(handicap.level().checked_sub(1)).map_or(text::NO_HANDICAP, |(names, index)| names[index])
    }
}

pub const fn strength_name(strength: Strength) -> Message {
    [text::ROOKIE, text::CASUAL, text::SKILLED, text::EXPERT, text::MASTER][strength as usize]
}

/// What a seat is called if its player has no name.
pub fn seat_name(lineup: &Lineup, seat: usize) -> Message {
    const NUMBERED: [Message; MAX_SEATS] = [text::FIRST_SEAT, text::SECOND_SEAT, text::THIRD_SEAT, text::FOURTH_SEAT];
    lineup[seat].bot.map_or(NUMBERED[seat], strength_name)
}

/// The headline of a match's result. The console puts a player's own name in, if the winner has one.
pub fn match_verdict(lineup: &Lineup, winner: Option<usize>) -> String {
    winner.map_or(text::TIE.into(), |seat| text::Winner { name: seat_name(lineup, seat) }.text())
}
