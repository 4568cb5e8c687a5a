//! Turns events into sounds and animations.

use super::{
    assets::SOUNDS,
    layout::{BOARD, CLOCK_PLACARD, FRAME, Grid, SCORE_PLACARD, STAGE_PLACARD, figure_of},
};
use crate::{
    raster::{Burst, Particles, Point, Rect, ease, palette::*},
    rules::{
        Ending,
        shades::{Event, MISS_SECONDS, STAGES, Shades, Variant, WARNING_SECONDS},
    },
    ui::{Banner, Feedback, FlyingText, format},
};

const FLIGHT_TICKS: u32 = 36;
const UNDER_THE_SCORE: Point = figure_of(SCORE_PLACARD).offset(0, 18);
const HOP_TICKS: u32 = 12;
const MISS_TICKS: u32 = 40;
const FINALE_TICKS: u32 = 200;
/// The tone of a find climbs a quarter-tone a stage.
const STAGES_AN_OCTAVE: f32 = 24.0;
/// Clearing every so many stages has a flourish.
const MILESTONE: usize = 10;

const GLITTER: Burst = Burst { count: 16, colors: &[CREAM, GOLD, WHITE], ..Burst::SPARKS };

/// An animation that runs once.
#[derive(Clone, Copy, Default)]
pub struct Timer {
    age: u32,
    duration: u32,
}

impl Timer {
    fn new(duration: u32) -> Self {
        Self { age: 0, duration }
    }

    pub fn is_running(self) -> bool {
        self.age < self.duration
    }

    /// From 0 to 1, where it rests.
    pub fn progress(self) -> f32 {
        ease::progress(self.age, self.duration)
    }
}

#[derive(Default)]
pub struct Effects {
    /// Points on their way to the score.
    pub flights: Vec<(FlyingText, u64)>,
    /// Seconds on their way off the clock.
    pub penalties: Vec<FlyingText>,
    pub particles: Particles,
    pub banner: Option<Banner>,
    /// The wrong tile that is marked while `miss` runs.
    pub missed_tile: usize,
    pub miss: Timer,
    pub score_hop: Timer,
    pub stage_hop: Timer,
    pub clock_hop: Timer,
    pub finale: Timer,
}

impl Effects {
    pub fn cue(&mut self, event: &Event, rules: &Shades, feedback: &mut Feedback) {
        match *event {
            Event::Found { stage, tile, points } => self.found(stage, tile, points, feedback),
            Event::Missed { tile, .. } => self.missed(tile, rules, feedback),
            Event::Moved => self.miss = Timer::default(),
            Event::Warning { seconds } => {
                feedback.play(SOUNDS.get("tick").semitones(2 * (WARNING_SECONDS - seconds) as i32));
                self.clock_hop = Timer::new(HOP_TICKS);
            }
            Event::Ended(Ending::Won) => {
                feedback.play(SOUNDS.get("win").after(0.2));
                feedback.burst(&mut self.particles, &Burst::CONFETTI, BOARD);
                self.banner = Some(Banner::new("Perfect eye!", REDS, FINALE_TICKS));
                self.finale = Timer::new(FINALE_TICKS);
            }
            Event::Ended(_) => {
                feedback.play(SOUNDS.get("over").after(0.1));
                feedback.rumble(200);
                self.finale = Timer::new(FINALE_TICKS);
            }
        }
    }

    fn found(&mut self, stage: usize, tile: usize, points: u64, feedback: &mut Feedback) {
        feedback.play(SOUNDS.get("found").pitch(libm::exp2f((stage - 1) as f32 / STAGES_AN_OCTAVE)));
        if stage.is_multiple_of(MILESTONE) && stage < STAGES {
            feedback.play(SOUNDS.get("milestone").after(0.15));
            feedback.burst(&mut self.particles, &GLITTER, Rect::around(figure_of(STAGE_PLACARD), 60, 24));
        }
        self.miss = Timer::default();
        self.stage_hop = Timer::new(HOP_TICKS);
        if feedback.calm {
            self.score_hop = Timer::new(HOP_TICKS);
            return;
        }
        // The next stage is already up, so the points leave from the frame, level with their tile.
        let start = Point::new(FRAME.x - 28, Grid::of_stage(stage).rect(tile).center().y);
        let text = format!("+{}", format::thousands(points));
        self.flights.push((FlyingText::new(text, CREAM, start, UNDER_THE_SCORE, FLIGHT_TICKS), points));
        feedback.burst(&mut self.particles, &GLITTER, Rect::new(FRAME.x - 8, start.y - 6, 4, 12));
    }

    fn missed(&mut self, tile: usize, rules: &Shades, feedback: &mut Feedback) {
        feedback.play(SOUNDS.get("miss"));
        feedback.rumble(120);
        (self.missed_tile, self.miss) = (tile, Timer::new(MISS_TICKS));
        if rules.variant() == Variant::Classic {
            let start = figure_of(CLOCK_PLACARD).offset(42, 0);
            let end = if feedback.calm { start } else { start.offset(0, 12) };
            self.penalties.push(FlyingText::new(format!("–{MISS_SECONDS}"), BLUSH, start, end, MISS_TICKS));
        }
    }

    /// The points that have been scored but have not landed.
    pub fn points_in_flight(&self) -> u64 {
        self.flights.iter().map(|(_, points)| points).sum()
    }

    pub fn is_moving(&self) -> bool {
        let timers = [self.miss, self.score_hop, self.stage_hop, self.clock_hop, self.finale];
        timers.into_iter().any(Timer::is_running)
            || !(self.flights.is_empty() && self.penalties.is_empty() && self.particles.is_empty())
    }

    pub fn tick(&mut self, feedback: &mut Feedback) {
        for timer in [&mut self.miss, &mut self.score_hop, &mut self.stage_hop, &mut self.clock_hop, &mut self.finale] {
            timer.age += u32::from(timer.is_running());
        }
        let in_flight = self.flights.len();
        self.flights.retain_mut(|(flight, _)| flight.tick());
        if self.flights.len() < in_flight {
            feedback.play(SOUNDS.get("land"));
            self.score_hop = Timer::new(HOP_TICKS);
        }
        self.penalties.retain_mut(FlyingText::tick);
        self.particles.tick();
        self.banner.take_if(|banner| !banner.tick());
    }
}
