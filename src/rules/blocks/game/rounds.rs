//! How a round or the game ends, and how a match's next round begins.

use super::{Blocks, COUNTDOWN, INTERVAL, Phase};
use crate::rules::{
    Ending, Rng,
    blocks::{Event, Goal, Happening, Program, Refusal, master, terms::MARATHON_LINES},
};

impl Blocks {
    pub(super) fn is_goal_reached(&self) -> bool {
        match self.terms.goal {
            Goal::Marathon => self.players[0].lines() >= MARATHON_LINES,
            Goal::Sprint => self.players[0].lines() >= self.terms.sprint_lines(),
            Goal::Ultra => self.ticks >= self.ultra_ticks(),
            Goal::Dig => self.rows_to_dig() == 0,
            Goal::Master => self.climb >= master::SUMMIT,
            Goal::Endless | Goal::Classic | Goal::Zen | Goal::Versus | Goal::Cpu(_) => false,
        }
    }

    /// Ends the round or the game, if it is decided.
    pub(super) fn judge(&mut self) -> Vec<Event> {
        if self.is_goal_reached() {
            return vec![self.end(Ending::Won)];
        }
        if self.players.iter().all(|player| !player.topped_out) {
            return Vec::new();
        }
        if !self.terms.goal.is_match() {
            return vec![self.end(Ending::Lost)];
        }
        let winner = self.players.iter().position(|player| !player.topped_out);
        let mut events = vec![Event::RoundOver(winner)];
        self.phase = Phase::Interval(INTERVAL);
        if let Some(seat) = winner {
            self.players[seat].wins += 1;
            if self.players[seat].wins == self.terms.rounds_to_win {
                events.push(self.end(if seat == 0 { Ending::Won } else { Ending::Lost }));
            }
        }
        events
    }

    fn end(&mut self, ending: Ending) -> Event {
        self.phase = Phase::Over(ending);
        Event::Over(ending)
    }

    /// Counts down to play, on fresh fields if the last round is over.
    pub(super) fn count_in(&mut self) -> Vec<Event> {
        self.phase = Phase::Countdown(COUNTDOWN);
        if self.players.iter().all(|player| !player.topped_out) {
            return Vec::new();
        }
        (self.seed, self.round_ticks) = (Rng::new(self.seed, "blocks.round").next_u64(), 0);
        self.players = self.players.iter().map(|player| player.next_round(self.seed)).collect();
        self.supply_all();
        vec![Event::NewRound]
    }

    pub(super) fn follow_program(&mut self, program: Program) -> Result<Vec<Event>, Refusal> {
        if self.program.is_none() && program != Program::Awaited {
            return Err(Refusal::NotInThisGame);
        }
        self.program = Some(program);
        Ok(match program {
            Program::Awaited => {
                self.phase = Phase::Waiting;
                Vec::new()
            }
            Program::Seated(_) | Program::Replaced if self.phase == Phase::Waiting => self.count_in(),
            Program::Seated(_) | Program::Replaced => Vec::new(),
            Program::Forfeited(..) => {
                (self.players[0].topped_out, self.players[0].wins) = (false, self.terms.rounds_to_win);
                (self.players[1].topped_out, self.players[1].falling) = (true, None);
                vec![Event::Field(1, Happening::ToppedOut), Event::RoundOver(Some(0)), self.end(Ending::Won)]
            }
        })
    }
}
