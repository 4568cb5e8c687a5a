//! The table as the audience sees it: it trails the rules, a beat at a time.

use std::collections::VecDeque;

use super::{
    art::{self, Mood},
    cues::{self, Beat, Cue, SOUNDS},
    layout, words,
};
use crate::{
    raster::{Burst, Particles, ease, palette::*},
    rules::{
        Ending, Rules,
        moon::{Card, Event, Opponent, Pattern, Round, Side, Wildcard},
    },
    ui::{Banner, Feedback, FlyingText},
};

/// A lit card swells and settles over 600 ms, and points fly for 0.8 s.
const SWELL_TICKS: u32 = 36;
const FLIGHT_TICKS: u32 = 48;
const FADE_TICKS: u32 = 10;
pub const DRAW_TICKS: u32 = 18;
pub const BUMP_TICKS: u32 = 12;
const HURRIED: u32 = 4;
/// A cycle's first card sounds 400 Hz, and each later one a quarter of that more.
const PITCH_STEP: f32 = 0.25;

const DUST: Burst = Burst { count: 10, colors: &[MIST, CLOUD], speed: 1.2, lift: 0.0, gravity: 0.0, life: 18, size: 2 };
const STARS: Burst = Burst { count: 16, colors: &[GOLD, CREAM, WHITE], speed: 2.6, life: 44, size: 3, ..Burst::SPARKS };

/// The light on a card.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Glow {
    #[default]
    Dark,
    Lit {
        age: u32,
    },
    Fading {
        age: u32,
    },
}

impl Glow {
    /// The card's size in per cent, and the strength of the gold around it.
    pub fn look(self) -> (i32, u8) {
        const PEAK: u32 = SWELL_TICKS / 3;
        match self {
            Self::Dark => (100, 0),
            Self::Lit { age: age @ ..PEAK } => {
                let t = ease::ease_out(ease::progress(age, PEAK));
                (ease::mix(100, 125, t), ease::mix(120, 255, t) as u8)
            }
            Self::Lit { age } => {
                (ease::mix(125, 110, ease::smooth(ease::progress(age - PEAK, SWELL_TICKS - PEAK))), 255)
            }
            Self::Fading { age } => {
                let t = ease::progress(age, FADE_TICKS);
                (ease::mix(110, 100, t), ease::mix(255, 0, t) as u8)
            }
        }
    }

    fn aged(self) -> Self {
        match self {
            Self::Lit { age } => Self::Lit { age: SWELL_TICKS.min(age + 1) },
            Self::Fading { age } if age < FADE_TICKS => Self::Fading { age: age + 1 },
            Self::Dark | Self::Fading { .. } => Self::Dark,
        }
    }
}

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
    pub banner: Option<Banner>,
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
        self.banner.take_if(|banner| !banner.tick());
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

    fn perform(&mut self, beat: Beat, round: &Round, feedback: &mut Feedback) {
        let place = |node| layout::card(layout::star(&round.board, node));
        match beat {
            Beat::Fly { side, slot, .. } => {
                self.seats[side.index()].drawing = (slot, DRAW_TICKS);
                self.set_moods(side, Mood::Calm, Mood::Calm);
            }
            Beat::Land { node, phase } => {
                (self.cards[node], self.latest) = (Some(Card { phase, owner: None }), Some(node));
                feedback.burst(&mut self.particles, &DUST, place(node));
                feedback.play(SOUNDS.get("land"));
            }
            Beat::Announce { side, title, detail } => {
                self.caption = Some((side, title, detail));
                self.set_moods(side, Mood::Glad, Mood::Calm);
            }
            Beat::Light { side, node, index, .. } => {
                self.light(side, node);
                feedback.play(SOUNDS.get("cycle").pitch(1.0 + PITCH_STEP * index as f32));
            }
            Beat::Flash { side, pattern, paths } => self.flash(side, pattern, &paths, feedback),
            Beat::Count { side, node, index } => {
                self.light(side, node);
                feedback.play(SOUNDS.get("count").semitones(index as i32));
            }
            Beat::Pay { side, node, points } => {
                let (from, to) = (place(node).center().offset(0, -14), layout::total(side));
                self.flights.push((FlyingText::new(format!("+{points}"), GOLD, from, to, FLIGHT_TICKS), side, points));
            }
            Beat::Dim => {
                self.trail.clear();
                self.glows
                    .iter_mut()
                    .filter(|glow| matches!(glow, Glow::Lit { .. }))
                    .for_each(|glow| *glow = Glow::Fading { age: 0 });
            }
            Beat::Steal { side } => self.steal(side, round, feedback),
            Beat::Spend(wildcard) => self.spend(wildcard, feedback),
            Beat::Remove { node } => {
                self.cards[node] = None;
                self.latest.take_if(|latest| *latest == node);
                feedback.burst(&mut self.particles, &STARS, place(node));
                feedback.play(SOUNDS.get("remove"));
            }
            Beat::End => self.end(round, feedback),
        }
    }

    fn set_moods(&mut self, side: Side, its: Mood, others: Mood) {
        self.seats[side.index()].mood = its;
        self.seats[side.other().index()].mood = others;
    }

    fn light(&mut self, side: Side, node: usize) {
        self.cards[node] = self.cards[node].map(|card| Card { owner: Some(side), ..card });
        // A card that many cycles share stays lit from one to the next, and does not flicker.
        let age = if self.glows[node] == Glow::Dark { 0 } else { SWELL_TICKS / 6 };
        self.glows[node] = Glow::Lit { age };
    }

    fn flash(&mut self, side: Side, pattern: Pattern, paths: &[Vec<usize>], feedback: &mut Feedback) {
        paths.iter().flatten().for_each(|&node| self.light(side, node));
        self.trail.extend(paths.iter().flat_map(|path| path.windows(2)).map(|ends| [ends[0], ends[1]]));
        self.trail.sort_unstable();
        self.trail.dedup();
        feedback.play(SOUNDS.get(match pattern {
            Pattern::PhasePair => "pair",
            Pattern::FullMoonPair => "full",
            Pattern::LunarCycle => "cascade",
        }));
    }

    fn steal(&mut self, side: Side, round: &Round, feedback: &mut Feedback) {
        self.banner = Some(Banner::new("CHAIN STEAL!", art::ramp(side), cues::STEAL_TICKS));
        self.caption = Some((side, "Chain Steal".into(), "The whole chain changes hands."));
        self.set_moods(side, Mood::Glad, Mood::Upset);
        for node in (0..self.glows.len()).filter(|&node| self.glows[node] != Glow::Dark) {
            feedback.burst(&mut self.particles, &STARS, layout::card(layout::star(&round.board, node)));
        }
        let is_good_news = side == Side::Player || round.terms.opponent == Opponent::Person;
        feedback.play(SOUNDS.get(if is_good_news { "steal" } else { "stolen" }));
        feedback.rumble(200);
    }

    fn spend(&mut self, wildcard: Wildcard, feedback: &mut Feedback) {
        let (name, power) = words::wildcard(wildcard);
        self.banner = Some(Banner::new(name.to_uppercase(), VIOLETS, cues::WILDCARD_TICKS));
        self.caption = Some((Side::Player, name.into(), power));
        self.set_moods(Side::Player, Mood::Glad, Mood::Upset);
        feedback.play(SOUNDS.get("wildcard"));
        feedback.rumble(110);
    }

    fn end(&mut self, round: &Round, feedback: &mut Feedback) {
        let ending = round.outcome().map_or(Ending::Tied, |outcome| outcome.ending);
        let (ramp, moods, sound) = match ending {
            Ending::Won => (CYANS, (Mood::Glad, Mood::Upset), "win"),
            Ending::Lost if round.terms.opponent == Opponent::Person => (REDS, (Mood::Upset, Mood::Glad), "win"),
            Ending::Lost => (REDS, (Mood::Upset, Mood::Glad), "lose"),
            Ending::Tied => (VIOLETS, (Mood::Calm, Mood::Calm), "tie"),
        };
        self.banner = Some(Banner::new(words::verdict(round), ramp, 80));
        self.set_moods(Side::Player, moods.0, moods.1);
        feedback.play(SOUNDS.get(sound));
        if ending == Ending::Won {
            feedback.burst(&mut self.particles, &Burst { life: 90, ..Burst::CONFETTI }, layout::SKY.inset(70));
        }
    }
}
