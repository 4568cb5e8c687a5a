//! The table as the audience sees it: it trails the rules, a beat at a time.

mod glow;
mod perform;

use std::collections::VecDeque;

pub use glow::Glow;

use super::{
    art::Mood,
    cues::{self, Beat, Cue, SOUNDS},
};
use crate::{
    raster::{Particles, Point, ease},
    rules::moon::{Card, Event, Round, Side},
    ui::{Banner, Feedback, FlyingText},
};

pub const DRAW_TICKS: u32 = 18;
pub const BUMP_TICKS: u32 = 12;
const HURRIED: u32 = 4;
/// What is shown of one side.
#[derive(Clone, Copy, Default)]
pub struct Seat {
    pub points: u32,
    pub mood: Mood,
    /// The ticks for which its total still jumps.
    pub bump: u32,
    /// The slot that a new card is sliding into, and the ticks that it still needs.
    pub drawing: (usize, u32),
}

#[derive(Default)]
pub struct Show {
    pub cards: Vec<Option<Card>>,
    pub glows: Vec<Glow>,
    pub seats: [Seat; 2],
    /// The edges that are lit.
    pub trail: Vec<[usize; 2]>,
    /// The node of the latest card.
    pub latest: Option<usize>,
    /// Who is scoring, with what, and its rule.
    pub caption: Option<(Side, String, &'static str)>,
    pub flights: Vec<(FlyingText, Side, u32)>,
    /// With its centre.
    pub banner: Option<(Banner, Point)>,
    pub particles: Particles,
    /// The first is being played, and has been for `age` ticks.
    cues: VecDeque<Cue>,
    age: Option<u32>,
    is_hurried: bool,
    /// A person has just put a card down, so it need not fly there.
    was_dropped: bool,
    /// The ticks until the picture stops changing, if nothing more happens.
    unrest: u32,
}

impl Show {
    pub fn new(round: &Round) -> Self {
        Self {
            cards: round.cards().to_vec(),
            glows: vec![Glow::Dark; round.board.size()],
            seats: Side::BOTH.map(|side| Seat { points: round.points(side), ..Seat::default() }),
            unrest: 1,
            ..Self::default()
        }
    }

    pub fn is_playing(&self) -> bool {
        !self.cues.is_empty()
    }

    pub fn is_still(&self) -> bool {
        self.unrest == 0
    }

    /// The beat being played, and how far through it is.
    pub fn beat(&self) -> Option<(&Beat, f32)> {
        self.cues.front().zip(self.age).map(|((beat, ticks), age)| (beat, ease::progress(age, *ticks)))
    }

    /// Makes this tick count for several.
    pub fn hurry(&mut self) {
        self.is_hurried = true;
    }

    pub fn speed(&self) -> u32 {
        if self.is_hurried { HURRIED } else { 1 }
    }

    pub fn note_dropped(&mut self) {
        self.was_dropped = true;
    }

    pub fn queue(&mut self, event: &Event, round: &Round) {
        if matches!(event, Event::Placed { .. } | Event::Spent { .. }) {
            self.catch_up(round);
        }
        let mut cues = cues::cues(event);
        if let Some((Beat::Fly { .. }, ticks)) = cues.first_mut()
            && std::mem::take(&mut self.was_dropped)
        {
            *ticks = 0;
        }
        self.cues.extend(cues);
    }

    /// A new move never waits: what is left of the last is done at once, in silence.
    fn catch_up(&mut self, round: &Round) {
        let mut unheard = Feedback::new(0);
        unheard.calm = true;
        while self.is_playing() {
            self.advance(round, &mut unheard);
        }
        self.banner = None;
    }

    pub fn tick(&mut self, round: &Round, feedback: &mut Feedback) {
        let is_lively =
            self.is_playing() || !self.flights.is_empty() || self.banner.is_some() || !self.particles.is_empty();
        self.unrest = if is_lively { DRAW_TICKS + 2 } else { self.unrest.saturating_sub(1) };
        for _ in 0..self.speed() {
            self.age_effects(feedback);
            self.advance(round, feedback);
        }
        self.particles.tick();
        self.is_hurried = false;
    }

    fn age_effects(&mut self, feedback: &mut Feedback) {
        self.glows.iter_mut().for_each(|glow| *glow = glow.aged());
        self.banner.take_if(|(banner, _)| !banner.tick());
        for seat in &mut self.seats {
            (seat.bump, seat.drawing.1) = (seat.bump.saturating_sub(1), seat.drawing.1.saturating_sub(1));
        }
        for (_, side, points) in self.flights.extract_if(.., |(text, ..)| !text.tick()) {
            let seat = &mut self.seats[side.index()];
            (seat.points, seat.bump) = (seat.points + points, BUMP_TICKS);
            feedback.play(SOUNDS.get("points"));
        }
    }

    /// Lets a tick of the first beat pass, and starts those that fall due.
    fn advance(&mut self, round: &Round, feedback: &mut Feedback) {
        self.age = self.age.map(|age| age + 1);
        while let Some((beat, ticks)) = self.cues.front() {
            match self.age {
                None => {
                    self.perform(beat.clone(), round, feedback);
                    self.age = Some(0);
                }
                Some(age) if age < *ticks => return,
                Some(_) => {
                    if let Some((Beat::Light { node, next: Some(next), .. }, _)) = self.cues.pop_front() {
                        self.trail.push([node, next]);
                    }
                    self.age = None;
                }
            }
        }
        self.caption = None;
    }
}
