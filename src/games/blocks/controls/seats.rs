//! Which device plays which side of a match between people.

use crate::{
    games::blocks::info::commands::{LEFT, RIGHT},
    input::{Command, Edge, Input, Signal, Source},
};

#[derive(Clone, Copy, Debug, Default)]
pub struct Seats {
    sources: [Option<Source>; 2],
    /// Silent since the last pause. Its pad may be gone, so another device may take its place.
    is_silent: [bool; 2],
}

impl Seats {
    pub fn source(&self, seat: usize) -> Option<Source> {
        self.sources[seat]
    }

    pub fn joined(&self) -> Vec<Source> {
        self.sources.into_iter().flatten().collect()
    }

    pub fn are_taken(&self) -> bool {
        self.sources.iter().all(Option::is_some)
    }

    pub fn after_pause(&mut self) {
        self.is_silent = [true; 2];
    }

    /// Seats each new device that presses something, and says whether any was.
    pub fn admit(&mut self, input: &Input) -> bool {
        let before = self.sources;
        for signal in &input.signals {
            let &Signal::Command { command, edge: Edge::Pressed, source } = signal else { continue };
            let choices = if wants_right_side(source, command) { [1, 0] } else { [0, 1] };
            let first = |is_suited: &dyn Fn(usize) -> bool| choices.into_iter().find(|&seat| is_suited(seat));
            let seat = first(&|seat| self.sources[seat] == Some(source))
                .or_else(|| first(&|seat| self.sources[seat].is_none()))
                // With both silent there is no telling whose device this replaces.
                .or_else(|| first(&|seat| self.is_silent[seat] && !self.is_silent[1 - seat]));
            if let Some(seat) = seat.filter(|_| source != Source::Pointer) {
                (self.sources[seat], self.is_silent[seat]) = (Some(source), false);
            }
        }
        self.sources != before
    }

    /// The part of `input` that is this seat's.
    pub fn input_of(&self, seat: usize, input: &Input) -> Input {
        let is_own = |source: Source| self.sources[seat] == Some(source);
        let mut own = input.clone();
        own.signals.retain(|signal| matches!(*signal, Signal::Command { source, .. } if is_own(source)));
        own.held.retain(|&(_, source)| is_own(source));
        own
    }
}

/// A cabinet's sticks are bolted in place. Other devices go where they push, or else by their number.
fn wants_right_side(source: Source, command: Command) -> bool {
    match source {
        Source::Panel(number) => number > 0,
        Source::Pad(number) if command != LEFT && command != RIGHT => number > 0,
        _ => command == RIGHT,
    }
}
