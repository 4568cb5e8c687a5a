//! A review under way: the recording is read through a little each tick, and then its moves are judged.

use serde_json::Value;

use super::{
    critic::{Critic, Onlooker, Reviewing, Terms},
    judgement::{Account, Judgement, Topic},
};
use crate::{
    games::{
        game::Game,
        memory::{MemoryChange, in_storage, read_memory},
        mode::Mode,
        playback::Playback,
        recording::{Recorder, Recording},
        running::Running,
        session::Session,
        transcript::Head,
    },
    raster::{Canvas, Rect},
    rules::Invalid,
    settings::Settings,
    text::Message,
};

/// How many of a recording's actions and ticks are read in one of ours.
const STEPS_A_TICK: usize = 1000;

/// A review of any game. Moves are named by their index, which is below [`moves`](Self::moves).
pub trait Review {
    /// Works for a tick, and says whether every judgement is now final. The error is what is wrong with the recording.
    fn think(&mut self) -> Result<bool, Invalid>;
    /// None are known until the recording has been read.
    fn moves(&self) -> usize;
    /// Of as many moves as have been looked at, from the first.
    fn judgements(&self) -> Vec<Judgement>;
    fn graph_title(&self) -> Message;
    fn topics(&self) -> &'static [Topic];
    fn looks_for(&self, topic: usize) -> bool;
    fn terms(&self) -> Terms;
    fn figures(&self) -> Vec<(Message, u8)>;
    fn account(&self, index: usize) -> Option<Account>;
    fn sheets(&self, index: usize) -> usize;
    fn draw(&self, index: usize, sheet: usize, settings: &Settings, canvas: &mut Canvas);
    fn covers(&self, index: usize) -> Vec<Rect>;
    fn report(&self, index: usize) -> Option<Value>;
    /// What keeping these moves for practice does to the game's stored memory.
    fn remembering(&self, costliest: &[usize]) -> Option<MemoryChange>;
    fn lesson(&self, index: usize) -> Option<&'static str>;
    /// The round as that move began, to be [played again](Session::is_retake) from there.
    fn retake(&mut self, index: usize, memory: &Value) -> Option<Box<dyn Session>>;
}

pub struct Study<G: Game> {
    reviewing: Reviewing<G::Rules, G::Memory>,
    mode: &'static Mode,
    recording: Recording,
    playback: Playback<G::Rules>,
    rules: G::Rules,
    /// Where each move begins.
    starts: Vec<Head>,
    /// It becomes the critic once it has seen the whole round.
    onlooker: Option<Box<dyn Onlooker<G::Rules, G::Memory>>>,
    critic: Option<Box<dyn Critic<G::Memory>>>,
}

impl<G: Game> Study<G> {
    pub fn open(
        reviewing: Reviewing<G::Rules, G::Memory>,
        mode: &'static Mode,
        recording: &Recording,
        seat: usize,
    ) -> Result<Box<dyn Review>, Invalid> {
        let rules = recording.start()?;
        let playback = Playback::unchecked(recording.actions::<G::Rules>()?, recording.ticks());
        let mut onlooker = (reviewing.onlooker)(&rules, seat);
        let starts = Vec::from_iter(onlooker.watch(&rules, &[]).map(|_| Head::default()));
        let (recording, onlooker) = (recording.clone(), Some(onlooker));
        Ok(Box::new(Self { reviewing, mode, recording, playback, rules, starts, onlooker, critic: None }))
    }

    fn read_on(&mut self) -> Result<(), Invalid> {
        for _ in 0..STEPS_A_TICK {
            let Some(onlooker) = self.onlooker.as_mut().filter(|_| !self.playback.is_played_out()) else {
                self.critic = self.onlooker.take().map(Onlooker::into_critic);
                break;
            };
            let events = self.playback.check_next(&mut self.rules, &G::NOTATION)?;
            if let Some(index) = onlooker.watch(&self.rules, &events) {
                self.starts.truncate(index);
                self.starts.push(self.playback.reading().head);
            }
        }
        Ok(())
    }

    fn critic_of(&self, index: usize) -> Option<&dyn Critic<G::Memory>> {
        self.critic.as_deref().filter(|critic| index < critic.moves())
    }
}

impl<G: Game> Review for Study<G> {
    fn think(&mut self) -> Result<bool, Invalid> {
        match &mut self.critic {
            Some(critic) => Ok(critic.think()),
            None => self.read_on().map(|()| false),
        }
    }

    fn moves(&self) -> usize {
        self.critic.as_ref().map_or(0, |critic| critic.moves())
    }

    fn judgements(&self) -> Vec<Judgement> {
        (0..).map_while(|index| self.critic_of(index)?.judgement(index)).collect()
    }

    fn graph_title(&self) -> Message {
        self.reviewing.graph_title
    }

    fn topics(&self) -> &'static [Topic] {
        self.reviewing.topics
    }

    fn looks_for(&self, topic: usize) -> bool {
        self.critic.as_ref().is_some_and(|critic| critic.looks_for(topic))
    }

    fn terms(&self) -> Terms {
        self.reviewing.terms
    }

    fn figures(&self) -> Vec<(Message, u8)> {
        self.critic.as_ref().map(|critic| critic.figures()).unwrap_or_default()
    }

    fn sheets(&self, index: usize) -> usize {
        self.critic_of(index).map_or(1, |critic| critic.sheets(index))
    }

    fn account(&self, index: usize) -> Option<Account> {
        Some(self.critic_of(index)?.account(index))
    }

    fn draw(&self, index: usize, sheet: usize, settings: &Settings, canvas: &mut Canvas) {
        self.critic_of(index).into_iter().for_each(|critic| critic.draw(index, sheet, settings, canvas));
    }

    fn covers(&self, index: usize) -> Vec<Rect> {
        self.critic_of(index).map(Critic::covers).unwrap_or_default()
    }

    fn report(&self, index: usize) -> Option<Value> {
        Some(self.critic_of(index)?.report(index))
    }

    fn remembering(&self, costliest: &[usize]) -> Option<MemoryChange> {
        Some(in_storage(self.critic_of(*costliest.iter().max()?)?.remembering(costliest)))
    }

    fn lesson(&self, index: usize) -> Option<&'static str> {
        self.critic_of(index)?.lesson(index)
    }

    fn retake(&mut self, index: usize, memory: &Value) -> Option<Box<dyn Session>> {
        let start = *self.critic_of(index).and(self.starts.get(index))?;
        self.playback.go_to(&mut self.rules, start);
        let so_far = self.recording.cut(&self.playback.actions()[..start.actions], start.tick);
        Some(Running::<G>::retake(Recorder::continuing(self.rules.clone(), so_far), self.mode, read_memory(memory)))
    }
}
