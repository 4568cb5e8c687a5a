//! The [`Session`] of one game: its screen, its recorded rules and its memory.

use serde_json::value::RawValue;

use super::{
    albums::Album,
    arcade_form::Earnings,
    context::{Context, Play, Request, View},
    dealing::Deal,
    game::{Game, PlayOf, ViewOf, lineup_of},
    headway::Headway,
    info::Info,
    medal::Feat,
    memory::{MemoryChange, in_storage},
    mode::{Category, Mode, Role},
    own_screen::OwnScreen,
    recording::{AnyRules, Recorder, to_json},
    reports::{Motion, Status},
    result::Summary,
    session::{Driver, Picture, Session},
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
        in_storage::<G::Memory>(Box::new(move |memory| G::remember(&rules, &settings, memory)))
    }

    fn take_afterthought(&mut self) -> Option<MemoryChange> {
        self.game.take_afterthought().map(in_storage::<G::Memory>)
    }

    fn soloist(&self) -> Option<usize> {
        G::soloist(self.recorder.rules())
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
