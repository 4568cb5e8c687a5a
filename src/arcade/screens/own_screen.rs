//! The console's frame round a game's [`OwnScreen`].

use serde_json::Value;

use super::{
    shared::{BACK_HINT, draw_credit_line, is_back},
    starting::start_or_ask,
};
use crate::{
    arcade::{
        game_list::GameRef,
        navigation::{Edit, Layer, Reply, Screen},
        tunes::Programme,
        world::World,
    },
    games::{Info, OwnScreen, Visit, Wish},
    input::Signal,
    raster::Canvas,
    synth::Intensity,
    ui::{Feedback, Hint},
};

pub struct Hosted {
    game: GameRef,
    screen: Box<dyn OwnScreen>,
    /// The memory that a menu's screen shows. An epilogue has none.
    memory: Option<Value>,
}

impl Hosted {
    /// Opens the screen that `game`'s menu leads to, if it has one.
    pub fn from_menu(game: GameRef, world: &World) -> Reply {
        Self::visit(game, None, world).map_or(Reply::Nothing, Reply::open)
    }

    /// Opens what the round that is over shows before its result, if anything.
    pub fn epilogue(world: &World) -> Reply {
        let hosted = world
            .round()
            .and_then(|round| Some(Self { game: round.game, screen: round.session.epilogue()?, memory: None }));
        hosted.map_or(Reply::Nothing, Reply::open)
    }

    fn visit(game: GameRef, before: Option<&Value>, world: &World) -> Option<Self> {
        let memory = &world.data.progress(game.info()).memory;
        let screen = game.menu_screen(Visit { memory, before, settings: world.settings() })?;
        Some(Self { game, screen, memory: Some(memory.clone()) })
    }
}

impl Screen for Hosted {
    fn name(&self) -> &'static str {
        self.screen.name()
    }

    fn layer(&self) -> Layer {
        Layer::Full
    }

    fn has_blinds(&self) -> bool {
        true
    }

    fn game(&self, _: &World) -> Option<&'static Info> {
        Some(self.game.info())
    }

    fn programme(&self, _: &World) -> Option<Programme> {
        let own = self.screen.album().map(|album| Programme::Album(album, Intensity::default()));
        Some(own.unwrap_or(Programme::at_rest(self.game.info())))
    }

    fn handle(&mut self, signal: &Signal, world: &World, feedback: &mut Feedback) -> Reply {
        if !self.screen.has_popup() && is_back(signal, feedback) {
            return Reply::Close;
        }
        match self.screen.handle(signal, feedback) {
            None => Reply::Nothing,
            Some(Wish::Close) => Reply::Close,
            Some(Wish::Choose(option, value)) => Reply::Edit(Edit::StartOption(self.game, option, value)),
            Some(Wish::Play(mode)) => {
                Reply::Edit(Edit::ModeChosen(self.game.info(), mode)).then(start_or_ask(world, self.game, mode))
            }
        }
    }

    fn tick(&mut self, _: &World, feedback: &mut Feedback) -> Reply {
        self.screen.tick(feedback);
        Reply::Nothing
    }

    fn hidden(&mut self) {
        self.screen.hidden();
    }

    fn is_still(&self, _: &World) -> bool {
        self.screen.is_still()
    }

    fn uncovered(&mut self, world: &World) -> Reply {
        let stale = self.memory.as_ref().filter(|&shown| *shown != world.data.progress(self.game.info()).memory);
        if let Some(fresh) = stale.and_then(|before| Self::visit(self.game, Some(before), world)) {
            *self = fresh;
        }
        Reply::Nothing
    }

    fn draw(&self, world: &World, canvas: &mut Canvas) {
        self.screen.draw(&world.spectator(), canvas);
    }

    fn draw_in_bar(&self, world: &World, canvas: &mut Canvas) {
        draw_credit_line(world, canvas);
    }

    fn hints(&self, _: &World) -> Vec<Hint> {
        self.screen.hints().into_iter().chain([BACK_HINT]).collect()
    }
}
