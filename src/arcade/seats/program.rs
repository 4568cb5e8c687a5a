//! The seat of an outside program, which plays in a bot's place.

use crate::input::{Inputs, Signal, program::News};

const SEAT: usize = 1;

#[derive(Default)]
pub struct ProgramSeat {
    /// The round that it was last greeted for, until it is told to stop.
    pub round: Option<u64>,
    /// It waits here through a pause. There is never more than an answer and a failure.
    news: Vec<News>,
}

impl ProgramSeat {
    pub fn for_round(round: Option<u64>) -> Self {
        Self { round, news: Vec::new() }
    }

    pub fn hear(&mut self, news: &News) {
        self.news.extend(self.round.map(|_| news.clone()));
    }

    /// Adds what it has said to a tick's input for `round`.
    pub fn speak(&mut self, round: Option<u64>, inputs: &mut Inputs) {
        if round == self.round {
            inputs[SEAT].signals.extend(self.news.drain(..).map(Signal::Program));
        }
    }
}
