//! The school's events, turned into sounds and animations.

use super::lessons::{Learning, lesson_of};
use crate::{
    games::{
        View,
        course::Lesson,
        sudoku::{assets::SOUNDS, cues::effects::Effects, layout::paper},
    },
    raster::{Burst, palette::GOLDS},
    rules::sudoku::school::{School, SchoolEvent},
    text::course as text,
    ui::{Banner, Feedback},
};

const STAR_BANNER_TICKS: u32 = 60;

pub fn cue(event: SchoolEvent, effects: &mut Effects, view: &View<School, Learning>, feedback: &mut Feedback) {
    let sound = match event {
        SchoolEvent::Began => return *effects = Effects::default(),
        SchoolEvent::Retried => return,
        SchoolEvent::Helped | SchoolEvent::Sidestepped => "hint",
        SchoolEvent::Missed => "wrong",
        SchoolEvent::Solved(longest_run) => {
            let is_starred = |&(run, lesson): &(u16, &Lesson)| view.memory.marks.would_gain_a_star(lesson, run);
            let Some((run, lesson)) = longest_run.zip(view.rules.lesson().map(lesson_of)).filter(is_starred) else {
                return feedback.play(SOUNDS.get("unit"));
            };
            let (words, sound) =
                if lesson.is_mastered_by(run) { (text::MASTERED, "won") } else { (text::NEW_STAR, "digit") };
            effects.banner = Some(Banner::new(words, GOLDS, STAR_BANNER_TICKS));
            feedback.burst(&mut effects.particles, &Burst::CONFETTI, paper::CONFETTI);
            sound
        }
    };
    feedback.play(SOUNDS.get(sound));
}
