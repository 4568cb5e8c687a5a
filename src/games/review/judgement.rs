//! What a review says of a move, in any game.

use std::cmp::Reverse;

use crate::{
    raster::Color,
    text::Message,
    ui::{Chip, theme::Icon},
};

/// How many moves are marked as the costliest.
const COSTLIEST: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    Best,
    Good,
    Slip,
    Mistake,
    Blunder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Judgement {
    /// The height of the graph, from 0 to 100.
    pub standing: u8,
    pub grade: Grade,
    /// In the game's own unit. It only ranks the moves of one round.
    pub loss: u32,
    /// Until then, a longer look may change it.
    pub is_final: bool,
    pub topics: Topics,
}

/// A kind of mark, such as a missed chance or a long wait.
#[derive(Clone, Copy)]
pub struct Topic {
    pub name: Message,
    pub icon: Icon,
    pub color: Color,
}

/// Some of a game's topics, by their places in its table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Topics(u8);

impl Topics {
    pub fn of(applies: impl IntoIterator<Item = bool>) -> Self {
        Self((0..u8::BITS).zip(applies).map(|(place, applies)| u8::from(applies) << place).sum())
    }

    pub fn has(self, topic: usize) -> bool {
        self.0 >> topic & 1 == 1
    }
}

/// A move, in words.
pub struct Account {
    /// Which move it is, and when it was made.
    pub title: String,
    /// A few words, and then a sentence or two. None until it has been judged.
    pub reason: Option<(Message, String)>,
    /// Two fit.
    pub notes: Vec<Note>,
}

/// One line about one of a move's topics.
pub struct Note {
    pub topic: usize,
    pub text: String,
    /// The inputs that it recommends.
    pub keys: Vec<Chip>,
}

/// The moves that cost most, the worst first, among the final judgements of a slip or worse.
pub fn costliest(judgements: &[Judgement]) -> Vec<usize> {
    let is_costly = |&index: &usize| judgements[index].is_final && judgements[index].grade >= Grade::Slip;
    let mut costly = Vec::from_iter((0..judgements.len()).filter(is_costly));
    costly.sort_by_key(|&index| Reverse(judgements[index].loss));
    costly.truncate(COSTLIEST);
    costly
}
