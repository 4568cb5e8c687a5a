//! The changes that a screen may ask for, by the part of the console that makes them.

use std::{path::PathBuf, rc::Rc};

use jiff::civil::Date;

use crate::{
    arcade::{
        data::{BindingsChange, Identity, Person, PlayerId, RoundHeader},
        game_list::GameRef,
        seats::Seats,
    },
    games::{Info, MemoryChange, Mode, Session},
    input::{Inputs, Source, program::Order},
    settings::{Setting, Stored},
};

pub enum RoundRequest {
    /// Leave any round, and deal a new one if it can be paid for.
    Start(GameRef, &'static Mode),
    /// The same, for the daily of a given day.
    StartDaily(GameRef, &'static Mode, Date),
    /// Show the result of a day's finished daily again.
    Reopen(GameRef, &'static Mode, Date),
    /// Deal the present round's mode again at once, in a way that can be taken back.
    Restart,
    /// Start the present round's deal again, as practice.
    SameDeal,
    /// Take up the round that is over, as practice.
    GoOn,
    /// Go back to the run that `Restart` ended, paused.
    TakeBack,
    /// Leave any round, and start the player's own puzzle from this file.
    Import(Rc<[u8]>),
    /// Play on from a place in a review. Any other round has been left.
    Retake(GameRef, Box<dyn Session>),
    /// Open the lesson with this id, over any round.
    Lesson(GameRef, &'static str),
    /// Put a round that has been dealt in play. If a pad asked for it, this says which.
    Begin(GameRef, RoundHeader, Box<dyn Session>, Option<Source>),
    /// Open the save in this slot, paused.
    Resume(PathBuf),
    /// Give the round a tick of play, then save it or record its end as needed.
    Play(Box<Inputs>),
    /// Give it a tick of its own countdown, under the join screen.
    CountIn,
    /// Give its animations a tick.
    Animate,
    /// Save it and open the pause menu, unless it is over.
    Pause,
    /// The same, at a press in the game, which may cost that seat something.
    PauseBy(Source),
    /// Tell it that play goes on.
    Unpause,
    /// Put these in place of its seats.
    Seat(Seats),
    /// Until its pause menu is back on top, the settings shown are those of the seat that is pressing.
    LendSettings,
}

/// A change to the player's stored data.
pub enum Edit {
    Setting(&'static Setting, i32),
    /// The operator's choice, which every visitor starts with.
    Default(&'static Setting, Stored),
    /// A start option that the game's memory has a say in.
    StartOption(GameRef, &'static Setting, i32),
    Bindings(BindingsChange),
    /// The choice that a game's menu opens on next time.
    ModeChosen(&'static Info, &'static Mode),
    TutorialOffered(&'static Info),
    Memory(&'static Info, Person, MemoryChange),
    Initials {
        game: &'static Info,
        round: u64,
        initials: String,
    },
    RemoveScore {
        game: &'static Info,
        mode: &'static Mode,
        round: u64,
    },
    RemoveAllScores,
}

/// A refusal becomes a notice.
pub enum PlayerRequest {
    /// Any round is saved and left first.
    Choose(PlayerId),
    /// Make a player, and choose them.
    Add(Identity),
    Change(PlayerId, Identity),
    Remove(PlayerId),
}

/// What happens next to the credit that is being played.
#[derive(Clone, Copy)]
pub enum CreditRequest {
    /// Its round has been seen to its end.
    RoundOver,
    NextRound,
    /// Spend another on it, if there is one.
    Continue,
    End,
    /// Put its game aside for a match against this challenger.
    Accept(Source),
    Decline,
    /// Its match is over, with this winner.
    StayOn(Option<usize>),
}

/// A desktop ignores these.
pub enum CabinetRequest {
    TakeCoin,
    /// The operator meant to type this, so the keys that made it were no coins.
    AcceptTyped(String),
    /// The operator has picked a digit on the screen.
    NotePickedDigit,
    GiveServiceCredit,
    RemoveServiceCredit,
    /// The cash box has been emptied.
    Collect,
    LockPin,
    Export,
}

/// Something that only the platform can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlatformRequest {
    Quit,
    Copy(String),
    /// Send the clipboard's text back as an input event.
    Paste,
    /// For the outside program that plays in a bot's place.
    Program(Order),
}
