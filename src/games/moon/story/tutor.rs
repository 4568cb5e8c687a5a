//! The tutor answers only when the player has read its comment.

use super::going_on::is_pushed;
use crate::{
    games::{
        Play,
        moon::{cues::effects::Effects, deal::tutorial},
    },
    input::Inputs,
    rules::moon::{Round, Side},
};

pub fn is_waiting(round: &Round, effects: &Effects) -> bool {
    round.turn() == Side::Moon && !effects.is_playing() && tutorial::scripted_move(round).is_some()
}

pub fn answer_if_asked(inputs: &Inputs, play: &mut Play<Round>) {
    if let Some(action) = tutorial::scripted_move(play.rules()).filter(|_| is_pushed(inputs)) {
        play.feedback.beep("confirm");
        play.act(action).expect("the scripted move is on an empty star");
    }
}
