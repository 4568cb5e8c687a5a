//! The run that Restart has just ended, kept in case the press was a slip.

use jiff::civil::Date;

use super::{current::CurrentRound, scoring::give_up};
use crate::{
    arcade::data::{PlayerData, Snapshot},
    rules::TICKS_PER_SECOND,
};

/// Counted in play, so that the pause menu can be read at leisure.
const OFFERED_FOR: u32 = 10 * TICKS_PER_SECOND;

pub struct TakeBack {
    run: CurrentRound,
    before: Snapshot,
    /// The run, and any that further slips have ended since.
    recorded: Vec<u64>,
    /// The id of the round that took its place.
    successor: u64,
    ticks_left: u32,
}

impl TakeBack {
    /// Gives up `run` for the round `successor`. An `earlier` offer stands, or a double tap would lose the run that matters.
    pub fn after_restart(
        earlier: Option<Self>,
        run: CurrentRound,
        successor: u64,
        data: &mut PlayerData,
        today: Date,
    ) -> Option<Self> {
        let (mode, category) = (run.session.mode(), run.session.category().id);
        let before = Snapshot::of(data.records(run.game.info()), data.person(), mode, category);
        let recorded = Vec::from_iter(give_up(&run, data, today).then_some(run.header.id));
        match earlier.filter(|earlier| earlier.follows(&run) && earlier.run.session.category().id == category) {
            Some(earlier) => Some(Self { recorded: [&earlier.recorded[..], &recorded].concat(), successor, ..earlier }),
            None if recorded.is_empty() => None,
            None => Some(Self { run, before, recorded, successor, ticks_left: OFFERED_FOR }),
        }
    }

    /// Whether it is on offer in `round`.
    pub fn follows(&self, round: &CurrentRound) -> bool {
        round.header.id == self.successor && !round.is_over()
    }

    pub fn score(&self) -> u64 {
        self.run.session.rules().score()
    }

    /// Counts a tick of play, and says whether that was the last.
    pub fn tick(&mut self) -> bool {
        self.ticks_left -= 1;
        self.ticks_left == 0
    }

    /// The run is saved again before its score is withdrawn, so that a kill between the two loses neither.
    pub fn accept(self, data: &mut PlayerData) -> CurrentRound {
        let Self { run, before, recorded, .. } = self;
        data.saves.put(&run.header, &*run.session);
        data.edit_records(run.game.info(), move |records| before.restore(records, &recorded));
        run
    }
}
