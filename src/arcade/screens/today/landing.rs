//! A new stamp coming down on its ticket.

use crate::{
    arcade::data::Stamp,
    raster::{Burst, Canvas, Particles, Rect, ease, palette::*},
    ui::{Feedback, STAGE},
};

/// It waits for the blinds to open.
const APPEARS: u32 = 12;
const LANDS: u32 = 26;
const SETTLES: u32 = 38;
/// How far the blow pushes the ticket down.
const JOLT: i32 = 4;
const SPRAY: Burst = Burst { count: 36, colors: &[GOLD, ORANGE, WHITE], speed: 3.2, size: 3, ..Burst::SPARKS };

pub struct Landing {
    /// Which ticket it lands on.
    pub place: usize,
    /// What it covers.
    pub old: Stamp,
    area: Rect,
    completes_day: bool,
    age: u32,
    particles: Particles,
}

impl Landing {
    /// With reduced motion it is there at once, and only sounds.
    pub fn new(place: usize, old: Stamp, area: Rect, completes_day: bool, is_calm: bool) -> Self {
        let age = if is_calm { SETTLES } else { 0 };
        Self { place, old, area, completes_day, age, particles: Particles::default() }
    }

    pub fn tick(&mut self, feedback: &mut Feedback) {
        self.particles.tick();
        let is_struck = self.age + 1 == LANDS || (feedback.calm && self.age == SETTLES);
        self.age += 1;
        if is_struck {
            feedback.beep("stamp");
            feedback.rumble(140);
            feedback.burst(&mut self.particles, &SPRAY, self.area);
        }
        if is_struck && self.completes_day {
            feedback.beep("record");
            feedback.burst(&mut self.particles, &Burst::CONFETTI, STAGE.inset(110));
        }
    }

    pub fn has_landed(&self) -> bool {
        self.age >= LANDS
    }

    pub fn is_over(&self) -> bool {
        self.age > SETTLES && self.particles.is_empty()
    }

    /// Where the stamp is, while it is in the air.
    pub fn falling(&self) -> Option<Rect> {
        let fallen = ease::ease_in(ease::progress(self.age.checked_sub(APPEARS)?, LANDS - APPEARS));
        let height = ease::mix(self.area.w / 2, 0, fallen);
        (!self.has_landed()).then(|| self.area.inset(-height).offset(0, -height / 2))
    }

    pub fn jolt(&self) -> i32 {
        let since = self.age.checked_sub(LANDS);
        since.map_or(0, |since| ease::mix(JOLT, 0, ease::ease_out(ease::progress(since, SETTLES - LANDS))))
    }

    pub fn draw_particles(&self, canvas: &mut Canvas) {
        self.particles.draw(canvas);
    }
}
