//! Plays an exercise's solution: for a learner who asks to be shown, and in demos.

use crate::{
    games::Play,
    rules::blocks::drills::{Drill, DrillAction, Drills, Progress, steering_to},
};

/// Ticks between one input and the next.
pub const TEACHING_PACE: u32 = 24;
const DEMO_PACE: u32 = 6;

/// Makes the solution's next input, if one is due.
pub fn show(play: &mut Play<Drills>, pace: u32) {
    let drills = play.rules();
    let target = drills.attempt().and_then(|attempt| attempt.next_placement());
    if let Some(target) = target.filter(|_| drills.ticks().is_multiple_of(pace)) {
        for step in steering_to(drills.player(), target) {
            play.act(DrillAction::Move(step)).ok();
        }
    }
}

/// Solves one exercise of each generated drill in turn.
pub fn demonstrate(play: &mut Play<Drills>) {
    let drills = play.rules();
    let action = match drills.attempt().map(|attempt| attempt.progress) {
        None if drills.drill().is_none() => {
            DrillAction::Open(Drill::ALL[drills.served() as usize % Drill::Own as usize])
        }
        None => return,
        Some(Progress::Going) => return show(play, DEMO_PACE),
        Some(Progress::Solved(0) | Progress::Missed(..)) => DrillAction::Close,
        Some(Progress::Solved(_)) => return,
    };
    play.act(action).ok();
}
