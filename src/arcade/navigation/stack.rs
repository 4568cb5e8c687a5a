//! The stack of screens, and the way from one to the next.

use super::screen::{Landmark, Layer, Screen};
use crate::{
    arcade::{cabinet::Presence, tunes::Programme, world::World},
    games::Info,
    raster::{Canvas, SCREEN, ease},
    ui::{STAGE, theme},
};

/// Ticks in which a dialog rises, or a menu opens. It takes input from the first.
const ENTRANCE: u32 = 7;

/// The lobby at the bottom, and what has been opened over it.
pub struct Stack {
    lobby: Box<dyn Screen>,
    opened: Vec<Box<dyn Screen>>,
    /// Ticks since the top screen came to the top.
    age: u32,
    /// The place in `opened` of the full screen on show, and the ticks since it came.
    scenery: (Option<usize>, u32),
}

impl Stack {
    pub fn new(lobby: Box<dyn Screen>) -> Self {
        Self { scenery: (None, ENTRANCE), lobby, opened: Vec::new(), age: 0 }
    }

    pub fn top(&self) -> &dyn Screen {
        self.opened.last().unwrap_or(&self.lobby).as_ref()
    }

    pub fn top_mut(&mut self) -> &mut dyn Screen {
        self.opened.last_mut().unwrap_or(&mut self.lobby).as_mut()
    }

    pub fn is_at_lobby(&self) -> bool {
        self.opened.is_empty()
    }

    pub fn has(&self, landmark: Landmark) -> bool {
        self.opened.iter().any(|screen| screen.landmark() == Some(landmark))
    }

    /// Whether it is on top.
    pub fn is_at(&self, landmark: Landmark) -> bool {
        self.top().landmark() == Some(landmark)
    }

    /// The highest screen that covers the stage.
    fn scenery(&self) -> &dyn Screen {
        self.scenery_place().map_or(&self.lobby, |place| &self.opened[place]).as_ref()
    }

    fn scenery_place(&self) -> Option<usize> {
        self.opened.iter().rposition(|screen| screen.layer() != Layer::Dialog)
    }

    /// The game that is on show.
    pub fn game(&self, world: &World) -> Option<&'static Info> {
        self.scenery().game(world)
    }

    /// The music of the highest screen that asks for any.
    pub fn programme(&self, world: &World) -> Option<Programme> {
        self.opened.iter().rev().find_map(|screen| screen.programme(world))
    }

    pub fn open(&mut self, screen: Box<dyn Screen>) {
        if screen.layer() != Layer::Dialog {
            self.opened.iter_mut().chain([&mut self.lobby]).for_each(|beneath| beneath.hidden());
        }
        self.opened.push(screen);
        self.age = 0;
    }

    pub fn close(&mut self) {
        self.keep(self.opened.len().saturating_sub(1));
    }

    /// Closes the screen of the round being played, and all above it.
    pub fn close_round(&mut self) {
        self.keep(self.opened.iter().position(|screen| screen.belongs_to_round()).unwrap_or(self.opened.len()));
    }

    /// Closes all above that screen, and says whether there was anything.
    pub fn uncover_round(&mut self) -> bool {
        let place = self.opened.iter().position(|screen| screen.belongs_to_round());
        let covered = place.filter(|place| place + 1 < self.opened.len());
        covered.inspect(|place| self.keep(place + 1)).is_some()
    }

    /// Whether the round being played can be seen, even if a dialog is over it.
    pub fn shows_round(&self) -> bool {
        self.scenery().layer() == Layer::Round
    }

    pub fn close_all(&mut self) {
        self.keep(0);
    }

    fn keep(&mut self, screens: usize) {
        self.opened.truncate(screens);
        self.age = 0;
    }

    /// Who the screens are for: the highest that says, unless a game is under way beneath it.
    pub fn presence(&self, world: &World) -> Presence {
        let is_live = world.round().is_some_and(|round| !round.is_over());
        let otherwise = match self.opened.is_empty() {
            _ if is_live => Presence::Playing,
            true => Presence::Lobby,
            false => Presence::Menu,
        };
        self.opened.iter().rev().find_map(|screen| screen.presence()).unwrap_or(otherwise)
    }

    /// Moves on, and says whether an entrance is under way.
    pub fn tick(&mut self) -> bool {
        self.age = self.age.saturating_add(1);
        let place = self.scenery_place();
        self.scenery = (place, if place == self.scenery.0 { self.scenery.1.saturating_add(1) } else { 1 });
        self.age.min(self.scenery.1) <= ENTRANCE
    }

    pub fn draw(&self, world: &World, canvas: &mut Canvas) {
        let top = self.top();
        let mut stage = canvas.clipped(if top.layer() == Layer::Bare { SCREEN } else { STAGE });
        if top.layer() != Layer::Dialog {
            top.draw(world, &mut stage);
            if top.has_blinds() && !world.is_calm() {
                theme::blinds(&mut stage, STAGE, ease::progress(self.scenery.1, ENTRANCE));
            }
            return;
        }
        let rise =
            if world.is_calm() { 0 } else { ease::mix(10, 0, ease::ease_out(ease::progress(self.age, ENTRANCE))) };
        self.scenery().draw_covered(world, &mut stage.beneath(top.covers().offset(0, rise)));
        if stage.is_high_contrast() {
            stage.dim(STAGE)
        } else {
            stage.shade(STAGE)
        }
        top.draw(world, &mut stage.shifted(0, rise));
    }
}
