//! Turns events into sounds and animations.

use super::{
    assets::SOUNDS,
    layout::{grid::Grid, paintings::EASEL, placards, stage},
    paintings::Work,
};
use crate::{
    games::Motion,
    raster::{Burst, Particles, Point, ease, palette::*},
    rules::{
        Ending, Rules,
        shades::{Event, MISS_SECONDS, STAGES, Shades, Variant, WARNING_SECONDS},
    },
    text::shades as text,
    ui::{Banner, Feedback, FlyingText, format, theme::HEADING},
};

pub const FLIGHT_TICKS: u32 = 36;
pub const HOP_TICKS: u32 = 12;
const MISS_TICKS: u32 = 40;
pub const FINALE_TICKS: u32 = 200;
const DRYING_TICKS: u32 = 40;
/// A finished painting stays on the easel this long.
const UNVEILING_TICKS: u32 = 210;
/// The tone of a find climbs a quarter-tone a stage.
const STAGES_AN_OCTAVE: f32 = 24.0;
/// Every stage whose number is a multiple of this ends with a flourish.
const MILESTONE: usize = 10;

pub const GLITTER: Burst = Burst { count: 16, colors: &[CREAM, GOLD, WHITE], ..Burst::SPARKS };

/// All that is moving. By default nothing is, which shows any round as it stands.
#[derive(Default)]
pub struct Effects {
    /// Points on their way to the score, each with its amount.
    flying_points: Vec<(FlyingText, u64)>,
    /// Seconds on their way off the clock.
    penalties: Vec<FlyingText>,
    pub particles: Particles,
    pub banner: Option<Banner>,
    /// The wrong tile that is marked while `miss` runs.
    missed_tile: usize,
    miss: Timer,
    pub score_hop: Timer,
    pub stage_hop: Timer,
    pub clock_hop: Timer,
    /// The painting's latest strokes shine while it runs.
    pub drying: Timer,
    /// The painting that is on show while `unveiling` runs.
    unveiled: usize,
    unveiling: Timer,
    /// From the end of the round to its result.
    pub finale: Timer,
    /// Where the cursor was when the last tick ended. None before the first.
    last_aim: Option<Point>,
    last_tick_was_still: bool,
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
                feedback.burst(&mut self.particles, &Burst::CONFETTI, stage::BOARD);
                self.banner = Some(Banner::new(text::VERDICT_WON, REDS, FINALE_TICKS));
                self.finale = Timer::new(FINALE_TICKS);
            }
            Event::Ended(_) => {
                feedback.play(SOUNDS.get("over").after(0.1));
                feedback.rumble(200);
                self.finale = Timer::new(FINALE_TICKS);
            }
        }
    }

    /// Celebrates a painting that has just been finished.
    pub fn unveil(&mut self, work: Work, feedback: &mut Feedback) {
        feedback.play(SOUNDS.get("restored").after(0.2));
        feedback.burst(&mut self.particles, &Burst { count: 48, ..GLITTER }, EASEL);
        (self.unveiled, self.unveiling) = (work.index, Timer::new(UNVEILING_TICKS));
    }

    /// The painting that was just finished, while it is on show.
    pub fn unveiled(&self) -> Option<Work> {
        self.unveiling.is_running().then(|| Work::whole(self.unveiled))
    }

    fn found(&mut self, number: usize, tile: usize, points: u64, feedback: &mut Feedback) {
        feedback.play(SOUNDS.get("found").pitch(libm::exp2f((number - 1) as f32 / STAGES_AN_OCTAVE)));
        if number.is_multiple_of(MILESTONE) && number < STAGES {
            feedback.play(SOUNDS.get("milestone").after(0.15));
            feedback.burst(&mut self.particles, &GLITTER, placards::MILESTONE_GLITTER);
        }
        self.miss = Timer::default();
        self.stage_hop = Timer::new(HOP_TICKS);
        if feedback.calm {
            self.score_hop = Timer::new(HOP_TICKS);
            return;
        }
        self.drying = Timer::new(if self.unveiling.is_running() { 0 } else { DRYING_TICKS });
        // The next stage is already up, so the points leave from the frame, level with their tile.
        let level = Grid::of_stage(number).rect(tile).center().y;
        let label = format!("+{}", format::thousands(points));
        let start = stage::points_start(level, HEADING.width(&label));
        let flight = FlyingText::new(label, CREAM, start, placards::POINTS_END, FLIGHT_TICKS);
        self.flying_points.push((flight, points));
        feedback.burst(&mut self.particles, &GLITTER, stage::points_glitter(level));
    }

    fn missed(&mut self, tile: usize, rules: &Shades, feedback: &mut Feedback) {
        feedback.play(SOUNDS.get("miss"));
        feedback.rumble(120);
        (self.missed_tile, self.miss) = (tile, Timer::new(MISS_TICKS));
        if rules.variant() == Variant::Classic {
            let start = placards::PENALTY_START;
            let end = if feedback.calm { start } else { placards::PENALTY_END };
            self.penalties.push(FlyingText::new(format!("–{MISS_SECONDS}"), BLUSH, start, end, MISS_TICKS));
        }
    }

    /// Moves everything on by a tick. `aim` is where the cursor is, since its moving changes the picture too.
    pub fn animate(&mut self, aim: Point, feedback: &mut Feedback) {
        self.last_tick_was_still = !self.is_running() && self.last_aim == Some(aim);
        self.last_aim = Some(aim);
        let Self { miss, score_hop, stage_hop, clock_hop, drying, unveiling, finale, .. } = self;
        for timer in [miss, score_hop, stage_hop, clock_hop, drying, unveiling, finale] {
            timer.tick();
        }
        let in_flight = self.flying_points.len();
        self.flying_points.retain_mut(|(flight, _)| flight.tick());
        if self.flying_points.len() < in_flight {
            feedback.play(SOUNDS.get("land"));
            self.score_hop = Timer::new(HOP_TICKS);
        }
        self.penalties.retain_mut(FlyingText::tick);
        self.particles.tick();
        self.banner.take_if(|banner| !banner.tick());
    }

    fn is_running(&self) -> bool {
        let timers =
            [self.miss, self.score_hop, self.stage_hop, self.clock_hop, self.drying, self.unveiling, self.finale];
        timers.into_iter().any(Timer::is_running) || self.flying_texts().next().is_some() || !self.particles.is_empty()
    }

    /// Tells the console whether it may skip drawing, and whether the result should wait.
    pub fn motion(&self, rules: &Shades) -> Motion {
        let clock_runs = rules.variant() == Variant::Classic && rules.outcome().is_none();
        if self.finale.is_running() {
            Motion::Busy
        } else if self.last_tick_was_still && !clock_runs {
            Motion::Still
        } else {
            Motion::Moving
        }
    }

    /// The wrong tile that was just picked, while it is marked.
    pub fn missed_tile(&self) -> Option<usize> {
        self.miss.is_running().then_some(self.missed_tile)
    }

    /// The points that have been scored but have not landed.
    pub fn points_in_flight(&self) -> u64 {
        self.flying_points.iter().map(|(_, points)| points).sum()
    }

    pub fn flying_texts(&self) -> impl Iterator<Item = &FlyingText> {
        self.flying_points.iter().map(|(flight, _)| flight).chain(&self.penalties)
    }
}

/// An animation that runs once. By default it is already over.
#[derive(Clone, Copy, Default)]
pub struct Timer {
    age: u32,
    duration: u32,
}

impl Timer {
    pub fn new(duration: u32) -> Self {
        Self { age: 0, duration }
    }

    pub fn tick(&mut self) {
        self.age += u32::from(self.is_running());
    }

    pub fn is_running(self) -> bool {
        self.age < self.duration
    }

    /// From 0 to 1, where it rests.
    pub fn progress(self) -> f32 {
        ease::progress(self.age, self.duration)
    }
}
