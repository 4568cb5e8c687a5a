//! The two stored forms of a round: a save and a replay.

use std::{collections::BTreeMap, path::PathBuf};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::{Value, value::RawValue};

use super::{player::Person, series::Series};
use crate::{
    arcade::{
        game_list::{self, GameRef},
        panics::catch_panic,
    },
    games::{Headway, Mode, Recording, Session, review::Review},
    rules::{Outcome, Strength},
    store::{Document, Migration, Preface},
    text::review as text,
};

/// Of saves and replays. Version 2 changes nothing that was stored, but has actions and terms that the first release
/// would take for damage or overlook.
pub(super) const ROUND_MIGRATIONS: &[Migration] = &[|_| {}];

/// What tells a round from all others.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundHeader {
    pub id: u64,
    pub game: String,
    pub mode: String,
    /// None for a puzzle of the player's own.
    pub seed: Option<u64>,
    /// The day whose daily this is.
    pub day: Option<Date>,
    /// False for practice: a deal that the player chose or has seen.
    pub ranked: bool,
    /// Whose round it was. Only a kept replay says, and one from before there were players does not.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub host: Option<Person>,
    /// Who sits where in a match. Empty in a solo round.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub seats: Vec<Person>,
    /// Those of the `seats` that are bots', for a list that reads no recordings.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub bots: BTreeMap<usize, Strength>,
    /// Who won a match of three or four, since an outcome speaks only for the first seat.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub winner: Option<usize>,
    /// It was [a purist's game](crate::games::Summary::is_purist). Only a kept replay says.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub purist: bool,
    /// The seat that quit or restarted a match, which loses it if it is never taken up again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub left_by: Option<usize>,
    /// The tally of the matches that led up to a rematch.
    #[serde(default, skip_serializing_if = "Series::is_new")]
    pub series: Series,
}

impl RoundHeader {
    pub fn look_up(&self) -> Result<(GameRef, &'static Mode), String> {
        game_list::look_up(&self.game, Some(&self.mode))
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

/// An unfinished round.
#[derive(Clone, Debug)]
pub struct Save {
    pub header: RoundHeader,
    /// Higher is later, among all saves.
    pub order: u64,
    pub state: Box<RawValue>,
    /// The replay so far.
    pub recording: Option<Recording>,
}

impl Save {
    pub fn open(&self, memory: &Value) -> Result<Box<dyn Session>, String> {
        let (game, mode) = self.header.look_up()?;
        catch_panic(|| game.restore(mode, &self.state, self.recording.as_ref(), memory))?
            .map_err(|invalid| invalid.to_string())
    }

    /// It leaves the recording unread, which may be long.
    pub fn headway(&self) -> Option<Headway> {
        let (game, mode) = self.header.look_up().ok()?;
        catch_panic(|| game.restore(mode, &self.state, None, &Value::Null).ok()?.headway()).ok()?
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Replay {
    #[serde(rename = "ticket")]
    pub header: RoundHeader,
    pub date: Date,
    /// None in the replay of a crash, or of a round that was given up.
    pub outcome: Option<Outcome>,
    #[serde(rename = "tape")]
    pub recording: Recording,
}

impl Document for Replay {
    const FORMAT: &'static str = "pentacade-replay";
    const MIGRATIONS: &[Migration] = ROUND_MIGRATIONS;
    const BACKED_UP: bool = false;
}

/// All of a replay but its recording.
#[derive(Deserialize)]
pub struct Label {
    #[serde(rename = "ticket")]
    pub header: RoundHeader,
    pub date: Date,
    pub outcome: Option<Outcome>,
}

impl From<Replay> for Label {
    fn from(Replay { header, date, outcome, .. }: Replay) -> Self {
        Self { header, date, outcome }
    }
}

impl Preface for Label {
    type Whole = Replay;
    const BULK: &'static str = "tape";
}

impl Replay {
    /// Begins a review of one seat's moves.
    pub fn review(&self, seat: usize) -> Result<Box<dyn Review>, String> {
        let (game, mode) = self.header.look_up()?;
        catch_panic(|| game.review(mode, &self.recording, seat))?
            .ok_or(text::NO_REVIEW)?
            .map_err(|invalid| invalid.to_string())
    }

    /// Plays it through by the rules, and gives the game as it ended.
    pub fn play_out(&self) -> Result<Box<dyn Session>, String> {
        let (game, mode) = self.header.look_up()?;
        catch_panic(|| game.load(mode, &self.recording))?.map_err(|invalid| invalid.to_string())
    }
}
