//! The school's events, turned into sounds and animations.

use super::lessons::{Learning, lesson_of};
use crate::{
    games::{
        View,
        course::Award,
        sudoku::{assets::SOUNDS, cues::effects::Effects, layout::paper},
    },
    raster::Burst,
    rules::sudoku::school::{School, SchoolEvent},
    ui::Feedback,
};

const STAR_BANNER_TICKS: u32 = 60;

pub fn cue(event: SchoolEvent, effects: &mut Effects, view: &View<School, Learning>, feedback: &mut Feedback) {
    let sound = match event {
        SchoolEvent::Began => return *effects = Effects::default(),
        SchoolEvent::Retried => return,
        SchoolEvent::Helped | SchoolEvent::Sidestepped => "hint",
        SchoolEvent::Missed => "wrong",
        SchoolEvent::Solved(longest_run) => {
            let solved = longest_run.zip(view.rules.lesson().map(lesson_of));
            let Some(award) = solved.and_then(|(run, lesson)| view.memory.marks.award(lesson, run)) else {
                return feedback.play(SOUNDS.get("unit"));
            };
            effects.banner = Some(award.banner(STAR_BANNER_TICKS));
            feedback.burst(&mut effects.particles, &Burst::CONFETTI, paper::CONFETTI);
            if award == Award::Mastery { "won" } else { "digit" }
        }
    };
    feedback.play(SOUNDS.get(sound));
}
