//! Turns the eye game's events into sounds and animations. A miss is part of the method, so it is met gently.

use crate::{
    games::{
        Motion,
        shades::{
            assets::SOUNDS,
            cues::{HOP_TICKS, Timer},
        },
    },
    raster::Point,
    rules::shades::eye::Event,
    ui::Feedback,
};

const FINALE_TICKS: u32 = 100;
/// The note of a find on each axis, in semitones: a pentatonic scale.
const NOTES: [i32; 9] = [0, 2, 4, 7, 9, 12, 14, 16, 19];

#[derive(Default)]
pub struct Effects {
    pub count_hop: Timer,
    finale: Timer,
    /// Where the cursor was when the last tick ended. None before the first.
    last_aim: Option<Point>,
    last_tick_was_still: bool,
}

impl Effects {
    pub fn cue(&mut self, event: &Event, feedback: &mut Feedback) {
        match *event {
            Event::Answered { axis, is_right, .. } => {
                let found = SOUNDS.get("found").semitones(NOTES[axis as usize]);
                feedback.play(if is_right { found } else { SOUNDS.get("unseen") });
                self.count_hop = Timer::new(HOP_TICKS);
            }
            Event::Ended => {
                feedback.play(SOUNDS.get("restored").after(0.2));
                self.finale = Timer::new(FINALE_TICKS);
            }
        }
    }

    pub fn animate(&mut self, aim: Point) {
        self.last_tick_was_still = self.last_aim.replace(aim) == Some(aim) && !self.count_hop.is_running();
        self.count_hop.tick();
        self.finale.tick();
    }

    pub fn motion(&self) -> Motion {
        match (self.finale.is_running(), self.last_tick_was_still) {
            (true, _) => Motion::Busy,
            (false, true) => Motion::Still,
            (false, false) => Motion::Moving,
        }
    }
}
