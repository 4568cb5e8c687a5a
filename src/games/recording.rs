//! Recording a game as its start and its actions, and playing that back.

use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::action_list::ActionList;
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
        !self.actions.is_empty()
    }
}

/// A recording with its types known.
struct Track<R: Rules> {
    start: R,
    actions: Vec<(u32, R::Action)>,
    /// Those that are ready to be saved.
    written: ActionList,
    ticks: u32,
}

impl<R: Rules> Track<R> {
    fn read(recording: &Recording) -> Result<Self, Invalid> {
        Invalid::unless(recording.ticks <= MAX_TICKS, "it is over 12 hours long")?;
        let actions: Vec<(u32, R::Action)> = recording.actions.parse().map_err(not_json)?;
        Invalid::unless(actions.len() <= MAX_ACTIONS, "it has over 250,000 actions")?;
        let in_order =
            actions.is_sorted_by_key(|(tick, _)| *tick) && actions.iter().all(|(tick, _)| *tick <= recording.ticks);
        Invalid::unless(in_order, "its actions are out of order")?;
        Ok(Self {
            start: read_state(&recording.start)?,
            actions,
            written: ActionList::default(),
            ticks: recording.ticks,
        })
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

fn to_json(value: &impl Serialize) -> Box<RawValue> {
    to_raw_value(value).expect("rules are plain data")
}

/// A rules state that remembers how it came about.
pub struct Recorder<R: Rules> {
    rules: R,
    /// None once the game has outgrown the limits.
    track: Option<Track<R>>,
    /// How far playback has got: ticks and actions. None while recording.
    head: Option<(u32, usize)>,
    moves: u64,
}

impl<R: Rules> Recorder<R> {
    pub fn new(rules: R) -> Self {
        let track = Track { start: rules.clone(), actions: Vec::new(), written: ActionList::default(), ticks: 0 };
        Self { rules, track: Some(track), head: None, moves: 0 }
    }

    /// Carries on recording a saved game.
    pub fn restore(state: &RawValue, recording: Option<&Recording>) -> Result<Self, Invalid> {
        let rules = read_state(state)?;
        let mut track = recording.map(Track::<R>::read).transpose()?;
        // Now, and not in the first tick of play.
        track.iter_mut().for_each(|track| track.written.catch_up(&track.actions));
        Ok(Self { rules, track, head: None, moves: 0 })
    }

    /// Readies `recording` for playback, having checked that the rules allow all of it.
    pub fn load(recording: &Recording) -> Result<Self, Invalid> {
        let track = Track::<R>::read(recording)?;
        let mut recorder = Self { rules: track.start.clone(), track: Some(track), head: Some((0, 0)), moves: 0 };
        while !recorder.is_played_out() {
            recorder.play_tick()?;
        }
        Ok(recorder)
    }

    pub fn rules(&self) -> &R {
        &self.rules
    }

    pub fn act(&mut self, action: R::Action) -> Result<Vec<R::Event>, R::Refusal> {
        self.track.take_if(|track| track.actions.len() == MAX_ACTIONS);
        // Recorded first, so that the replay of a panic has the action that caused it.
        if let Some(track) = &mut self.track {
            track.actions.push((track.ticks, action.clone()));
        }
        let events = self.rules.apply(&action);
        match (&events, &mut self.track) {
            (Ok(_), _) => self.moves += 1,
            (Err(_), Some(track)) => drop(track.actions.pop()),
            (Err(_), None) => {}
        }
        events
    }

    pub fn tick(&mut self) -> Vec<R::Event> {
        if self.rules.outcome().is_some() {
            return Vec::new();
        }
        self.track.take_if(|track| track.ticks == MAX_TICKS);
        if let Some(track) = &mut self.track {
            track.ticks += 1;
            track.written.catch_up(&track.actions);
        }
        self.rules.tick()
    }

    pub fn is_played_out(&self) -> bool {
        self.head.is_none_or(|(tick, _)| tick > self.position().1)
    }

    pub fn play_tick(&mut self) -> Result<Vec<R::Event>, Invalid> {
        let mut events = Vec::new();
        let (Some(track), Some((tick, played))) = (&self.track, &mut self.head) else { return Ok(events) };
        while let Some((_, action)) = track.actions.get(*played).filter(|(due, _)| due == tick) {
            *played += 1;
            let refused = |refusal| Invalid::new(format!("action {played}, on tick {tick}, is refused: {refusal}"));
            events.extend(self.rules.apply(action).map_err(refused)?);
        }
        if *tick < track.ticks && self.rules.outcome().is_none() {
            events.extend(self.rules.tick());
        }
        *tick = (*tick).min(track.ticks) + 1;
        Ok(events)
    }

    pub fn seek(&mut self, tick: u32) {
        if let (Some(track), Some((reached, _))) = (&self.track, self.head)
            && tick < reached
        {
            (self.rules, self.head) = (track.start.clone(), Some((0, 0)));
        }
        while !self.is_played_out() && self.position().0 < tick && self.play_tick().is_ok() {}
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
        self.track.as_ref().map(|track| Recording {
            start: to_json(&track.start),
            actions: track.written.completed(&track.actions),
            ticks: track.ticks,
        })
    }

    fn position(&self) -> (u32, u32) {
        let length = self.track.as_ref().map_or(0, |track| track.ticks);
        (self.head.map_or(length, |(tick, _)| tick.min(length)), length)
    }
}
