//! The kinds of fault that a player may fall into again and again.

use serde::{Deserialize, Serialize};

use crate::{
    rules::words::coach::{Fault, Oversight},
    text::{Message, words_coach as text},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Habit {
    WeakOpening,
    RuledOutLetters,
    SamePlace,
    NotGoingForIt,
    UnlikelyWords,
    OneAtATime,
    DoubledLetters,
    PoorLetters,
}

impl Habit {
    /// `row` counts from 0.
    pub fn of(fault: Fault, row: usize) -> Self {
        match fault {
            _ if row == 0 => Self::WeakOpening,
            Fault::Repeated | Fault::Overlooked(Oversight::RuledOut(_)) => Self::RuledOutLetters,
            Fault::Overlooked(Oversight::NotThere { .. }) => Self::SamePlace,
            Fault::CannotWin | Fault::PassedOver(_) | Fault::LeftOut(_) => Self::NotGoingForIt,
            Fault::Plural | Fault::Unlikely => Self::UnlikelyWords,
            Fault::OneAtATime => Self::OneAtATime,
            Fault::Doubled(_) => Self::DoubledLetters,
            Fault::RareLetter(_) | Fault::Vowels | Fault::Blunt => Self::PoorLetters,
        }
    }

    /// Its name, and what to do instead.
    pub fn words(self) -> (Message, Message) {
        match self {
            Self::WeakOpening => (text::HABIT_OPENING, text::CURE_OPENING),
            Self::RuledOutLetters => (text::HABIT_RULED_OUT, text::CURE_RULED_OUT),
            Self::SamePlace => (text::HABIT_SAME_PLACE, text::CURE_SAME_PLACE),
            Self::NotGoingForIt => (text::HABIT_NOT_GOING, text::CURE_NOT_GOING),
            Self::UnlikelyWords => (text::HABIT_UNLIKELY, text::CURE_UNLIKELY),
            Self::OneAtATime => (text::HABIT_ONE_AT_A_TIME, text::CURE_ONE_AT_A_TIME),
            Self::DoubledLetters => (text::HABIT_DOUBLED, text::CURE_DOUBLED),
            Self::PoorLetters => (text::HABIT_POOR_LETTERS, text::CURE_POOR_LETTERS),
        }
    }
}
