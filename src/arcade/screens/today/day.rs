//! One day's dailies as the player stands in them. It is worked out when something changes, and not for each frame.

use jiff::civil::Date;
use serde::Serialize;

use super::{
    listing::Listing,
    rivals::{self, Rival},
};
use crate::{
    arcade::{
        data::{Person, Stamp},
        world::World,
    },
    games::Streak,
    rules::Outcome,
    text::{Message, today as text},
};

/// What a press on a daily does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Offer {
    Play,
    Continue,
    Result,
    Practice,
}

impl Offer {
    pub fn label(self) -> Message {
        match self {
            Self::Play => text::PLAY,
            Self::Continue => text::CONTINUE,
            Self::Result => text::SEE_RESULT,
            Self::Practice => text::PRACTICE,
        }
    }
}

pub struct Daily {
    pub listing: Listing,
    pub stamp: Stamp,
    /// Of the ranked try.
    pub outcome: Option<Outcome>,
    pub offer: Offer,
    /// Best first.
    pub rivals: Vec<Rival>,
}

pub struct Day {
    pub date: Date,
    pub person: Person,
    /// Those that make a full day.
    pub dailies: Vec<Daily>,
    pub extra: Option<Daily>,
    /// As it stands today. A cabinet's guest has none.
    pub streak: Option<Streak>,
}

impl Daily {
    fn of(listing: Listing, date: Date, world: &World) -> Self {
        let (info, data) = (listing.info(), &world.data);
        // Read before the stamp is asked for, so that a save which is of no use leaves none.
        let is_saved = data.saves.in_slot(&listing.slot(date)).is_some();
        let stamp = listing.stamp(date, world);
        let offer = match stamp {
            _ if stamp.counts() && data.saves.finished.on(info, listing.mode, date).is_some() => Offer::Result,
            _ if is_saved => Offer::Continue,
            Stamp::Untouched if date == world.today => Offer::Play,
            _ => Offer::Practice,
        };
        let outcome = data.records(info).daily_outcome(listing.mode, data.person(), date);
        Self { listing, stamp, outcome, offer, rivals: rivals::of(listing, date, world) }
    }

    pub fn is_to_play(&self) -> bool {
        matches!(self.stamp, Stamp::Untouched | Stamp::Begun)
    }

    pub fn figure(&self) -> Option<String> {
        self.listing.figure(self.outcome)
    }
}

impl Day {
    pub fn of(date: Date, world: &World) -> Self {
        Self {
            date,
            person: world.data.person(),
            dailies: Listing::all(world).into_iter().map(|listing| Daily::of(listing, date, world)).collect(),
            extra: Listing::extra(world).map(|listing| Daily::of(listing, date, world)),
            streak: streak(world),
        }
    }

    /// In the order of their places on the board, where the extra is last.
    pub fn tickets(&self) -> impl Iterator<Item = &Daily> {
        self.dailies.iter().chain(&self.extra)
    }

    pub fn stamped_extra(&self) -> Option<&Daily> {
        self.extra.as_ref().filter(|extra| extra.stamp.counts())
    }

    pub fn stamped(&self) -> usize {
        self.dailies.iter().filter(|daily| daily.stamp.counts()).count()
    }

    pub fn is_complete(&self) -> bool {
        self.stamped() == self.dailies.len()
    }

    /// The first that is still to play, from this place on and round again.
    pub fn next_to_play(&self, from: usize) -> Option<usize> {
        let count = self.dailies.len();
        (from..from + count).map(|place| place % count).find(|&place| self.dailies[place].is_to_play())
    }
}

pub fn streak(world: &World) -> Option<Streak> {
    world.data.keeps_saves().then(|| world.data.daily_streak(world.today))
}
