//! Playing a recording back, and jumping about in it.

use super::{
    notation::Notation,
    transcript::{Head, MoveEnd, Reading, Transcript},
};
use crate::rules::{Invalid, Rules};

/// A seek plays at most about one part in this many of the recording.
const CHECKPOINTS: u64 = 64;
/// The most that the checkpoints may take, measured as JSON. Past it there are fewer: Sudoku's state grows with its moves.
const CHECKPOINT_BYTES: usize = 2 << 20;
/// An action takes about as long to play as this many ticks.
const TICKS_AN_ACTION: u64 = 16;

/// How long it takes to play as far as `head`, in ticks' worth.
fn work(head: Head) -> u64 {
    u64::from(head.tick) + head.actions as u64 * TICKS_AN_ACTION
}

struct Checkpoint<R> {
    head: Head,
    rules: R,
    bytes: usize,
}

/// A recording that the rules allow from its start to its end.
pub struct Playback<R: Rules> {
    actions: Vec<(u32, R::Action)>,
    ticks: u32,
    head: Head,
    /// In order. The first is the start.
    checkpoints: Vec<Checkpoint<R>>,
    /// The work between one checkpoint and the next, and when that is due.
    spacing: u64,
    next_due: u64,
    transcript: Transcript,
}

impl<R: Rules> Playback<R> {
    /// Plays `rules` through to the end, and keeps checkpoints and a transcript on the way.
    pub fn check(
        rules: &mut R,
        actions: Vec<(u32, R::Action)>,
        ticks: u32,
        notation: &Notation<R>,
    ) -> Result<Self, Invalid> {
        let mut playback = Self::unchecked(actions, ticks);
        while !playback.is_played_out() {
            playback.check_next(rules, notation)?;
        }
        Ok(playback)
    }

    /// For checking a little at a time. It cannot jump about until it has been played out.
    pub fn unchecked(actions: Vec<(u32, R::Action)>, ticks: u32) -> Self {
        let spacing = work(Head { tick: ticks, actions: actions.len() }) / CHECKPOINTS + 1;
        let (head, checkpoints, transcript) = Default::default();
        Self { actions, ticks, head, checkpoints, spacing, next_due: 0, transcript }
    }

    /// Checks one more action or tick.
    pub fn check_next(&mut self, rules: &mut R, notation: &Notation<R>) -> Result<Vec<R::Event>, Invalid> {
        if work(self.head) >= self.next_due {
            self.keep_checkpoint(rules);
            while self.thin_checkpoints() {
                self.spacing = self.spacing.saturating_mul(2);
            }
            self.next_due = work(self.head).saturating_add(self.spacing);
        }
        self.transcribe_next(rules, notation)
    }

    fn transcribe_next(&mut self, rules: &mut R, notation: &Notation<R>) -> Result<Vec<R::Event>, Invalid> {
        let (before, input) = (self.head, self.action_due().and_then(|action| (notation.input)(rules, action)));
        let events = self.play_next(rules)?;
        if let Some((seat, chip)) = input {
            self.transcript.note_press(seat, chip, self.head);
        }
        for seat in events.iter().filter_map(notation.move_ended) {
            self.transcript.note_move(seat, MoveEnd { before, after: self.head });
        }
        Ok(events)
    }

    fn keep_checkpoint(&mut self, rules: &R) {
        let bytes = serde_json::to_vec(rules).expect("rules are plain data").len();
        self.checkpoints.push(Checkpoint { head: self.head, rules: rules.clone(), bytes });
    }

    /// Drops every other checkpoint if they take too much room, and says whether it did.
    fn thin_checkpoints(&mut self) -> bool {
        let is_too_much = self.checkpoints.len() > 1 && self.checkpoint_bytes() > CHECKPOINT_BYTES;
        if is_too_much {
            self.checkpoints = std::mem::take(&mut self.checkpoints).into_iter().step_by(2).collect();
        }
        is_too_much
    }

    pub fn checkpoint_bytes(&self) -> usize {
        self.checkpoints.iter().map(|checkpoint| checkpoint.bytes).sum()
    }

    /// The tick that it has reached, and the last.
    pub fn position(&self) -> (u32, u32) {
        (self.head.tick.min(self.ticks), self.ticks)
    }

    pub fn reading(&self) -> Reading<'_> {
        Reading { transcript: &self.transcript, head: Head { tick: self.position().0, ..self.head } }
    }

    pub fn actions(&self) -> &[(u32, R::Action)] {
        &self.actions
    }

    pub fn is_played_out(&self) -> bool {
        self.head.tick > self.ticks
    }

    fn action_due(&self) -> Option<&R::Action> {
        self.actions.get(self.head.actions).filter(|(due, _)| *due == self.head.tick).map(|(_, action)| action)
    }

    /// Takes the next action or, if this tick has no more, lets its time pass.
    fn play_next(&mut self, rules: &mut R) -> Result<Vec<R::Event>, Invalid> {
        let Head { tick, actions: played } = self.head;
        let Some(action) = self.action_due() else {
            self.head.tick = tick.min(self.ticks) + 1;
            return Ok(if tick < self.ticks && rules.outcome().is_none() { rules.tick() } else { Vec::new() });
        };
        let number = played + 1;
        let refused = |refusal| Invalid::new(format!("action {number}, on tick {tick}, is refused: {refusal}"));
        let events = rules.apply(action).map_err(refused);
        self.head.actions = number;
        events
    }

    /// Plays what is left of this tick.
    pub fn play_tick(&mut self, rules: &mut R) -> Result<Vec<R::Event>, Invalid> {
        let mut events = Vec::new();
        while self.action_due().is_some() {
            events.extend(self.play_next(rules)?);
        }
        events.extend(self.play_next(rules)?);
        Ok(events)
    }

    /// Goes to the start of `tick`, before its actions.
    pub fn seek(&mut self, rules: &mut R, tick: u32) {
        self.go_to(rules, Head { tick, actions: self.actions.partition_point(|(due, _)| *due < tick) });
    }

    /// Goes to just before move `number` ends, counting from 1. Before the first is the start, and past the last the end.
    /// Says whether there is such a move.
    pub fn approach_move(&mut self, rules: &mut R, number: usize) -> bool {
        let end = number.checked_sub(1).and_then(|index| self.transcript.ends().get(index)).copied();
        match end {
            Some(end) => self.go_to(rules, end.before),
            None => self.seek(rules, if number == 0 { 0 } else { u32::MAX }),
        }
        end.is_some()
    }

    /// Ends the move that has been approached.
    pub fn end_move(&mut self, rules: &mut R) -> Vec<R::Event> {
        // The whole recording was played once when it was checked, so it cannot fail now.
        self.play_next(rules).unwrap_or_default()
    }

    /// Plays on to `target` from the last checkpoint before it, or from here if that is nearer.
    pub fn go_to(&mut self, rules: &mut R, target: Head) {
        let nearest = &self.checkpoints[self.checkpoints.partition_point(|kept| kept.head <= target) - 1];
        if !(nearest.head..=target).contains(&self.head) {
            (*rules, self.head) = (nearest.rules.clone(), nearest.head);
        }
        while !self.is_played_out() && self.head < target && self.play_next(rules).is_ok() {}
    }
}
