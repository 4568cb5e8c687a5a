//! The painting that a round is restoring.

use super::{memory::Collection, paintings::Work};
use crate::{
    games::{Audience, Play, Request, View, event},
    rules::{
        Rules,
        shades::{Event, Shades},
    },
};

/// A round as its screen sees it.
pub type Round<'a> = View<'a, Shades, Collection>;

pub struct Easel {
    /// When the screen was opened, which is when its copy of the collection was made.
    cleared_before: u32,
    was_over: bool,
    has_news: bool,
}

impl Easel {
    pub fn new(rules: &Shades) -> Self {
        Self { cleared_before: rules.stages_cleared() as u32, was_over: rules.outcome().is_some(), has_news: false }
    }

    /// The stages cleared in all games, with this one's.
    pub fn total(&self, view: &Round) -> u32 {
        let counted = match view.audience {
            Audience::Player | Audience::Paused if self.was_over => self.cleared_before,
            _ => view.memory.counted_of(view.rules).min(self.cleared_before),
        };
        view.memory.stages().saturating_add((view.rules.stages_cleared() as u32).saturating_sub(counted))
    }

    pub fn work(&self, view: &Round) -> Work {
        Work::on_easel(self.total(view), view.rules.stages_cleared())
    }

    /// Gives the painting that `event` has finished, if any. A heat of the Pentathlon restores nothing.
    pub fn notice(&mut self, event: &Event, view: &Round) -> Option<Work> {
        if !matches!(event, Event::Found { .. }) || event::is_heat(view.mode) {
            return None;
        }
        self.has_news = true;
        Work::finished_by(1, self.total(view))
    }

    /// Has each stage stored as it is cleared, so that giving a round up takes no colour away.
    pub fn store(&mut self, play: &mut Play<Shades>) {
        if std::mem::take(&mut self.has_news) {
            play.request(Request::Remember);
        }
    }
}
