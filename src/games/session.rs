//! One round in progress, of any game.

use serde::Deserialize;
use serde_json::{Value, value::RawValue};

use super::{
    albums::Album,
    arcade_form::Earnings,
    context::{Context, Play, Request, View},
    dealing::Deal,
    game::{Game, PlayOf, ViewOf},
    headway::Headway,
    info::Info,
    medal::Feat,
    memory::{Afterthought, AnyMemory},
    mode::{Category, Mode, Pace, Role},
    own_screen::OwnScreen,
    recording::{AnyRules, Recorder, to_json},
    reports::{Motion, Status},
    result::Summary,
    stand_in::{Manner, StandIn},
    table::Recorded,
};
use crate::{
    input::Inputs,
    raster::{Canvas, Rect},
    rules::{Lineup, Rules},
    settings::Settings,
    synth::Intensity,
    text::Message,
    ui::{Feedback, Hint},
};

/// Where a tick's actions come from.
#[derive(Clone, Copy)]
pub enum Driver<'a> {
    People(&'a Inputs),
    Bot,
    /// A scripted player, in the first seat of a solo round.
    StandIn(Manner),
    Recording,
    /// From the game itself, as this seat pauses. Its clock stands still.
    PauseBy(usize),
    /// From the game itself, as play goes on after a pause. Its clock stands still.
    Resumption,
    /// Nowhere, and the game's clock stands still; only animations run.
    Nobody,
}

/// Which of a round's pictures to draw.
#[derive(Clone, Copy)]
pub enum Picture {
    Stage,
    Miniature,
    /// The one on the first page of its result.
    Result,
    /// One of its [`result_pages`](Session::result_pages).
    ResultPage(usize),
}

pub type MemoryChange = Box<dyn Fn(&mut Value) + Send>;

/// A [`Game`] and its rules state, with their types erased for the console.
pub trait Session {
    fn info(&self) -> &'static Info;
    fn mode(&self) -> &'static Mode;
    fn category(&self) -> Category;
    fn lineup(&self) -> Lineup;
    fn pace(&self) -> Pace {
        self.mode().pace.unwrap_or(self.info().pace)
    }
    fn rules(&self) -> &dyn AnyRules;
    /// The rules state as a save holds it: see [`UndoHistory`](super::UndoHistory).
    fn state_to_save(&self) -> Box<RawValue>;

    fn tick(&mut self, driver: Driver, context: Context, feedback: &mut Feedback) -> Option<Request>;
    /// The feats since it was last asked. Only ticks that [people](Driver::People) drive have any.
    fn take_feats(&mut self) -> Vec<Feat>;
    /// Jumps to a tick of a replay.
    fn seek(&mut self, tick: u32);
    /// Jumps to a move of a replay, counting from 1, and cues its end. 0 is the start, and past the last is the end.
    fn show_move(&mut self, number: usize, context: Context, feedback: &mut Feedback);
    /// Where the stage has room for each seat's inputs.
    fn input_places(&self) -> &'static [Rect];
    fn draw(&self, picture: Picture, context: Context, canvas: &mut Canvas);
    fn hints(&self, context: Context) -> Vec<Hint>;
    fn status(&self, context: Context) -> Status;
    fn album(&self) -> &'static Album;
    fn intensity(&self) -> Intensity;
    /// See [`Game::DANGER_WAVERS`]. It never does once the round is over.
    fn danger_wavers(&self) -> bool;
    fn headway(&self) -> Option<Headway>;

    fn summary(&self, seed: u64, settings: &Settings) -> Summary;
    /// The titles of the game's own pages of the result.
    fn result_pages(&self, context: Context) -> Vec<Message>;
    /// What this round, as it stands, does to the game's stored memory. Another running copy may have changed that.
    fn remembering(&self, settings: &Settings) -> MemoryChange;
    /// See [`Game::take_afterthought`].
    fn take_afterthought(&mut self) -> Option<MemoryChange>;
    /// Whether giving it up counts as a loss.
    fn is_under_way(&self) -> bool;
    fn score_of(&self, seat: usize) -> u64;
    /// See [`Game::standing_of`].
    fn standing_of(&self, seat: usize) -> (u64, u64);
    /// What it has earned for a cabinet's credit.
    fn earnings(&self) -> Earnings;
    fn prize(&self) -> Vec<String>;
    /// Whether it was taken over from a review. It is then practice, which is neither saved nor recorded.
    fn is_retake(&self) -> bool;
    /// A retake or the player's own puzzle from its start, if a new round would throw it away.
    fn retry(&self) -> Option<Box<dyn Session>>;
    /// See [`Game::epilogue`]. A retake has none.
    fn epilogue(&self) -> Option<Box<dyn OwnScreen>>;
    fn has_reprieve(&self) -> bool;
    /// The round with its [reprieve](Game::reprieve) taken.
    fn reprieved(&self) -> Option<Box<dyn Session>>;
}

/// A memory that cannot be read starts afresh.
pub(super) fn read_memory<G: Game>(stored: &Value) -> G::Memory {
    G::Memory::deserialize(stored).unwrap_or_default()
}

/// The same change, to the memory as it is stored.
pub(super) fn in_storage<G: Game>(change: Afterthought<G::Memory>) -> MemoryChange {
    Box::new(move |stored| {
        let mut memory = read_memory::<G>(stored);
        change(&mut memory);
        memory.write_to(stored);
    })
}

pub(super) fn lineup_of<G: Game>(rules: &G::Rules, mode: &Mode) -> Lineup {
    G::lineup(rules).unwrap_or(Lineup::people(mode.players as usize))
}

pub(super) struct Running<G: Game> {
    game: G,
    recorder: Recorder<G::Rules>,
    memory: G::Memory,
    mode: &'static Mode,
    last_tick_had_events: bool,
    feats: Vec<Feat>,
    /// Where a retake began.
    taken_over: Option<Recorder<G::Rules>>,
    stand_in: Option<StandIn<G::Rules>>,
}

type Events<G> = Vec<<<G as Game>::Rules as Rules>::Event>;

impl<G: Game> Running<G> {
    pub fn boxed(recorder: Recorder<G::Rules>, mode: &'static Mode, memory: G::Memory) -> Box<dyn Session> {
        Box::new(Self::new(recorder, mode, memory))
    }

    pub fn retake(from: Recorder<G::Rules>, mode: &'static Mode, memory: G::Memory) -> Box<dyn Session> {
        let running = Self::new(from.branch(), mode, memory);
        Box::new(Self { taken_over: Some(from), ..running })
    }

    fn new(recorder: Recorder<G::Rules>, mode: &'static Mode, memory: G::Memory) -> Self {
        let game = G::new(recorder.rules());
        Self {
            game,
            recorder,
            memory,
            mode,
            last_tick_had_events: true,
            feats: Vec::new(),
            taken_over: None,
            stand_in: None,
        }
    }

    fn view<'a>(&'a self, context: Context<'a>) -> ViewOf<'a, G> {
        View { rules: self.recorder.rules(), memory: &self.memory, mode: self.mode, context }
    }

    /// Lets `act` take actions, and returns their events.
    fn play(
        &mut self,
        context: Context,
        feedback: &mut Feedback,
        act: impl FnOnce(&mut G, &mut PlayOf<G>),
    ) -> (Events<G>, Option<Request>) {
        let (mut events, mut request) = (Vec::new(), None);
        if self.recorder.outcome().is_none() {
            let table = &mut Recorded { recorder: &mut self.recorder, events: &mut events };
            act(&mut self.game, &mut Play { context, feedback, table, request: &mut request });
        }
        (events, request)
    }

    /// The game's controls still run, with no input, since they move its own bots.
    fn stand_in(&mut self, manner: Manner, context: Context, feedback: &mut Feedback) -> (Events<G>, Option<Request>) {
        let is_its_turn = self.game.status(&self.view(context)).turn.is_none_or(|seat| seat == 0);
        let hire = || Some(StandIn::new(G::ARCADE?.stand_in?(manner.strength), feedback.rng.next_u64()));
        let mut stand_in = self.stand_in.take().or_else(hire);
        let played = self.play(context, feedback, |game, play| {
            game.control(&Inputs::default(), play);
            stand_in.iter_mut().filter(|_| is_its_turn).for_each(|stand_in| stand_in.tick(manner, play));
        });
        self.stand_in = stand_in;
        played
    }

    /// Cues `events`, and moves animations on by a tick.
    fn show(&mut self, events: &Events<G>, context: Context, feedback: &mut Feedback) {
        let view = View { rules: self.recorder.rules(), memory: &self.memory, mode: self.mode, context };
        for event in events {
            self.game.cue(event, &view, feedback);
        }
        self.game.animate(&view, feedback);
        self.last_tick_had_events = !events.is_empty();
    }
}

impl<G: Game> Session for Running<G> {
    fn info(&self) -> &'static Info {
        G::INFO
    }

    fn mode(&self) -> &'static Mode {
        self.mode
    }

    fn category(&self) -> Category {
        G::category(self.recorder.rules(), self.mode).unwrap_or(self.mode.category())
    }

    fn lineup(&self) -> Lineup {
        lineup_of::<G>(self.recorder.rules(), self.mode)
    }

    fn rules(&self) -> &dyn AnyRules {
        &self.recorder
    }

    fn state_to_save(&self) -> Box<RawValue> {
        let rules = self.recorder.rules();
        to_json(G::UNDO_HISTORY.and_then(|history| (history.abridged)(rules)).as_ref().unwrap_or(rules))
    }

    fn tick(&mut self, driver: Driver, context: Context, feedback: &mut Feedback) -> Option<Request> {
        let (mut events, request) = match driver {
            Driver::People(inputs) => self.play(context, feedback, |game, play| game.control(inputs, play)),
            Driver::Bot => self.play(context, feedback, G::autoplay),
            Driver::StandIn(manner) => self.stand_in(manner, context, feedback),
            Driver::PauseBy(seat) => self.play(context, feedback, |game, play| game.paused_by(seat, play)),
            Driver::Resumption => self.play(context, feedback, G::resumed),
            // The whole recording was played once when it was loaded, so it cannot fail now.
            Driver::Recording => (self.recorder.play_tick().unwrap_or_default(), None),
            Driver::Nobody => (Vec::new(), None),
        };
        if matches!(driver, Driver::People(_) | Driver::Bot | Driver::StandIn(_)) {
            events.extend(self.recorder.tick());
        }
        if matches!(driver, Driver::People(_)) && !events.is_empty() {
            self.feats.extend(G::feats(&events, self.recorder.rules(), self.mode));
            if let Some(outcome) = self.recorder.rules().outcome() {
                let earlier = context.tally.map_or(&[][..], |tally| &tally.recent);
                self.feats.extend(G::feats_of_run(self.category().id, &[earlier, &[outcome]].concat()));
            }
        }
        self.show(&events, context, feedback);
        request
    }

    fn take_feats(&mut self) -> Vec<Feat> {
        std::mem::take(&mut self.feats)
    }

    fn seek(&mut self, tick: u32) {
        self.recorder.seek(tick);
        self.game = G::new(self.recorder.rules());
    }

    fn show_move(&mut self, number: usize, context: Context, feedback: &mut Feedback) {
        let exists = self.recorder.approach_move(number);
        self.game = G::new(self.recorder.rules());
        let events = if exists { self.recorder.end_move() } else { Vec::new() };
        self.show(&events, context, feedback);
    }

    fn input_places(&self) -> &'static [Rect] {
        (G::NOTATION.places)(self.recorder.rules())
    }

    fn draw(&self, picture: Picture, context: Context, canvas: &mut Canvas) {
        let view = &self.view(context);
        match picture {
            Picture::Stage => self.game.draw(view, canvas),
            Picture::Miniature => self.game.draw_miniature(view, canvas),
            Picture::Result => self.game.draw_result(view, canvas),
            Picture::ResultPage(index) => {
                self.game.result_pages(view).get(index).into_iter().for_each(|page| page.draw(canvas))
            }
        }
    }

    fn hints(&self, context: Context) -> Vec<Hint> {
        self.game.hints(&self.view(context))
    }

    fn status(&self, context: Context) -> Status {
        let status = self.game.status(&self.view(context));
        let was_stirred = self.last_tick_had_events && status.motion == Motion::Still;
        Status { motion: if was_stirred { Motion::Moving } else { status.motion }, ..status }
    }

    fn album(&self) -> &'static Album {
        G::album(self.recorder.rules())
    }

    fn intensity(&self) -> Intensity {
        let rules = self.recorder.rules();
        if rules.outcome().is_some() { Intensity::default() } else { G::intensity(rules) }
    }

    fn danger_wavers(&self) -> bool {
        G::DANGER_WAVERS && self.recorder.outcome().is_none()
    }

    fn headway(&self) -> Option<Headway> {
        G::headway(self.recorder.rules())
    }

    fn summary(&self, seed: u64, settings: &Settings) -> Summary {
        G::summary(self.recorder.rules(), &Deal { mode: self.mode, seed, settings, lineup: self.lineup() })
    }

    fn result_pages(&self, context: Context) -> Vec<Message> {
        self.game.result_pages(&self.view(context)).iter().map(|page| page.title).collect()
    }

    fn remembering(&self, settings: &Settings) -> MemoryChange {
        let (rules, settings) = (self.recorder.rules().clone(), settings.clone());
        in_storage::<G>(Box::new(move |memory| G::remember(&rules, &settings, memory)))
    }

    fn take_afterthought(&mut self) -> Option<MemoryChange> {
        self.game.take_afterthought().map(in_storage::<G>)
    }

    fn score_of(&self, seat: usize) -> u64 {
        G::score_of(self.recorder.rules(), seat)
    }

    fn standing_of(&self, seat: usize) -> (u64, u64) {
        G::standing_of(self.recorder.rules(), seat)
    }

    fn prize(&self) -> Vec<String> {
        G::prize(self.recorder.rules())
    }

    fn earnings(&self) -> Earnings {
        G::ARCADE.map(|arcade| (arcade.earnings)(self.recorder.rules())).unwrap_or_default()
    }

    fn is_under_way(&self) -> bool {
        self.recorder.recording().is_none_or(|recording| recording.has_actions())
            && G::is_under_way(self.recorder.rules())
    }

    fn is_retake(&self) -> bool {
        self.taken_over.is_some()
    }

    fn epilogue(&self) -> Option<Box<dyn OwnScreen>> {
        G::epilogue(self.recorder.rules(), &self.memory).filter(|_| !self.is_retake())
    }

    fn has_reprieve(&self) -> bool {
        G::reprieve(self.recorder.rules()).is_some()
    }

    fn reprieved(&self) -> Option<Box<dyn Session>> {
        let mut recorder = self.recorder.branch();
        recorder.act(G::reprieve(self.recorder.rules())?).ok()?;
        let taken_over = self.taken_over.as_ref().map(Recorder::branch);
        Some(Box::new(Self { taken_over, ..Self::new(recorder, self.mode, self.memory.clone()) }))
    }

    fn retry(&self) -> Option<Box<dyn Session>> {
        if let Some(from) = &self.taken_over {
            return Some(Self::retake(from.branch(), self.mode, self.memory.clone()));
        }
        let own_puzzles = G::OWN_PUZZLES.filter(|_| self.mode.role == Role::Own)?;
        let start = (own_puzzles.retry)(self.recorder.rules())?;
        Some(Self::boxed(Recorder::new(start), self.mode, self.memory.clone()))
    }
}
