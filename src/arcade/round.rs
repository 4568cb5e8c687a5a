//! One game being played, and its two stored forms: a save and a replay.

use std::path::PathBuf;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::{Value, value::RawValue};

use super::{
    catalogue::{self, GameRef},
    crash,
};
use crate::{
    games::{Mode, Session, Tape},
    rules::Outcome,
    store::Document,
};

/// What tells a round from all others.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket {
    pub id: u64,
    pub game: String,
    pub mode: String,
    /// None for a puzzle of the player's own.
    pub seed: Option<u64>,
    /// The day whose daily this is.
    pub day: Option<Date>,
    /// False for a second try at a daily.
    pub ranked: bool,
}

impl Ticket {
    pub fn look_up(&self) -> Result<(GameRef, &'static Mode), String> {
        catalogue::look_up(&self.game, Some(&self.mode))
    }

    /// Each day's daily has a save of its own, so that one never blocks the next.
    pub fn save_name(game: &str, mode: &str, day: Option<Date>) -> PathBuf {
        let day = day.map(|day| format!("-{day}")).unwrap_or_default();
        PathBuf::from("saves").join(format!("{game}-{mode}{day}.json"))
    }

    pub fn slot(&self) -> PathBuf {
        Self::save_name(&self.game, &self.mode, self.day)
    }
}

pub struct Round {
    pub ticket: Ticket,
    pub game: GameRef,
    pub session: Box<dyn Session>,
    /// The top of the table when it began.
    pub best: Option<u64>,
    /// The credits that a crash would refund.
    pub paid: u32,
    /// The tick on which it began, until it has gone into the books.
    pub began: Option<u64>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Save {
    pub ticket: Ticket,
    /// Higher is later, among all saves.
    pub order: u64,
    pub state: Box<RawValue>,
    /// The replay so far.
    pub tape: Option<Tape>,
}

impl Document for Save {
    const FORMAT: &'static str = "pentacade-save";
}

impl Save {
    pub fn open(&self, memory: &Value) -> Result<Box<dyn Session>, String> {
        let (game, mode) = self.ticket.look_up()?;
        crash::guard(|| game.restore(mode, &self.state, self.tape.as_ref(), memory))?
            .map_err(|invalid| invalid.to_string())
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Replay {
    pub ticket: Ticket,
    pub date: Date,
    /// None in the replay of a crash.
    pub outcome: Option<Outcome>,
    pub tape: Tape,
}

impl Document for Replay {
    const FORMAT: &'static str = "pentacade-replay";
    const BACKED_UP: bool = false;
}

impl Replay {
    /// Plays it through by the rules, and gives the game as it ended.
    pub fn play_out(&self) -> Result<Box<dyn Session>, String> {
        let (game, mode) = self.ticket.look_up()?;
        crash::guard(|| game.load(mode, &self.tape))?.map_err(|invalid| invalid.to_string())
    }
}
