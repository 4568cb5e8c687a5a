//! Who plays the bot's side of a match, and how fast.

use serde::{Deserialize, Serialize};

use crate::rules::TICKS_PER_SECOND;

/// In tenths of a piece a second.
pub(crate) const FASTEST_PACE: u8 = 80;
const TICKS_FOR_A_TENTH: u64 = 10 * TICKS_PER_SECOND as u64;
/// A bot that matches a player's pace takes them to need this long for a piece, until it has seen some.
const FIRST_GUESS: u64 = 90;
/// It takes twice as long when it is this many pieces ahead, and half as long when it is this many behind.
const LEASH: u64 = 4;
const LONGEST_MATCHED: u64 = 5 * TICKS_PER_SECOND as u64;
const NAME_LENGTH: usize = 12;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum BotPace {
    #[default]
    OfStrength,
    /// Of a piece a second.
    Tenths(u8),
    /// The player's own.
    Matching,
}

impl BotPace {
    pub fn is_usual(&self) -> bool {
        *self == Self::OfStrength
    }

    pub(super) fn clamped(self) -> Self {
        if let Self::Tenths(tenths) = self { Self::Tenths(tenths.clamp(1, FASTEST_PACE)) } else { self }
    }

    /// The ticks that the bot's present piece should take, by the clock and the pieces that each side has placed.
    pub fn ticks_for_piece(self, clock: u32, by_player: u32, by_bot: u32) -> Option<u32> {
        let (by_player, by_bot) = (u64::from(by_player), u64::from(by_bot));
        let ticks = match self {
            Self::OfStrength => return None,
            Self::Tenths(tenths) => {
                let due = |pieces: u64| pieces * TICKS_FOR_A_TENTH / u64::from(tenths);
                due(by_bot + 1) - due(by_bot)
            }
            Self::Matching => {
                let mean = ((u64::from(clock) + FIRST_GUESS) / (by_player + 1)).min(LONGEST_MATCHED);
                let (ahead, behind) = (by_bot.saturating_sub(by_player), by_player.saturating_sub(by_bot));
                let shortest = TICKS_FOR_A_TENTH / u64::from(FASTEST_PACE);
                (mean * (LEASH + ahead) / (LEASH + behind)).clamp(shortest, LONGEST_MATCHED)
            }
        };
        Some(ticks as u32)
    }
}

/// How things stand with an outside program that plays in the bot's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Program {
    /// The match waits for it to be ready.
    Awaited,
    /// It is playing.
    Seated(ProgramName),
    /// The match was continued without it, by the game's own bot.
    Replaced,
    /// It has lost the match.
    Forfeited(ProgramName, Forfeit),
}

/// Why a program lost a match that it had not been beaten in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Forfeit {
    /// It did not answer in time.
    Hung,
    /// It stopped running.
    Died,
    /// It said something that is not in the protocol.
    Garbled,
    /// It would not play by these rules.
    Refused,
    /// None of the moves that it chose could be made.
    Illegal,
}

/// The start of what a program calls itself, in printable ASCII.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct ProgramName([u8; NAME_LENGTH]);

impl ProgramName {
    /// None if it gave no name.
    pub(crate) fn get(&self) -> Option<&str> {
        std::str::from_utf8(&self.0).ok().map(|name| name.trim_end_matches('\0')).filter(|name| !name.is_empty())
    }
}

impl From<String> for ProgramName {
    fn from(name: String) -> Self {
        let printable = |letter: char| if letter.is_ascii_graphic() || letter == ' ' { letter as u8 } else { b'?' };
        let mut bytes = name.trim().chars().map(printable);
        let mut kept: [u8; NAME_LENGTH] = std::array::from_fn(|_| bytes.next().unwrap_or(0));
        kept.iter_mut().rev().take_while(|byte| **byte == b' ').for_each(|byte| *byte = 0);
        Self(kept)
    }
}

impl From<ProgramName> for String {
    fn from(name: ProgramName) -> Self {
        name.get().unwrap_or_default().into()
    }
}
