//! The queue of steps that are still to be shown, and the clock that plays it.

use std::collections::VecDeque;

use super::{
    shown::{SLIDE_TICKS, Shown},
    steps::{self, Step, TimedStep},
};
use crate::{
    games::Motion,
    raster::ease,
    rules::moon::{Event, Round},
    ui::Feedback,
};

const HURRIED_SPEED: u32 = 4;
/// After the last step, a new card may still be sliding into a hand. Nothing else takes as long.
const AFTERMATH_TICKS: u32 = SLIDE_TICKS + 2;

pub struct Effects {
    pub shown: Shown,
    /// The first is being played.
    steps: VecDeque<TimedStep>,
    /// The ticks since the first step began, if it has.
    step_age: Option<u32>,
    is_hurried: bool,
    skips_next_flight: bool,
    ticks_until_still: u32,
}

impl Effects {
    pub fn new(round: &Round) -> Self {
        Self {
            shown: Shown::new(round),
            steps: VecDeque::new(),
            step_age: None,
            is_hurried: false,
            skips_next_flight: false,
            ticks_until_still: 1,
        }
    }

    /// Whether a move is still being shown.
    pub fn is_playing(&self) -> bool {
        !self.steps.is_empty()
    }

    pub fn motion(&self) -> Motion {
        match self.ticks_until_still {
            0 if self.shown.speech.is_timed() => Motion::Moving,
            0 => Motion::Still,
            _ => Motion::Busy,
        }
    }

    /// The step being played, and how far through it is, from 0 to 1.
    pub fn current_step(&self) -> Option<(&Step, f32)> {
        self.steps.front().zip(self.step_age).map(|((step, ticks), age)| (step, ease::progress(age, *ticks)))
    }

    /// Makes this tick count for several.
    pub fn hurry(&mut self) {
        self.is_hurried = true;
    }

    /// How many ticks this one counts for.
    pub fn speed(&self) -> u32 {
        if self.is_hurried { HURRIED_SPEED } else { 1 }
    }

    /// A card that a person has put on its node need not fly there.
    pub fn skip_next_flight(&mut self) {
        self.skips_next_flight = true;
    }

    pub fn queue(&mut self, event: &Event, round: &Round) {
        if matches!(event, Event::Placed { .. } | Event::Spent { .. } | Event::Cast(_)) {
            self.catch_up(round);
        }
        let mut steps = steps::for_event(event);
        if let Some((Step::Fly { .. }, ticks)) = steps.first_mut()
            && std::mem::take(&mut self.skips_next_flight)
        {
            *ticks = 0;
        }
        self.steps.extend(steps);
        if *event == Event::Ended {
            self.steps.extend(steps::finale(round));
        }
    }

    pub fn tick(&mut self, round: &Round, feedback: &mut Feedback) {
        let is_moving = self.is_playing() || self.shown.has_overlays();
        self.ticks_until_still = if is_moving { AFTERMATH_TICKS } else { self.ticks_until_still.saturating_sub(1) };
        for _ in 0..self.speed() {
            self.shown.tick(feedback);
            self.advance(round, feedback);
        }
        self.shown.particles.tick();
        // The greeting waits behind the choice of wildcards.
        if !round.is_choosing() {
            self.shown.speech.tick();
        }
        if !self.is_playing() && self.shown.speech.line().is_none() && round.board_ending().is_none() {
            self.shown.end_reactions();
        }
        self.shown.trace_chains(round);
        self.is_hurried = false;
    }

    /// A new move never waits: what is left of the last is done at once, in silence.
    fn catch_up(&mut self, round: &Round) {
        let mut unheard = Feedback::new(0);
        unheard.calm = true;
        while self.is_playing() {
            self.advance(round, &mut unheard);
        }
        self.shown.banner = None;
    }

    /// Lets a tick of the first step pass, and starts those that fall due.
    fn advance(&mut self, round: &Round, feedback: &mut Feedback) {
        self.step_age = self.step_age.map(|age| age + 1);
        while let Some((step, ticks)) = self.steps.front() {
            match self.step_age {
                None => {
                    self.shown.begin(step, round, feedback);
                    self.step_age = Some(0);
                }
                Some(age) if age < *ticks => return,
                Some(_) => {
                    self.shown.finish(step, round);
                    self.steps.pop_front();
                    self.step_age = None;
                }
            }
        }
        self.shown.announcement = None;
    }
}
