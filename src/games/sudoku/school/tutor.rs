//! The school's demo player, which solves one position of each lesson in turn.

use super::{buttons::Phase, desk::Desk};
use crate::{
    games::Play,
    rules::sudoku::school::{School, SchoolAction, Subject},
};

/// Ticks between one move and the next.
const PACE: u32 = 30;

pub fn demonstrate(desk: &mut Desk, play: &mut Play<School>) {
    let school = play.rules();
    let key = school.attempt().map(|attempt| attempt.position.key);
    let action = match Phase::of(school) {
        _ if !school.ticks().is_multiple_of(PACE) => None,
        Phase::List => Subject::all().nth(school.served() as usize % Subject::all().len()).map(SchoolAction::Open),
        Phase::Example => return desk.is_waiting = true,
        Phase::Seeking => key.map(|(cell, digit)| SchoolAction::Answer(cell, digit)),
        Phase::Missed | Phase::Answered => Some(SchoolAction::Close),
    };
    if let Some(action) = action {
        play.act(action).ok();
    }
}
