//! The dailies that are on the board.

use std::path::PathBuf;

use jiff::civil::Date;

use crate::{
    arcade::{
        data::{RoundHeader, Stamp},
        game_list::{GameRef, has_cabinet},
        world::World,
    },
    games::{Info, Mode, Role},
    rules::Outcome,
};

/// One game's daily, on no day in particular.
#[derive(Clone, Copy)]
pub struct Listing {
    pub game: GameRef,
    pub mode: &'static Mode,
}

impl Listing {
    /// Those of the games on offer, in the order of their cabinets. They make a full day.
    pub fn all(world: &World) -> Vec<Self> {
        world.offered_cabinets().into_iter().filter_map(|game| Self::of(game, world)).collect()
    }

    /// The Pentathlon's, if it is on offer. It keeps a streak going, but a day is full without it.
    pub fn extra(world: &World) -> Option<Self> {
        world.offered_games().into_iter().filter(|game| !has_cabinet(game)).find_map(|game| Self::of(game, world))
    }

    fn of(game: GameRef, world: &World) -> Option<Self> {
        let mode = game.info().mode_with(Role::Daily).filter(|mode| world.offers(game.info(), mode))?;
        Some(Self { game, mode })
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
#[derive(Default)]
pub struct StampRow {
    pub dailies: Vec<(Listing, Stamp)>,
    /// None until it has been touched.
    pub extra: Option<(Listing, Stamp)>,
}

impl StampRow {
    pub fn of(date: Date, world: &World) -> Self {
        let stamped = |listing: Listing| (listing, listing.stamp(date, world));
        Self {
            dailies: Listing::all(world).into_iter().map(stamped).collect(),
            extra: Listing::extra(world).map(stamped).filter(|&(_, stamp)| stamp != Stamp::Untouched),
        }
    }

    pub fn stamped(&self) -> usize {
        self.dailies.iter().filter(|(_, stamp)| stamp.counts()).count()
    }

    pub fn stamped_with_extra(&self) -> usize {
        self.stamped() + usize::from(self.extra.is_some_and(|(_, stamp)| stamp.counts()))
    }

    pub fn is_complete(&self) -> bool {
        !self.dailies.is_empty() && self.stamped() == self.dailies.len()
    }
}
