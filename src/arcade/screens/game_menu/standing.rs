//! How the player stands in one mode.

use super::cards::Choice;
use crate::{
    arcade::{data::Entry, world::World},
    games::{Info, Mode, Role},
};

pub struct Standing<'a> {
    /// Their best, as points or a time. On a cabinet it is the top of the table.
    pub best: Option<String>,
    /// The top of the table, if somebody else holds it.
    pub leader: Option<&'a Entry>,
    pub daily: Option<Daily>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
    pub today: Try,
    pub streak: u32,
}

/// How far the day's one ranked try has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Try {
    ToCome,
    Begun,
    Over,
}

impl Try {
    fn at(game: &Info, mode: &Mode, world: &World) -> Self {
        let tries = world.data.progress(game).tries(mode);
        match (tries.days_tried.contains(&world.today), tries.may_rank(world.today)) {
            (_, false) => Self::Over,
            (true, true) => Self::Begun,
            (false, true) => Self::ToCome,
        }
    }
}

impl<'a> Standing<'a> {
    pub fn in_mode_of(choice: Choice, game: &Info, world: &'a World) -> Self {
        let (mode, records, person) = (choice.settled(game, world), world.data.records(game), world.data.person());
        let best = records.best(mode, person).map(|best| mode.ranking.figure(best));
        let is_a_rivals = |top: &&Entry| !top.practice && (top.player.is_none() || top.player != person.id());
        let daily = matches!(choice, Choice::New(mode) | Choice::Finished(mode, _) if mode.role == Role::Daily)
            .then(|| Daily { today: Try::at(game, mode, world), streak: world.data.daily_streak(world.today).now });
        Self { best, leader: records.table(mode).first().filter(is_a_rivals), daily }
    }
}
