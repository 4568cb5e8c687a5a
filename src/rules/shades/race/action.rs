//! What can be done in a race, and what comes of it.

use serde::{Deserialize, Serialize};

use crate::rules::shades::{Shade, Vision};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Way {
    Up,
    Down,
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    /// One tile, wrapping at the edges.
    Step(Way),
    /// Names the tile under the cursor as the odd one.
    Pick,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    By(usize, Move),
    /// This seat has paused, which adds to any freeze that it has.
    Pause(usize),
    /// Each seat's colour vision, and a base and an odd colour for every stage. Stages that are over keep theirs.
    Recolour {
        visions: Vec<Vision>,
        colours: Vec<(Shade, Shade)>,
    },
    /// Comes back from a pause: the stage starts again, with the odd tile somewhere else.
    Resume,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A board has come into view.
    Shown,
    Stepped {
        seat: usize,
    },
    Missed {
        seat: usize,
    },
    /// A cursor that was frozen, or was giving a head start, can move.
    Released {
        seat: usize,
    },
    /// Seats that pick the odd tile in the same tick all take the stage.
    Took {
        seat: usize,
    },
    Warning {
        seconds: u32,
    },
    NobodyFound,
    Ended,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the race is over")]
    GameOver,
    #[error("the race has no seat {0}")]
    NoSuchSeat(usize),
    #[error("no odd tile is being sought")]
    BetweenStages,
    #[error("that cursor cannot move yet")]
    Held,
    #[error("the colours can change only while the board is hidden")]
    BoardInView,
    #[error("those colours are not fair to every seat")]
    UnfairColours,
}
