//! The dailies that are on the board.

use std::path::PathBuf;

use jiff::civil::Date;

use crate::{
    arcade::{
        data::{RoundHeader, Stamp},
        game_list::GameRef,
        world::World,
    },
    games::{Info, Mode, Role},
    raster::Sheet,
    rules::Outcome,
};

/// One game's daily, on no day in particular.
#[derive(Clone, Copy)]
pub struct Listing {
    pub game: GameRef,
    pub mode: &'static Mode,
    pub stamps: &'static Sheet,
}

impl Listing {
    /// Those of the games on offer, in the order of their cabinets.
    pub fn all(world: &World) -> Vec<Self> {
        let listing =
            |game: GameRef| Some(Self { game, mode: game.info().mode_with(Role::Daily)?, stamps: game.info().stamps? });
        world.offered_games().into_iter().filter_map(listing).collect()
    }

    pub fn info(self) -> &'static Info {
        self.game.info()
    }

    pub fn slot(self, date: Date) -> PathBuf {
        RoundHeader::save_name(self.info().id, self.mode.id, Some(date))
    }

    /// The player's stamp for a day. It reads no file.
    pub fn stamp(self, date: Date, world: &World) -> Stamp {
        let is_saved = world.data.saves.has(&self.slot(date));
        world.data.records(self.info()).stamp(self.mode, world.data.person(), date, is_saved)
    }

    /// A result's points or its time, if it has either to show.
    pub fn figure(self, outcome: Option<Outcome>) -> Option<String> {
        Some(self.mode.ranking.show(self.mode.ranking.measure(&outcome?)?))
    }
}

/// A day's stamps, and no more: what the easel and the calendar show of it.
pub struct StampRow(pub Vec<(Listing, Stamp)>);

impl StampRow {
    pub fn of(listings: &[Listing], date: Date, world: &World) -> Self {
        Self(listings.iter().map(|&listing| (listing, listing.stamp(date, world))).collect())
    }

    pub fn stamped(&self) -> usize {
        self.0.iter().filter(|(_, stamp)| stamp.counts()).count()
    }

    pub fn is_complete(&self) -> bool {
        !self.0.is_empty() && self.stamped() == self.0.len()
    }
}
