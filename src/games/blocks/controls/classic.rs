//! The classic game's controls. Their timing is part of its rules, so no handling setting applies.

use super::playable::Playable;
use crate::{
    games::blocks::info::commands::{LEFT, RIGHT, SOFT_DROP, TURN_LEFT, TURN_RIGHT},
    input::{Command, Input},
    rules::blocks::{
        Action, Move,
        classic::{REPEAT_DELAY, REPEAT_RATE},
    },
};

#[derive(Default)]
pub struct ClassicSteering {
    /// Ticks towards the next repeat. It keeps its value when the direction is let go, and between pieces.
    charge: u8,
}

impl ClassicSteering {
    /// A shift, then a turn, then the soft drop, whatever the order of the presses. Between pieces, nothing counts.
    pub fn tick(&mut self, input: &Input, play: &mut impl Playable) {
        let player = &play.game().players()[0];
        let was_pushing = player.soft_drop > 0;
        if player.falling.is_none() {
            return;
        }
        let is_pressed = |command: Command| input.signals.iter().any(|signal| signal.pressed() == Some(command));
        // A tap can begin and end within one tick.
        let is_down = |command| input.is_held(command) || is_pressed(command);
        let is_sideways = is_down(LEFT) || is_down(RIGHT);
        if is_sideways && !is_down(SOFT_DROP) {
            let tap = [(RIGHT, Move::Right), (LEFT, Move::Left)].into_iter().find(|&(command, _)| is_pressed(command));
            let slide = if is_down(RIGHT) { Move::SlideRight } else { Move::SlideLeft };
            self.shift(tap.map(|(_, step)| step), slide, play);
        }
        let turns = [(TURN_RIGHT, Move::TurnRight), (TURN_LEFT, Move::TurnLeft)];
        if let Some((_, turn)) = turns.into_iter().find(|&(command, _)| is_pressed(command)) {
            play.attempt(Action::One(turn));
        }
        let is_pushing = !is_sideways && (is_pressed(SOFT_DROP) || (was_pushing && input.is_held(SOFT_DROP)));
        if is_pushing != was_pushing {
            play.attempt(Action::One(Move::SoftDrop(is_pushing.into())));
        }
    }

    fn shift(&mut self, tap: Option<Move>, slide: Move, play: &mut impl Playable) {
        self.charge = match tap {
            Some(_) => 0,
            None if self.charge + 1 >= REPEAT_DELAY => REPEAT_DELAY - REPEAT_RATE,
            None => {
                self.charge += 1;
                return;
            }
        };
        // Pushing against a wall or the stack charges the repeat at once.
        if !play.attempt(Action::One(tap.unwrap_or(slide))) {
            self.charge = REPEAT_DELAY;
        }
    }
}
