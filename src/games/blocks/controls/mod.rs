//! People's input, turned into actions.

mod coach;
mod early;
pub mod handling;
pub mod hints;
pub mod playable;
mod repeat;
pub mod seats;
pub mod steering;

use super::info::commands::{self, SUGGEST, UNDO};
use crate::{
    games::{Motion, Play, Status},
    input::Input,
    rules::blocks::{Action, Blocks, Goal, game::Phase},
};
use coach::Coach;
use handling::Handling;
use playable::Playable;
use seats::Seats;
use steering::Steering;

pub struct Controls {
    seats: Seats,
    steering: [Steering; 2],
    coach: Coach,
}

impl Controls {
    pub fn new() -> Self {
        Self { seats: Seats::default(), steering: [0, 1].map(Steering::new), coach: Coach::default() }
    }

    pub fn seats(&self) -> &Seats {
        &self.seats
    }

    pub fn status(&self, game: &Blocks, motion: Motion) -> Status {
        let commands = match game.terms().goal {
            Goal::Zen => commands::IN_ZEN,
            Goal::Versus => commands::IN_VERSUS,
            _ => commands::ALL,
        };
        let joined = (game.phase() == Phase::Waiting).then(|| self.seats.joined());
        Status { joined, ..Status::new(commands, motion) }
    }

    pub fn resumed(&mut self, play: &mut Play<Blocks>) {
        self.steering = [0, 1].map(Steering::new);
        self.seats.after_pause();
        // A save does not say which device played which side.
        if play.rules().terms().goal == Goal::Versus && !self.seats.are_taken() {
            play.attempt(Action::Wait);
        }
    }

    pub fn control(&mut self, input: &Input, play: &mut Play<Blocks>) {
        let handling = Handling::new(play.context.settings, play.context.bindings);
        if play.rules().terms().goal == Goal::Versus {
            self.control_two(input, &handling, play);
        } else {
            self.control_one(input, &handling, play);
        }
    }

    fn control_one(&mut self, input: &Input, handling: &Handling, play: &mut Play<Blocks>) {
        let is_zen = play.rules().terms().goal == Goal::Zen;
        for command in self.steering[0].tick(input, handling, play) {
            match command {
                UNDO if is_zen && !play.attempt(Action::Undo) => play.feedback.beep("refuse"),
                SUGGEST if is_zen => {
                    play.feedback.beep("move");
                    self.coach.ask(play.rules());
                }
                _ => {}
            }
        }
        if let Some(piece) = self.coach.think(play.rules()) {
            play.attempt(Action::Suggest(piece));
        }
    }

    fn control_two(&mut self, input: &Input, handling: &Handling, play: &mut Play<Blocks>) {
        if self.seats.admit(input) {
            play.feedback.beep("confirm");
        }
        if play.rules().phase() != Phase::Waiting {
            for (seat, steering) in self.steering.iter_mut().enumerate() {
                steering.tick(&self.seats.input_of(seat, input), handling, play);
            }
        } else if self.seats.are_taken() {
            play.attempt(Action::Ready);
        }
    }
}
