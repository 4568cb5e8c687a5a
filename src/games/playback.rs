//! Playing a recording back, and jumping about in it.

use crate::rules::{Invalid, Rules};

/// A seek plays at most about one part in this many of the recording.
const CHECKPOINTS: u64 = 64;
/// The most that the checkpoints may take, measured as JSON. Past it there are fewer: Sudoku's state grows with its moves.
const CHECKPOINT_BYTES: usize = 2 << 20;
/// An action takes about as long to play as this many ticks.
const TICKS_AN_ACTION: u64 = 16;

/// How far playback has got.
#[derive(Clone, Copy, Default)]
struct Head {
    tick: u32,
    actions: usize,
}

impl Head {
    /// How long it takes to play this far, in ticks' worth.
    fn work(self) -> u64 {
        u64::from(self.tick) + self.actions as u64 * TICKS_AN_ACTION
    }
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
}

impl<R: Rules> Playback<R> {
    /// Plays `rules` through to the end, and keeps checkpoints on the way.
    pub fn check(rules: &mut R, actions: Vec<(u32, R::Action)>, ticks: u32) -> Result<Self, Invalid> {
        let mut spacing = Head { tick: ticks, actions: actions.len() }.work() / CHECKPOINTS + 1;
        let mut playback = Self { actions, ticks, head: Head::default(), checkpoints: Vec::new() };
        let mut next_due = 0;
        while !playback.is_played_out() {
            if playback.head.work() >= next_due {
                playback.keep_checkpoint(rules);
                while playback.thin_checkpoints() {
                    spacing = spacing.saturating_mul(2);
                }
                next_due = playback.head.work().saturating_add(spacing);
            }
            playback.play_tick(rules)?;
        }
        Ok(playback)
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

    fn is_played_out(&self) -> bool {
        self.head.tick > self.ticks
    }

    /// A tick's actions come before its time passes.
    pub fn play_tick(&mut self, rules: &mut R) -> Result<Vec<R::Event>, Invalid> {
        let (mut events, Head { tick, actions: played }) = (Vec::new(), &mut self.head);
        while let Some((_, action)) = self.actions.get(*played).filter(|(due, _)| due == tick) {
            *played += 1;
            let refused = |refusal| Invalid::new(format!("action {played}, on tick {tick}, is refused: {refusal}"));
            events.extend(rules.apply(action).map_err(refused)?);
        }
        if *tick < self.ticks && rules.outcome().is_none() {
            events.extend(rules.tick());
        }
        *tick = (*tick).min(self.ticks) + 1;
        Ok(events)
    }

    /// Plays on to `tick` from the last checkpoint before it, or from here if that is nearer.
    pub fn seek(&mut self, rules: &mut R, tick: u32) {
        let nearest = &self.checkpoints[self.checkpoints.partition_point(|kept| kept.head.tick <= tick) - 1];
        if !(nearest.head.tick..=tick).contains(&self.head.tick) {
            (*rules, self.head) = (nearest.rules.clone(), nearest.head);
        }
        while !self.is_played_out() && self.head.tick < tick && self.play_tick(rules).is_ok() {}
    }
}
