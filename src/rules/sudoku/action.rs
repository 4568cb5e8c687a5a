//! What a player may do, what follows, and why some things are refused.

use serde::{Deserialize, Serialize};

use super::{Cell, Digit, Digits, Grid, Marking, Rating, Unit};

/// Something that a player does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Action {
    /// Writes a digit. During set-up, it will become a given.
    Enter(Cell, Digit),
    /// Removes a cell's digit; or else its notes, and forgets which were removed; or else its colours.
    Erase(Cell),
    /// Adds a note, or removes it if it is there.
    Note(Cell, Digit),
    /// Notes in every blank each digit that no peer rightly holds.
    FillNotes,
    /// Replaces the notes of some blanks in one move, as a hint does.
    SetNotes(Vec<(Cell, Digits)>),
    /// Rules candidates out, whether or not they are noted, and leaves the other notes alone.
    Strike(Vec<(Cell, Digits)>),
    /// Pencils or colours some cells.
    Mark(Marking),
    /// Takes back the last move.
    Undo,
    /// Makes again the last move that was taken back.
    Redo,
    /// Spends a hint. Asking again is free until the grid changes.
    Hint,
    /// Spends a hint that lasts. Asking again is free until a right digit is written.
    Guide,
    /// Spends a hint on the digit of one cell.
    Reveal(Cell),
    /// During set-up, replaces the whole grid.
    Load(Grid),
    /// Ends set-up, and starts the clock.
    Start {
        /// The one solution of the grid.
        solution: Grid,
        /// How hard the grid is.
        rating: Rating,
    },
    /// Before the clock has moved, brings in what was done elsewhere, as one move.
    Restore {
        /// The givens and the player's digits.
        entries: Grid,
        /// The notes of blanks.
        notes: Vec<(Cell, Digits)>,
        /// The candidates that were taken out of blanks.
        removed: Vec<(Cell, Digits)>,
    },
    /// Takes up a game that has been lost, which is [relaxed](super::Leniency::Relaxed) from then on.
    GoOn,
}

/// Something that happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A digit was written during set-up.
    Set(Cell),
    /// The right digit was written.
    Right(Cell, Digit),
    /// A wrong digit was written.
    Wrong(Cell),
    /// A digit was written, and the game does not say whether it is right.
    Written(Cell, Digit),
    /// A colour or a link was put on or taken off.
    Painted(Cell),
    /// That wrong digit had not been tried there before, so it counts.
    Mistake,
    /// A digit or notes were removed.
    Erased(Cell),
    /// One note was added or removed.
    Noted(Cell, Digit),
    /// Many cells changed at once: their notes, or their digits during set-up.
    Rewritten,
    /// A move that began in this cell was taken back.
    Undone(Cell),
    /// A move that began in this cell was made again.
    Redone(Cell),
    /// A hint was asked for.
    Hinted,
    /// The digit in this cell finished a unit.
    UnitFinished(Unit, Cell),
    /// All nine of a digit are in place.
    DigitFinished(Digit),
    /// A lost game was taken up again.
    WentOn,
    /// Set-up is over.
    Started,
    /// The grid is solved.
    Won,
    /// The last mistake allowed was made.
    Lost,
}

/// Why an action is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The game has ended.
    #[error("the game is over")]
    Over,
    /// The cell is part of the puzzle.
    #[error("that digit is given, and cannot change")]
    Given,
    /// The action needs a blank.
    #[error("that cell already has a digit")]
    Filled,
    /// The grid would stay as it is.
    #[error("that changes nothing")]
    NoChange,
    /// No move has been made.
    #[error("there is nothing to undo")]
    NothingToUndo,
    /// No move has been taken back.
    #[error("there is nothing to redo")]
    NothingToRedo,
    /// All three are spent.
    #[error("there are no hints left")]
    NoHints,
    /// The action belongs to play.
    #[error("the puzzle has not been started")]
    NotStarted,
    /// The action belongs to set-up.
    #[error("the puzzle has already been started")]
    Started,
    /// [`Action::Start`] named a grid that does not solve the puzzle.
    #[error("that is not the solution")]
    NotTheSolution,
    /// [`Action::Start`] found no blank.
    #[error("the puzzle is already solved")]
    AlreadySolved,
    /// The grid has 64 links.
    #[error("there is no room for another link")]
    TooManyLinks,
}
