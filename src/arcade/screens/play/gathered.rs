//! The input of one tick, which is gathered first and then played all at once.

use crate::{
    arcade::{
        navigation::{Reply, RoundRequest},
        screens::starting::restart,
        world::World,
    },
    input::{Command, Signal, Source},
};

/// A press that stops play.
#[derive(Clone, Copy)]
pub enum Stop {
    Pause(Source),
    Restart,
}

impl Stop {
    fn reply(self, world: &World) -> Reply {
        match self {
            Self::Pause(source) => Reply::Round(RoundRequest::PauseBy(source)),
            Self::Restart => restart(world),
        }
    }
}

#[derive(Default)]
pub struct Gathered {
    signals: Vec<(Source, Signal)>,
    /// The countdown's presses, each with the ticks that were left of it.
    early: Vec<(Source, Command, u32)>,
    /// It waits for the signals to be played.
    stop: Option<Stop>,
}

impl Gathered {
    pub fn add(&mut self, source: Source, signal: &Signal) {
        self.signals.push((source, signal.clone()));
    }

    /// Remembers how long before play each command was last pressed.
    pub fn add_early(&mut self, source: Source, signal: &Signal, ticks: u32) {
        if let Some(command) = signal.pressed() {
            self.early.retain(|&(from, earlier, _)| (from, earlier) != (source, command));
            self.early.push((source, command, ticks));
        }
    }

    /// What was pressed earlier in this tick still counts, and may end the round.
    pub fn stop(&mut self, stop: Stop, world: &World) -> Reply {
        if self.signals.is_empty() {
            return stop.reply(world);
        }
        self.stop = Some(stop);
        Reply::Nothing
    }

    pub fn is_stopped(&self) -> bool {
        self.stop.is_some()
    }

    /// Gives the round each seat's input, and its one tick.
    pub fn play(&mut self, world: &World) -> Reply {
        let early = self.early.drain(..).map(|(source, command, ticks)| (source, Signal::Early { command, ticks }));
        let signals = Vec::from_iter(early.chain(self.signals.drain(..)));
        let inputs = world.seats.sort(&signals, &world.devices.held());
        let then = self.stop.take().map_or(Reply::Nothing, |stop| stop.reply(world));
        Reply::Round(RoundRequest::Play(Box::new(inputs))).then(then)
    }
}
