//! What can be done, what follows, and why some things are refused.

use serde::{Deserialize, Serialize};

use crate::arcade::pentathlon::programme::{Happening, Move, Objection};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Leaves whatever waits for a press: an event's opening picture, a heat's result, or the standings.
    Proceed,
    /// An action in the heat's own game.
    Play(Move),
    /// Counts a person's heat in again, after a pause.
    Recount,
    /// Lets so many ticks of a bot's heat pass at once. Its clock runs in no other way, so nobody has to sit through it.
    Elapse(u32),
}

#[derive(Debug)]
pub enum Event {
    /// Something happened in the person's heat of this number.
    InHeat(usize, Happening),
    /// A beat of the countdown, with the number that it shows. At 0, play begins.
    Count(u32),
    /// One of a heat's last seconds has begun.
    Hurry,
    /// A person's heat has ended.
    Finished,
    /// A bot's has.
    Posted,
    /// Play has moved on to another phase, at a press.
    Proceeded,
}

#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("the pentathlon is not at a point where that can be done")]
    NotNow,
    #[error("that is a move of another event")]
    OtherEvent,
    #[error(transparent)]
    ByGame(Objection),
}
