//! One lesson of a game's course, opened from a hint or a review. Whatever is beneath it waits, untouched.

use super::shared::{BACK_HINT, is_back};
use crate::{
    arcade::{
        cabinet::Presence,
        navigation::{Edit, Layer, Reply, Screen},
        world::World,
    },
    games::{Audience, Context, Driver, Info, Motion, Picture, Request, Session, Status},
    input::{Command, Inputs, Signal, menu},
    raster::Canvas,
    ui::{Feedback, Hint},
};

pub struct LessonScreen {
    /// It is no round: it has no save, record or replay. Only the player's marks are kept.
    session: Box<dyn Session>,
    /// This tick's, so far.
    inputs: Inputs,
}

impl LessonScreen {
    pub fn new(session: Box<dyn Session>) -> Self {
        Self { session, inputs: Inputs::default() }
    }

    fn status(&self, world: &World) -> Status {
        self.session.status(context(world))
    }
}

fn context(world: &World) -> Context<'_> {
    Context { audience: Audience::Player, ..world.spectator() }
}

impl Screen for LessonScreen {
    fn name(&self) -> &'static str {
        "lesson"
    }

    fn layer(&self) -> Layer {
        Layer::Full
    }

    fn has_blinds(&self) -> bool {
        true
    }

    fn presence(&self) -> Option<Presence> {
        Some(Presence::Playing)
    }

    fn game(&self, _: &World) -> Option<&'static Info> {
        Some(self.session.info())
    }

    fn commands(&self, world: &World) -> Vec<Command> {
        [&[menu::BACK, menu::PAUSE], self.status(world).commands].concat()
    }

    fn handle(&mut self, signal: &Signal, world: &World, feedback: &mut Feedback) -> Reply {
        if signal.pressed() == Some(menu::PAUSE) || (!self.status(world).has_popup && is_back(signal, feedback)) {
            return Reply::Close;
        }
        self.inputs[0].signals.push(signal.clone());
        Reply::Nothing
    }

    fn tick(&mut self, world: &World, feedback: &mut Feedback) -> Reply {
        let inputs = std::mem::take(&mut self.inputs);
        if self.session.tick(Driver::People(&inputs), context(world), feedback) != Some(Request::Remember) {
            return Reply::Nothing;
        }
        Reply::Edit(Edit::Memory(self.session.info(), world.data.person(), self.session.remembering(world.settings())))
    }

    fn is_still(&self, world: &World) -> bool {
        self.status(world).motion == Motion::Still
    }

    fn draw(&self, world: &World, canvas: &mut Canvas) {
        self.session.draw(Picture::Stage, context(world), canvas);
    }

    fn hints(&self, world: &World) -> Vec<Hint> {
        let way_out = (!self.status(world).has_popup).then_some(BACK_HINT);
        self.session.hints(context(world)).into_iter().chain(way_out).collect()
    }
}
