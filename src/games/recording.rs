//! Recording a game as its start and its actions.

use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::{
    action_list::{ActionList, Fetch, Mark, Piece},
    notation::Notation,
    playback::Playback,
    transcript::Reading,
    undo_history::UndoHistory,
};
use crate::rules::{Invalid, Outcome, Rules, TICKS_PER_SECOND};

/// The longest game that is recorded. A longer one plays on without a replay.
const MAX_TICKS: u32 = 12 * 60 * 60 * TICKS_PER_SECOND;
const MAX_ACTIONS: usize = 250_000;

/// A recording of any game, as it is stored.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Recording {
    /// The rules state as it was dealt.
    start: Box<RawValue>,
    /// `[tick, action]` pairs. A tick's actions come before its time passes.
    actions: ActionList,
    ticks: u32,
}

impl Recording {
    pub fn has_actions(&self) -> bool {
        self.actions.len() > 0
    }

    /// The actions that fill whole pieces. None if those from before it was resumed are lost.
    pub fn pieces(&self) -> Option<impl DoubleEndedIterator<Item = &Piece> + Clone> {
        self.actions.pieces()
    }

    /// Whether it has all its actions. It may have to wait for those from before it was resumed.
    pub fn is_whole(&self) -> bool {
        self.pieces().is_some()
    }

    /// Where its pieces end, and the rest of it.
    pub fn without_pieces(&self) -> (Mark, Self) {
        (
            self.actions.last_mark(),
            Self { start: self.start.clone(), actions: self.actions.latest(), ticks: self.ticks },
        )
    }

    /// Puts back what [`without_pieces`](Self::without_pieces) left out. They are fetched only when they are needed.
    pub fn with_pieces(self, end: Mark, fetch: Fetch) -> Self {
        Self { actions: self.actions.after(end, fetch), ..self }
    }

    /// The same start, with only the first of its `actions` and `ticks`.
    pub(super) fn cut(&self, actions: &[(u32, impl Serialize)], ticks: u32) -> Self {
        let mut cut = Self { start: self.start.clone(), actions: ActionList::default(), ticks };
        actions.iter().for_each(|action| cut.actions.push(action));
        cut
    }

    pub(super) fn start<R: Rules>(&self) -> Result<R, Invalid> {
        read_state(&self.start)
    }

    pub(super) fn actions<R: Rules>(&self) -> Result<Vec<(u32, R::Action)>, Invalid> {
        self.check_limits()?;
        let actions: Vec<(u32, R::Action)> = self.actions.parse().map_err(not_json)?;
        let in_order =
            actions.is_sorted_by_key(|(tick, _)| *tick) && actions.iter().all(|(tick, _)| *tick <= self.ticks);
        Invalid::unless(in_order, "its actions are out of order")?;
        Ok(actions)
    }

    /// The state that its actions lead to if no time passes.
    fn after_actions<R: Rules>(&self) -> Option<R> {
        let (mut rules, actions) = (self.start::<R>().ok()?, self.actions::<R>().ok()?);
        actions.iter().all(|(_, action)| rules.apply(action).is_ok()).then_some(rules)
    }

    pub(super) fn ticks(&self) -> u32 {
        self.ticks
    }

    fn check_limits(&self) -> Result<(), Invalid> {
        Invalid::unless(self.ticks <= MAX_TICKS, "it is over 12 hours long")?;
        Invalid::unless(self.actions.len() <= MAX_ACTIONS, "it has over 250,000 actions")
    }

    /// Checks what can be checked in the same time however long it is. The rest is checked when it is played back.
    fn check_ends<R: Rules>(&self) -> Result<(), Invalid> {
        self.check_limits()?;
        self.start::<R>()?;
        self.without_pieces().1.actions::<R>().map(drop)
    }
}

fn not_json(error: serde_json::Error) -> Invalid {
    Invalid::new(error.to_string())
}

fn read_state<R: Rules>(json: &RawValue) -> Result<R, Invalid> {
    let rules: R = serde_json::from_str(json.get()).map_err(not_json)?;
    rules.validate()?;
    Ok(rules)
}

pub(super) fn to_json(value: &impl Serialize) -> Box<RawValue> {
    to_raw_value(value).expect("rules are plain data")
}

/// A rules state that remembers how it came about.
pub struct Recorder<R: Rules> {
    rules: R,
    /// None once the game has outgrown the limits.
    recording: Option<Recording>,
    /// None while recording.
    playback: Option<Playback<R>>,
    moves: u64,
}

impl<R: Rules> Recorder<R> {
    pub fn new(rules: R) -> Self {
        let recording = Recording { start: to_json(&rules), actions: ActionList::default(), ticks: 0 };
        Self { rules, recording: Some(recording), playback: None, moves: 0 }
    }

    /// Carries on from the `rules` that `recording` leads to.
    pub fn continuing(rules: R, recording: Recording) -> Self {
        Self { rules, recording: Some(recording), playback: None, moves: 0 }
    }

    /// A recorder of its own, from the same place.
    pub fn branch(&self) -> Self {
        Self { rules: self.rules.clone(), recording: self.recording.clone(), playback: None, moves: 0 }
    }

    /// Carries on recording a saved game.
    pub fn restore(state: &RawValue, recording: Option<&Recording>) -> Result<Self, Invalid> {
        let rules = read_state(state)?;
        recording.map(Recording::check_ends::<R>).transpose()?;
        Ok(Self { rules, recording: recording.cloned(), playback: None, moves: 0 })
    }

    /// Brings back the moves that the save left out. If the recording is lost, the game goes on without them.
    pub fn recover(&mut self, history: &UndoHistory<R>) {
        let recording = self.recording.as_ref().filter(|_| (history.abridged)(&self.rules).is_some());
        if let Some(whole) = recording.and_then(Recording::after_actions) {
            (history.recover)(&mut self.rules, whole);
        }
    }

    /// Readies `recording` for playback, having checked that the rules allow all of it.
    pub fn load(recording: &Recording, notation: &Notation<R>) -> Result<Self, Invalid> {
        let (actions, mut rules) = (recording.actions::<R>()?, recording.start()?);
        let playback = Playback::check(&mut rules, actions, recording.ticks, notation)?;
        Ok(Self { rules, recording: Some(recording.clone()), playback: Some(playback), moves: 0 })
    }

    pub fn rules(&self) -> &R {
        &self.rules
    }

    pub fn act(&mut self, action: R::Action) -> Result<Vec<R::Event>, R::Refusal> {
        self.recording.take_if(|recording| recording.actions.len() == MAX_ACTIONS);
        // Recorded first, so that the replay of a panic has the action that caused it.
        if let Some(recording) = &mut self.recording {
            recording.actions.push(&(recording.ticks, &action));
        }
        let events = self.rules.apply(&action);
        match (&events, &mut self.recording) {
            (Ok(_), _) => self.moves += 1,
            (Err(_), Some(recording)) => recording.actions.pop(),
            (Err(_), None) => {}
        }
        events
    }

    pub fn tick(&mut self) -> Vec<R::Event> {
        if self.rules.outcome().is_some() {
            return Vec::new();
        }
        self.recording.take_if(|recording| recording.ticks == MAX_TICKS);
        if let Some(recording) = &mut self.recording {
            recording.ticks += 1;
        }
        self.rules.tick()
    }

    pub fn play_tick(&mut self) -> Result<Vec<R::Event>, Invalid> {
        self.playback.as_mut().map_or(Ok(Vec::new()), |playback| playback.play_tick(&mut self.rules))
    }

    pub fn seek(&mut self, tick: u32) {
        if let Some(playback) = &mut self.playback {
            playback.seek(&mut self.rules, tick);
        }
    }

    /// See [`Playback::approach_move`].
    pub fn approach_move(&mut self, number: usize) -> bool {
        self.playback.as_mut().is_some_and(|playback| playback.approach_move(&mut self.rules, number))
    }

    pub fn end_move(&mut self) -> Vec<R::Event> {
        self.playback.as_mut().map(|playback| playback.end_move(&mut self.rules)).unwrap_or_default()
    }
}

/// The rules state of any game, and the recording of how it came about.
pub trait AnyRules {
    fn score(&self) -> u64;
    fn outcome(&self) -> Option<Outcome>;
    fn to_json(&self) -> Box<RawValue>;
    /// How many actions have been taken since the round was dealt or restored.
    fn moves(&self) -> u64;
    /// None once the round has outgrown the limits.
    fn recording(&self) -> Option<Recording>;
    /// The tick that playback has reached, and the last.
    fn position(&self) -> (u32, u32);
    /// A replay's moves and inputs so far. None while recording.
    fn reading(&self) -> Option<Reading<'_>>;
}

impl<R: Rules> AnyRules for Recorder<R> {
    fn score(&self) -> u64 {
        self.rules.score()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.rules.outcome()
    }

    fn to_json(&self) -> Box<RawValue> {
        to_json(&self.rules)
    }

    fn moves(&self) -> u64 {
        self.moves
    }

    fn recording(&self) -> Option<Recording> {
        self.recording.clone()
    }

    fn position(&self) -> (u32, u32) {
        let length = self.recording.as_ref().map_or(0, |recording| recording.ticks);
        self.playback.as_ref().map_or((length, length), Playback::position)
    }

    fn reading(&self) -> Option<Reading<'_>> {
        self.playback.as_ref().map(Playback::reading)
    }
}
