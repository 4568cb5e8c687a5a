//! One seat's go at one event.

use serde::{Deserialize, Serialize};

use super::action::Refusal;
use crate::{
    arcade::pentathlon::programme::{Happening, Listed, Listing, Move, Position, call_with},
    games::{EventCard, Game, Penalty},
    rules::Invalid,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Heat {
    ticks: u32,
    pub position: Position,
}

impl Heat {
    pub fn new(position: Position) -> Self {
        Self { ticks: 0, position }
    }

    pub fn card(&self) -> &'static EventCard {
        call_with!(&self.position, card())
    }

    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    pub fn ticks_left(&self) -> u32 {
        self.card().limit.saturating_sub(self.ticks)
    }

    pub fn is_over(&self) -> bool {
        self.ticks_left() == 0 || call_with!(&self.position, has_ended())
    }

    /// As if it ended now.
    pub fn mark(&self) -> i64 {
        self.penalties().into_iter().map(Penalty::amount).fold(self.result(), i64::saturating_add)
    }

    /// Its mark before the penalties.
    pub fn result(&self) -> i64 {
        call_with!(&self.position, result(self.ticks))
    }

    /// Those that it has incurred.
    pub fn penalties(&self) -> Vec<Penalty> {
        call_with!(&self.position, penalties(self.ticks))
    }

    /// What the event's table gives for its mark.
    pub fn points(&self) -> u32 {
        self.card().table.points(self.mark())
    }

    pub fn remark(&self) -> String {
        call_with!(&self.position, remark())
    }

    pub(super) fn apply(&mut self, step: &Move) -> Result<Vec<Happening>, Refusal> {
        call_with!(&mut self.position, apply(step))
    }

    pub(super) fn tick(&mut self) -> Vec<Happening> {
        self.ticks += 1;
        call_with!(&mut self.position, tick())
    }

    pub(super) fn validate(&self, event: &Listing) -> Result<(), Invalid> {
        Invalid::unless(self.ticks <= event.card.limit, "a heat goes on after its time is up")?;
        call_with!(&self.position, validate(event))
    }
}

fn card<R: Listed>(_: &R) -> &'static EventCard {
    &R::EVENT.card
}

fn has_ended<R: Listed>(rules: &R) -> bool {
    rules.outcome().is_some()
}

fn result<R: Listed>(rules: &R, ticks: u32) -> i64 {
    (R::EVENT.result)(rules, ticks)
}

fn penalties<R: Listed>(rules: &R, ticks: u32) -> Vec<Penalty> {
    (R::EVENT.penalties)(rules, ticks).into_iter().filter(|penalty| penalty.count > 0).collect()
}

fn remark<R: Listed>(rules: &R) -> String {
    (R::EVENT.remark)(rules)
}

fn apply<R: Listed>(rules: &mut R, step: &Move) -> Result<Vec<Happening>, Refusal> {
    let action = R::in_move(step).ok_or(Refusal::OtherEvent)?;
    let events = rules.apply(action).map_err(|refusal| Refusal::ByGame(R::into_objection(refusal)))?;
    Ok(events.into_iter().map(R::into_happening).collect())
}

fn tick<R: Listed>(rules: &mut R) -> Vec<Happening> {
    rules.tick().into_iter().map(R::into_happening).collect()
}

fn validate<R: Listed>(rules: &R, event: &Listing) -> Result<(), Invalid> {
    Invalid::unless(R::Game::INFO.id == event.game.id, "its events are out of order")?;
    rules.validate()
}
