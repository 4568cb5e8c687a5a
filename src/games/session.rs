//! One game in progress, with its type erased for the console.

use serde_json::{Value, value::RawValue};

use super::{
    Context, Event, Game, Info, Mode, Play, Request, Role, Tape, View,
    cartridge::edit_memory,
    tape::{Recorder, to_json},
};
use crate::{
    input::{Command, Input, Source},
    raster::Canvas,
    rules::{Outcome, Rules},
    ui::{Feedback, Hint, Settings},
};

/// Where a tick's actions come from.
#[derive(Clone, Copy)]
pub enum Driver<'a> {
    People(&'a Input),
    Bot,
    Tape,
    /// Nowhere, and the game's clock stands still; only animations run.
    Nobody,
}

/// See [`Game`] for the methods of the same names.
pub trait Session {
    fn info(&self) -> &'static Info;
    fn mode(&self) -> &'static Mode;
    fn tick(&mut self, driver: Driver, context: Context, feedback: &mut Feedback) -> Option<Request>;
    fn resumed(&mut self, context: Context, feedback: &mut Feedback);

    fn draw(&self, context: Context, canvas: &mut Canvas);
    fn draw_miniature(&self, context: Context, canvas: &mut Canvas);
    fn draw_result(&self, context: Context, page: usize, canvas: &mut Canvas);
    fn hints(&self, context: Context) -> Vec<Hint>;
    fn commands(&self) -> &'static [Command];
    fn restart_command(&self, kiosk: bool) -> Option<&'static Command>;
    fn has_popup(&self) -> bool;
    fn joined(&self) -> Option<Vec<Source>>;
    fn is_busy(&self) -> bool;
    fn is_still(&self, context: Context) -> bool;

    fn score(&self) -> u64;
    fn outcome(&self) -> Option<Outcome>;
    fn verdict(&self) -> String;
    fn result_pages(&self) -> &'static [&'static str];
    fn again_label(&self) -> &'static str;
    fn retry(&self) -> Option<Box<dyn Session>>;
    fn share_text(&self, seed: u64, settings: &Settings) -> Option<String>;
    fn tally_group(&self) -> String;
    fn tally_bucket(&self) -> Option<u32>;
    fn note_start(&self, memory: &mut Value);
    fn note_finish(&self, memory: &mut Value, settings: &mut Settings);

    fn state(&self) -> Box<RawValue>;
    fn tape(&self) -> Option<Tape>;
    /// How many actions have been taken since it was dealt or restored.
    fn moves(&self) -> u64;
    /// The tick that playback has reached, and the last.
    fn position(&self) -> (u32, u32);
    fn seek(&mut self, tick: u32);
}

pub(super) struct Running<G: Game> {
    game: G,
    recorder: Recorder<G::Rules>,
    memory: G::Memory,
    mode: &'static Mode,
    /// Whether the last tick had an event.
    eventful: bool,
}

impl<G: Game> Running<G> {
    pub fn boxed(recorder: Recorder<G::Rules>, mode: &'static Mode, memory: G::Memory) -> Box<dyn Session> {
        Box::new(Self { game: G::new(recorder.rules()), recorder, memory, mode, eventful: true })
    }

    fn view<'a>(&'a self, context: Context<'a>) -> View<'a, G> {
        View { rules: self.recorder.rules(), memory: &self.memory, mode: self.mode, context }
    }

    /// Lets `act` take actions, and returns their events.
    fn play(
        &mut self,
        context: Context,
        feedback: &mut Feedback,
        act: impl FnOnce(&mut G, &mut Play<G>),
    ) -> (Vec<Event<G>>, Option<Request>) {
        let (mut events, mut request) = (Vec::new(), None);
        if self.outcome().is_none() {
            let recorder = &mut self.recorder;
            act(&mut self.game, &mut Play { context, feedback, recorder, events: &mut events, request: &mut request });
        }
        (events, request)
    }

    fn show(&mut self, events: &[Event<G>], context: Context, feedback: &mut Feedback) {
        let view = View { rules: self.recorder.rules(), memory: &self.memory, mode: self.mode, context };
        for event in events {
            self.game.cue(event, &view, feedback);
        }
        self.game.animate(&view, feedback);
        self.eventful = !events.is_empty();
    }
}

impl<G: Game> Session for Running<G> {
    fn info(&self) -> &'static Info {
        G::INFO
    }

    fn mode(&self) -> &'static Mode {
        self.mode
    }

    fn tick(&mut self, driver: Driver, context: Context, feedback: &mut Feedback) -> Option<Request> {
        let (mut events, request) = match driver {
            Driver::People(input) => self.play(context, feedback, |game, play| game.control(input, play)),
            Driver::Bot => self.play(context, feedback, G::autoplay),
            // The whole tape was played once when it was loaded, so it cannot fail now.
            Driver::Tape => (self.recorder.play_tick().unwrap_or_default(), None),
            Driver::Nobody => (Vec::new(), None),
        };
        if matches!(driver, Driver::People(_) | Driver::Bot) {
            events.extend(self.recorder.tick());
        }
        self.show(&events, context, feedback);
        request
    }

    fn resumed(&mut self, context: Context, feedback: &mut Feedback) {
        let (events, _) = self.play(context, feedback, G::resumed);
        self.show(&events, context, feedback);
    }

    fn draw(&self, context: Context, canvas: &mut Canvas) {
        self.game.draw(&self.view(context), canvas);
    }

    fn draw_miniature(&self, context: Context, canvas: &mut Canvas) {
        self.game.draw_miniature(&self.view(context), canvas);
    }

    fn draw_result(&self, context: Context, page: usize, canvas: &mut Canvas) {
        self.game.draw_result(&self.view(context), page, canvas);
    }

    fn hints(&self, context: Context) -> Vec<Hint> {
        self.game.hints(&self.view(context))
    }

    fn commands(&self) -> &'static [Command] {
        self.game.commands()
    }

    fn restart_command(&self, kiosk: bool) -> Option<&'static Command> {
        G::RESTART.filter(|_| self.mode.restarts_at_a_press(kiosk))
    }

    fn joined(&self) -> Option<Vec<Source>> {
        self.game.joined(self.recorder.rules())
    }

    fn has_popup(&self) -> bool {
        self.game.has_popup()
    }

    fn is_busy(&self) -> bool {
        self.game.is_busy()
    }

    fn is_still(&self, context: Context) -> bool {
        !self.eventful && self.game.is_still(&self.view(context))
    }

    fn score(&self) -> u64 {
        self.recorder.rules().score()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.recorder.rules().outcome()
    }

    fn verdict(&self) -> String {
        G::verdict(self.recorder.rules())
    }

    fn result_pages(&self) -> &'static [&'static str] {
        G::result_pages(self.recorder.rules())
    }

    fn again_label(&self) -> &'static str {
        match self.mode.role {
            Role::Tutorial => "Play",
            Role::Daily => "Practice",
            _ if G::retry(self.recorder.rules(), self.mode).is_some() => "Try again",
            _ => G::again_label(self.recorder.rules()),
        }
    }

    fn retry(&self) -> Option<Box<dyn Session>> {
        let start = G::retry(self.recorder.rules(), self.mode)?;
        Some(Self::boxed(Recorder::new(start), self.mode, self.memory.clone()))
    }

    fn share_text(&self, seed: u64, settings: &Settings) -> Option<String> {
        G::share_text(self.recorder.rules(), self.mode, seed, settings)
    }

    fn tally_group(&self) -> String {
        G::tally_group(self.recorder.rules(), self.mode)
    }

    fn tally_bucket(&self) -> Option<u32> {
        G::tally_bucket(self.recorder.rules())
    }

    fn note_start(&self, memory: &mut Value) {
        edit_memory::<G>(memory, |memory| G::note_start(self.recorder.rules(), self.mode, memory));
    }

    fn note_finish(&self, memory: &mut Value, settings: &mut Settings) {
        edit_memory::<G>(memory, |memory| G::note_finish(self.recorder.rules(), self.mode, memory, settings));
    }

    fn state(&self) -> Box<RawValue> {
        to_json(self.recorder.rules())
    }

    fn tape(&self) -> Option<Tape> {
        self.recorder.tape()
    }

    fn moves(&self) -> u64 {
        self.recorder.moves()
    }

    fn position(&self) -> (u32, u32) {
        self.recorder.position()
    }

    fn seek(&mut self, tick: u32) {
        self.recorder.seek(tick);
        self.game = G::new(self.recorder.rules());
    }
}
