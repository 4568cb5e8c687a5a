//! What a game says of a finished round, as plain data.

use crate::text::{Message, console, result as text};

pub struct Summary {
    /// The headline.
    pub verdict: String,
    pub figure: Figure,
    /// Where the figure is a score against a rival's: the player and the rival, who are shown side by side.
    pub against: Option<[Side; 2]>,
    /// The level of that rival, where a [margin](crate::games::Ranking::Margin) is ranked within it.
    pub level: Option<u8>,
    /// One sentence on what to try next, from the game's [`Advice`](super::advice::Advice).
    pub advice: Message,
    /// The first three go under the figure, so they must need no explaining. The last page has the rest, and room for ten.
    pub facts: Vec<Fact>,
    /// The label of the button that deals the same mode again.
    pub again: Message,
    /// What the Copy button puts on the clipboard.
    pub share_text: Option<String>,
    /// The bar of the statistics' histogram that the round adds to.
    pub bucket: Option<u32>,
    /// The seat that has won, if it was a match of several seats and no tie.
    pub winner: Option<usize>,
    /// Whether the player only let the clocks run out. It is recorded as given up, and so keeps no streak going.
    pub was_idle: bool,
    /// Whether it was played without the checking that the game usually gives. Its result and its score are marked.
    pub is_purist: bool,
}

impl Summary {
    /// With nothing to share. Change the rest with `..Summary::new(…)`.
    pub fn new(verdict: impl Into<String>, figure: Figure, advice: Message, facts: Vec<Fact>) -> Self {
        let (verdict, again) = (verdict.into(), console::PLAY_AGAIN);
        Self {
            verdict,
            figure,
            against: None,
            level: None,
            advice,
            facts,
            again,
            share_text: None,
            bucket: None,
            winner: None,
            was_idle: false,
            is_purist: false,
        }
    }
}

/// The one figure that matters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Figure {
    /// Points, or how far a round got that has none to show.
    Count { caption: String, count: u64 },
    /// A finishing time, in ticks.
    Time(u32),
    /// The two to four scores of a match, by seat. A side that has no seat is the bot's.
    Match(Vec<Side>),
}

impl Figure {
    pub fn points(count: u64) -> Self {
        Self::Count { caption: text::SCORE.into(), count }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Side {
    /// What it is called if its player has no name.
    pub name: Message,
    pub score: u64,
}

/// A lesser figure. On the first page, its caption has 76 pixels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fact {
    pub caption: Message,
    pub value: String,
    /// In a match, the value for each side, if it has one.
    pub sides: Vec<String>,
}

impl Fact {
    pub fn new(caption: Message, value: impl Into<String>) -> Self {
        Self { caption, value: value.into(), sides: Vec::new() }
    }

    /// A value for each side, as in `3 – 1`.
    pub fn of_sides(caption: Message, values: impl IntoIterator<Item = String>) -> Self {
        let sides = Vec::from_iter(values);
        Self { caption, value: sides.join(" – "), sides }
    }
}
