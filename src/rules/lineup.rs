//! Who plays a match: people and bots, and the help that each is given.

use std::{ops::Deref, str::FromStr};

use serde::{Deserialize, Serialize};

use super::shades::Vision;

const MOST_ENTRANTS: usize = 4;

/// How well a bot plays, from the weakest up. Each game has a table of what that means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Strength {
    Rookie,
    Casual,
    Skilled,
    Expert,
    Master,
}

impl Strength {
    pub const ALL: [Self; 5] = [Self::Rookie, Self::Casual, Self::Skilled, Self::Expert, Self::Master];

    /// Its name on the command line and on disk.
    pub const fn id(self) -> &'static str {
        ["rookie", "casual", "skilled", "expert", "master"][self as usize]
    }
}

/// How much help a seat is given. Each mode says what that help is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Handicap(u8);

impl Handicap {
    pub const NONE: Self = Self(0);
    pub const ALL: [Self; 4] = [Self::NONE, Self(1), Self(2), Self(3)];

    /// Whether nobody has one, so that a state can leave them out and be stored as it always was.
    pub fn are_none(handicaps: &[Self; 2]) -> bool {
        *handicaps == [Self::NONE; 2]
    }

    /// From 0, which is no help, to 3.
    pub const fn level(self) -> usize {
        self.0 as usize
    }
}

impl TryFrom<u8> for Handicap {
    type Error = BadLineup;

    fn try_from(level: u8) -> Result<Self, BadLineup> {
        Self::ALL.get(usize::from(level)).copied().ok_or_else(|| BadLineup::Handicap(level.to_string()))
    }
}

/// Whoever has one seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    /// None for a person.
    pub bot: Option<Strength>,
    pub handicap: Handicap,
    /// The eye that a deal of colours must be fair to.
    pub vision: Vision,
}

impl Entrant {
    pub const PERSON: Self = Self { bot: None, handicap: Handicap::NONE, vision: Vision::Typical };

    pub const fn bot(strength: Strength) -> Self {
        Self { bot: Some(strength), ..Self::PERSON }
    }
}

/// `person` or a strength, and then perhaps a handicap: `expert+2`.
impl FromStr for Entrant {
    type Err = BadLineup;

    fn from_str(text: &str) -> Result<Self, BadLineup> {
        let (who, level) = text.split_once('+').unwrap_or((text, "0"));
        let bot = Strength::ALL.into_iter().find(|strength| strength.id() == who);
        if bot.is_none() && who != "person" {
            return Err(BadLineup::Entrant(who.into()));
        }
        let handicap = level.parse::<u8>().map_err(|_| BadLineup::Handicap(level.into()))?.try_into()?;
        Ok(Self { bot, handicap, ..Self::PERSON })
    }
}

/// One to four entrants, by seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Entrant>", into = "Vec<Entrant>")]
pub struct Lineup {
    /// Those past `count` are all [`Entrant::PERSON`], so that equal line-ups compare as equal.
    entrants: [Entrant; MOST_ENTRANTS],
    count: usize,
}

impl Lineup {
    pub const SOLO: Self = Self::people(1);

    pub const fn people(count: usize) -> Self {
        assert!(count >= 1 && count <= MOST_ENTRANTS, "a line-up has one to four seats");
        Self { entrants: [Entrant::PERSON; MOST_ENTRANTS], count }
    }

    /// There must be one to four. A list from outside goes through `try_from`.
    pub fn of(entrants: &[Entrant]) -> Self {
        let mut lineup = Self::people(entrants.len());
        lineup.entrants[..entrants.len()].copy_from_slice(entrants);
        lineup
    }

    pub fn count_people(&self) -> usize {
        self.iter().filter(|entrant| entrant.bot.is_none()).count()
    }
}

impl Default for Lineup {
    fn default() -> Self {
        Self::SOLO
    }
}

impl Deref for Lineup {
    type Target = [Entrant];

    fn deref(&self) -> &[Entrant] {
        &self.entrants[..self.count]
    }
}

impl TryFrom<Vec<Entrant>> for Lineup {
    type Error = BadLineup;

    fn try_from(entrants: Vec<Entrant>) -> Result<Self, BadLineup> {
        let fits = (1..=MOST_ENTRANTS).contains(&entrants.len());
        fits.then(|| Self::of(&entrants)).ok_or(BadLineup::Count(entrants.len()))
    }
}

impl From<Lineup> for Vec<Entrant> {
    fn from(lineup: Lineup) -> Self {
        lineup.to_vec()
    }
}

/// Its entrants, between commas: `person+2,expert`.
impl FromStr for Lineup {
    type Err = BadLineup;

    fn from_str(text: &str) -> Result<Self, BadLineup> {
        text.split(',').map(str::parse).collect::<Result<Vec<Entrant>, _>>()?.try_into()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadLineup {
    #[error("a line-up has 1 to {MOST_ENTRANTS} seats, not {0}")]
    Count(usize),
    #[error("`{0}` cannot have a seat; choose from person, {choices}", choices = Strength::ALL.map(Strength::id).join(", "))]
    Entrant(String),
    #[error("`{0}` is not a handicap from 0 to 3")]
    Handicap(String),
}
