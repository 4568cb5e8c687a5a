//! People's input, turned into actions.

pub mod classic;
pub mod coach;
mod early;
pub mod gestures;
mod guards;
pub mod handling;
pub mod hints;
pub mod playable;
mod repeat;
pub mod steering;

use super::{
    info::commands::{self, SUGGEST, UNDO},
    layout::stage::Side,
};
use crate::{
    games::{Context, Motion, Play, Status},
    input::{Input, Inputs},
    rules::blocks::{Action, Blocks, Goal, game::Phase},
};
use classic::ClassicSteering;
use coach::Coach;
use gestures::Gestures;
use handling::Handling;
use playable::Playable;
use steering::Steering;

pub struct Controls {
    steering: [Steering; 2],
    gestures: [Gestures; 2],
    classic: ClassicSteering,
    coach: Coach,
}

impl Controls {
    pub fn new() -> Self {
        Self {
            steering: [0, 1].map(Steering::new),
            gestures: Default::default(),
            classic: ClassicSteering::default(),
            coach: Coach::default(),
        }
    }

    pub fn status(&self, game: &Blocks, motion: Motion) -> Status {
        let commands = match game.terms().goal {
            Goal::Zen => commands::IN_ZEN,
            Goal::Classic => commands::IN_CLASSIC,
            Goal::Versus => commands::IN_VERSUS,
            _ => commands::ALL,
        };
        let countdown_at = (game.is_mid_round() || game.terms().goal.is_match()).then(|| Side::of(game, 0).resumption);
        Status { counts_itself_in: game.phase() == Phase::Waiting, countdown_at, ..Status::new(commands, motion) }
    }

    /// Whether both turn buttons together hold, for anyone who is playing.
    pub fn has_chord(&self, game: &Blocks, context: &Context) -> bool {
        let people = if game.terms().goal == Goal::Versus { 2 } else { 1 };
        (0..people).any(|seat| self.steering[seat].has_chord(&Handling::of_seat(seat, context)))
    }

    pub fn resumed(&mut self, play: &mut Play<Blocks>) {
        self.steering.iter_mut().for_each(Steering::resume);
        self.gestures = Default::default();
        if play.rules().terms().goal == Goal::Versus && (0..2).any(|seat| play.context.seat(seat).device.is_none()) {
            play.attempt(Action::Wait);
        }
    }

    pub fn control(&mut self, inputs: &Inputs, play: &mut Play<Blocks>) {
        if play.rules().terms().goal == Goal::Versus {
            return self.control_two(inputs, play);
        }
        let input = self.gestures[0].translate(&inputs[0], play.rules(), 0);
        if play.rules().terms().goal == Goal::Classic {
            self.classic.tick(&input, play);
        } else {
            self.control_one(&input, play);
        }
    }

    fn control_one(&mut self, input: &Input, play: &mut Play<Blocks>) {
        let is_zen = play.rules().terms().goal == Goal::Zen;
        for command in self.steering[0].tick(input, &handling_of(0, play), play) {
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

    fn control_two(&mut self, inputs: &Inputs, play: &mut Play<Blocks>) {
        // The console gives a match no tick until everyone is seated.
        if play.rules().phase() == Phase::Waiting {
            play.attempt(Action::Ready);
            return;
        }
        for (seat, steering) in self.steering.iter_mut().enumerate() {
            let input = self.gestures[seat].translate(&inputs[seat], play.rules(), seat);
            steering.tick(&input, &handling_of(seat, play), play);
        }
    }
}

fn handling_of(seat: usize, play: &Play<Blocks>) -> Handling {
    Handling::of_seat(seat, &play.context)
}
