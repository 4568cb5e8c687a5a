//! Who plays whom, and with what.

use serde::{Deserialize, Serialize};

use super::{
    Board, Side, Wildcard,
    length::Length,
    levels::{self, DAILY_LEVEL, LEVELS, MASTER_LEVEL},
    position::Position,
    wildcards::{self, Edition, TAKEN},
};
use crate::rules::{Handicap, Invalid, Strength};

/// The points that each level of handicap starts with.
const HEAD_START: u32 = 5;

/// Who sits in the Moon's seat. The rules treat them all alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Opponent {
    Person,
    /// A bot in a duel's second seat.
    Bot(Strength),
    /// The Moon of a campaign level, from 1.
    Level(u8),
    /// The strongest Moon, outside the campaign.
    Master,
    /// The Moon of the daily board.
    Daily,
    /// The Moon of the tutorial, whose moves are written down.
    Tutor,
    /// The Moon of a level, in a single game on any board.
    Quick(u8),
    /// The Moon of a level, on one board of a voyage.
    Voyage(u8),
}

impl Opponent {
    pub fn is_duel(self) -> bool {
        matches!(self, Self::Person | Self::Bot(_))
    }

    /// The level that this Moon plays at. A duel's opponent and the tutor have none.
    pub fn level(self) -> Option<u8> {
        match self {
            Self::Level(level) | Self::Quick(level) | Self::Voyage(level) => Some(level),
            Self::Master => Some(MASTER_LEVEL),
            Self::Daily => Some(DAILY_LEVEL),
            Self::Person | Self::Bot(_) | Self::Tutor => None,
        }
    }
}

/// What is agreed before the deal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Terms {
    pub opponent: Opponent,
    pub opener: Side,
    /// All that the player has won, whether or not they are taken or spent.
    pub wildcards: Vec<Wildcard>,
    pub seed: u64,
    /// The length that was asked of a generated board.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub length: Option<Length>,
    #[serde(default, skip_serializing_if = "Handicap::are_none")]
    pub handicaps: [Handicap; 2],
    #[serde(default, skip_serializing_if = "Edition::is_first")]
    pub edition: Edition,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub moon_wildcards: Vec<Wildcard>,
}

impl Terms {
    /// The player opens, with no wildcards.
    pub fn against(opponent: Opponent, seed: u64) -> Self {
        Self {
            opponent,
            opener: Side::Player,
            wildcards: Vec::new(),
            seed,
            length: None,
            handicaps: [Handicap::NONE; 2],
            edition: Edition::First,
            moon_wildcards: Vec::new(),
        }
    }

    /// The player opens with `wildcards`, and the Moon has those of its level.
    pub fn with_wildcards(opponent: Opponent, seed: u64, wildcards: Vec<Wildcard>) -> Self {
        let moon_wildcards = opponent.level().map_or(Vec::new(), |level| levels::of(level).wildcards.to_vec());
        // With none on either side the editions are alike, and the state stays as the first release wrote it.
        let edition = if wildcards.is_empty() && moon_wildcards.is_empty() { Edition::First } else { Edition::Second };
        Self { wildcards, edition, moon_wildcards, ..Self::against(opponent, seed) }
    }

    /// Whether the player has more wildcards than can be taken.
    pub fn asks_for_a_choice(&self) -> bool {
        !self.edition.is_first() && self.wildcards.len() > TAKEN
    }

    pub(super) fn validate(&self) -> Result<(), Invalid> {
        let is_a_level = self.opponent.level().is_none_or(|level| (1..=LEVELS).contains(&level));
        Invalid::unless(is_a_level, "the level is not from 1 to 30")?;
        if self.edition.is_first() {
            let are_in_order = Wildcard::FIRST_EDITION.starts_with(&self.wildcards);
            Invalid::unless(are_in_order, "the wildcards are not in unlocking order")?;
            return Invalid::unless(self.moon_wildcards.is_empty(), "the Moon has no wildcards in the first edition");
        }
        Invalid::unless(self.moon_wildcards.len() <= TAKEN, "the Moon has over three wildcards")?;
        let are_distinct = wildcards::are_distinct(&self.wildcards) && wildcards::are_distinct(&self.moon_wildcards);
        Invalid::unless(are_distinct, "a side has the same wildcard twice")
    }

    /// The table before the first card.
    pub(super) fn opening(&self, board: &Board) -> Position {
        let points = self.handicaps.map(|handicap| HEAD_START * handicap.level() as u32);
        Position { points, ..Position::new(board, self.opener, self.edition) }
    }
}
