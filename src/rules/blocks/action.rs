//! What goes into a game, and what comes out.

use serde::{Deserialize, Serialize};

use super::{Clear, Piece, Program, Row, Spin};
use crate::rules::Ending;

/// Something done to the falling piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Move {
    /// A column to the left, by a press.
    Left,
    /// A column to the right, by a press.
    Right,
    /// A column to the left, because the key is still held. It does not count as a key.
    SlideLeft,
    /// The same, to the right.
    SlideRight,
    /// A quarter turn anticlockwise.
    TurnLeft,
    /// A quarter turn clockwise.
    TurnRight,
    /// Two quarters at once, if the terms allow it.
    TurnHalf,
    /// Multiplies gravity by this from now on. 0 ends the soft drop.
    SoftDrop(u16),
    /// One row of soft drop, at once.
    Down,
    /// Straight down, locking at once.
    HardDrop,
    /// Swaps it with the held piece.
    Hold,
    /// Takes a press off the counts of keys and finesse: it was a turn button, pressed as half of a chord.
    Retract,
}

/// Something that a player or a bot does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Action {
    /// A move by the first or only player.
    One(Move),
    /// A move by the second player.
    Two(Move),
    /// Takes back the last piece, in zen.
    Undo,
    /// Shows where the bot would put a piece, in zen.
    Suggest(Piece),
    /// Stops a match between people until both have joined.
    Wait,
    /// Both have joined: counts down, and plays on.
    Ready,
    /// News of an outside program that plays in the bot's place. Its moves are the second player's.
    Program(Program),
}

impl Action {
    pub(crate) fn by(seat: usize, step: Move) -> Self {
        if seat == 0 { Self::One(step) } else { Self::Two(step) }
    }
}

/// Something that happened.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// On the field of player 0 or 1.
    Field(usize, Happening),
    /// A beat of the countdown: 3, 2, 1, and 0 as play begins.
    Count(u32),
    /// A round of a match was won by this player, or by neither.
    RoundOver(Option<usize>),
    /// The fields are empty again.
    NewRound,
    /// The game is over.
    Over(Ending),
}

/// Something that happened on one player's field.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Happening {
    /// The piece moved a column.
    Shifted,
    /// The piece turned.
    Turned(Spin),
    /// The piece went down by soft drop.
    Lowered,
    /// The piece was swapped with the held one.
    Held,
    /// The piece was hard dropped by this many rows. It locks next.
    Dropped(Piece, u8),
    /// A piece became part of the stack.
    Locked(Lock),
    /// This many rows of garbage pushed the stack up.
    Raised(u8),
    /// This level has been reached.
    LevelUp(u32),
    /// Ten more lines of a sprint are done.
    Split,
    /// The stack reached the top.
    ToppedOut,
    /// In zen, the stack reached the top and was taken away.
    Swept,
    /// The last piece was taken back.
    Undone,
    /// The bot would put a piece here.
    Suggested(Piece),
}

/// All that followed from a piece's locking.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lock {
    /// Where it locked.
    pub piece: Piece,
    /// What it achieved.
    pub clear: Clear,
    /// The rows that it filled and where they were, from the bottom up.
    pub rows: Vec<(i8, Row)>,
    /// The points scored, drops apart.
    pub points: u64,
    /// The attack that was left after cancelling.
    pub sent: u32,
    /// Whether it took more shifts and turns than it needed.
    pub is_fault: bool,
}

/// Why an action is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The game is over, or between rounds, or between pieces.
    #[error("no piece is in play")]
    NoPiece,
    /// A wall or the stack is in the way.
    #[error("the piece does not fit there")]
    Blocked,
    /// Only one swap is allowed until a piece locks.
    #[error("the hold has been used for this piece")]
    HoldUsed,
    /// No earlier piece is remembered.
    #[error("there is nothing to undo")]
    NothingToUndo,
    /// The terms have no such action, or no second player.
    #[error("this kind of game does not allow that")]
    NotInThisGame,
}
