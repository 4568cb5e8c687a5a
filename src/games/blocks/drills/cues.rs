//! A drill's events, turned into sounds and animations.

use super::lessons::lesson_of;
use crate::{
    games::{
        View,
        blocks::{
            assets::SOUNDS,
            cues::{self, effects::Effects},
            layout::stage::Side,
            memory::Memory,
        },
        course::Award,
    },
    raster::Burst,
    rules::blocks::{
        Blocks, Event,
        drills::{DrillEvent, Drills},
    },
    ui::Feedback,
};

const STAR_BANNER_TICKS: u32 = 90;

/// The same view, of the field alone.
pub fn of_field<'a>(view: &View<'a, Drills, Memory>) -> View<'a, Blocks, Memory> {
    View { rules: view.rules.game(), memory: view.memory, mode: view.mode, context: view.context }
}

pub fn cue(event: &DrillEvent, effects: &mut Effects, view: &View<Drills, Memory>, feedback: &mut Feedback) {
    match *event {
        DrillEvent::Field(ref happening) => {
            cues::cue(&Event::Field(0, happening.clone()), effects, &of_field(view), feedback)
        }
        DrillEvent::Began => {
            let field = &mut effects.fields[0];
            (field.cleared, field.glint, field.trail, field.call_out) = (None, None, None, None);
        }
        DrillEvent::Missed(_) => feedback.beep("refuse"),
        DrillEvent::Solved(longest_run) => {
            let solved = longest_run.zip(view.rules.drill().map(lesson_of));
            let Some(award) = solved.and_then(|(run, lesson)| view.memory.learning.marks.award(lesson, run)) else {
                return feedback.play(SOUNDS.get("chime"));
            };
            effects.fields[0].banner = Some(award.banner(STAR_BANNER_TICKS));
            feedback.play(SOUNDS.get(if award == Award::Mastery { "win" } else { "level" }));
            feedback.burst(&mut effects.particles, &Burst::CONFETTI, Side::of(view.rules.game(), 0).confetti());
        }
    }
}
