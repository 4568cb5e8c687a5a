//! How the others did at a daily. A stamp and a figure give nothing of its deal away.

use std::cmp::Reverse;

use jiff::civil::Date;

use super::listing::Listing;
use crate::{
    arcade::{
        data::{Person, Player, Span, Stamp},
        world::World,
    },
    games::{Info, Mode},
    rules::Outcome,
    ui::portrait::Portrait,
};

pub enum Who {
    Player {
        name: String,
        portrait: Portrait,
    },
    /// A cabinet knows its guests only by their initials.
    Guest(String),
}

pub struct Rival {
    pub who: Who,
    pub stamp: Stamp,
    pub outcome: Option<Outcome>,
}

/// Those who finished its ranked try, best first.
pub fn of(listing: Listing, day: Date, world: &World) -> Vec<Rival> {
    let (game, mode) = (listing.info(), listing.mode);
    if world.data.person() == Person::Guest {
        in_top_ten(game, mode, day, world)
    } else {
        at_home(game, mode, day, world)
    }
}

/// The others of the household who have any stamps for a day, with how many, most first.
pub fn stamp_counts<'a>(listings: &[Listing], day: Date, world: &'a World) -> Vec<(&'a Player, usize)> {
    let count = |player: &Player| {
        let progress = |listing: &Listing| world.data.records(listing.info()).progress(Person::Player(player.id));
        listings.iter().filter(|listing| progress(listing).daily.days_finished.contains(&day)).count()
    };
    let mut counts: Vec<_> =
        others(world).map(|player| (player, count(player))).filter(|&(_, count)| count > 0).collect();
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts
}

fn others(world: &World) -> impl Iterator<Item = &Player> {
    world.data.players().iter().filter(|player| Some(player.id) != world.data.person().id())
}

fn at_home(game: &Info, mode: &Mode, day: Date, world: &World) -> Vec<Rival> {
    let (records, mut rivals) = (world.data.records(game), Vec::<Rival>::new());
    for player in others(world) {
        let person = Person::Player(player.id);
        let (stamp, outcome) = (records.stamp(mode, person, day, false), records.daily_outcome(mode, person, day));
        if stamp.counts() {
            let ranked = outcome.filter(|outcome| mode.ranking.measure(outcome).is_some());
            let is_beaten = |other: &Rival| {
                ranked.is_some_and(|own| other.outcome.is_none_or(|theirs| mode.ranking.beats(&own, &theirs)))
            };
            let place = rivals.iter().position(is_beaten).unwrap_or(rivals.len());
            let who = Who::Player { name: player.name().into(), portrait: player.portrait() };
            rivals.insert(place, Rival { who, stamp, outcome });
        }
    }
    rivals
}

fn in_top_ten(game: &Info, mode: &Mode, day: Date, world: &World) -> Vec<Rival> {
    let table = world.data.records(game).table_of(mode, Span::Today, day).into_iter();
    let rivals = table.filter(|entry| !entry.practice).map(|entry| Rival {
        who: Who::Guest(entry.public_initials().into()),
        stamp: Stamp::of_finished(Some(entry.outcome)),
        outcome: Some(entry.outcome),
    });
    rivals.collect()
}
