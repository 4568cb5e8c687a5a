//! Turns a race's events into sounds and animations.

use crate::{
    games::{
        Motion, SEAT_COLOURS, View,
        shades::{
            assets::SOUNDS,
            cues::{FINALE_TICKS, FLIGHT_TICKS, GLITTER, HOP_TICKS, Timer},
            layout::{grid::Grid, race as layout, stage::BOARD},
        },
    },
    input::MAX_SEATS,
    raster::{Burst, Particles, palette::REDS},
    rules::{
        Rules,
        shades::{
            WARNING_SECONDS,
            race::{Event, Race},
        },
    },
    text::seats,
    ui::{Banner, Feedback, FlyingText, name, theme::TITLE},
};

/// Each seat has a note of one chord, so that a player can hear their own cursor.
const SEAT_SEMITONES: [i32; MAX_SEATS] = [0, -5, -8, -12];
const REVEAL_TICKS: u32 = 14;
/// What a winner's name is cut to, on the banner.
const NAME_WIDTH: i32 = 180;

/// All that is moving. By default nothing is, which shows any race as it stands.
#[derive(Default)]
pub struct Effects {
    /// Points on their way to a placard, each with its seat.
    pub flights: Vec<(FlyingText, usize)>,
    pub particles: Particles,
    pub banner: Option<Banner>,
    /// The crosshairs close on the odd tile while it runs.
    pub reveal: Timer,
    pub hops: [Timer; MAX_SEATS],
    finale: Timer,
    last_tick_was_still: bool,
}

impl Effects {
    pub fn cue(&mut self, event: &Event, view: &View<Race>, feedback: &mut Feedback) {
        match *event {
            Event::Shown => feedback.play(SOUNDS.get("curtain")),
            Event::Stepped { seat } => feedback.play(SOUNDS.get("step").semitones(SEAT_SEMITONES[seat])),
            Event::Missed { seat } => {
                feedback.play(SOUNDS.get("miss"));
                feedback.play(SOUNDS.get("freeze"));
                feedback.rumble_for(seat, 120);
            }
            Event::Released { seat } => feedback.play(SOUNDS.get("thaw").semitones(SEAT_SEMITONES[seat])),
            Event::Took { seat } => self.took(seat, view.rules, feedback),
            Event::Warning { seconds } => {
                feedback.play(SOUNDS.get("tick").semitones(2 * (WARNING_SECONDS - seconds) as i32));
            }
            Event::NobodyFound => {
                feedback.play(SOUNDS.get("miss").semitones(-3));
                self.reveal = Timer::new(REVEAL_TICKS);
            }
            Event::Ended => self.ended(view, feedback),
        }
    }

    /// The tone climbs with each of a seat's points.
    fn took(&mut self, seat: usize, race: &Race, feedback: &mut Feedback) {
        feedback.play(SOUNDS.get("found").semitones(2 * (race.points(seat).min(race.goal().into()) as i32 - 1)));
        feedback.rumble_for(seat, 60);
        if feedback.calm {
            return;
        }
        self.reveal = Timer::new(REVEAL_TICKS);
        let level = Grid::for_race(BOARD, race.side()).rect(race.stage().tile).center().y;
        let (start, end) = (layout::point_start(seat, level), layout::placard(seat).points.center());
        self.flights.push((FlyingText::new("+1".into(), SEAT_COLOURS[seat].light, start, end, FLIGHT_TICKS), seat));
    }

    fn ended(&mut self, view: &View<Race>, feedback: &mut Feedback) {
        let (lineup, winner) = (view.rules.lineup(), view.rules.leader());
        let named = |seat| seats::Winner { name: name::fit(view.name_at(lineup, seat), NAME_WIDTH, TITLE) }.text();
        let colours = winner.map_or(REDS, |seat| SEAT_COLOURS[seat]);
        self.banner = Some(Banner::new(winner.map_or(seats::TIE.into(), named), colours, FINALE_TICKS));
        self.finale = Timer::new(FINALE_TICKS);
        if winner.is_some_and(|seat| lineup[seat].bot.is_none()) {
            feedback.play(SOUNDS.get("win").after(0.2));
            feedback.burst(&mut self.particles, &Burst::CONFETTI, BOARD);
        } else {
            feedback.play(SOUNDS.get("over").after(0.3));
        }
    }

    pub fn animate(&mut self, feedback: &mut Feedback) {
        let mut timers = [self.reveal, self.finale].into_iter().chain(self.hops);
        self.last_tick_was_still =
            !timers.any(Timer::is_running) && self.flights.is_empty() && self.particles.is_empty();
        [&mut self.reveal, &mut self.finale].into_iter().chain(&mut self.hops).for_each(Timer::tick);
        for (_, seat) in self.flights.extract_if(.., |(flight, _)| !flight.tick()) {
            feedback.play(SOUNDS.get("land"));
            feedback.burst(&mut self.particles, &GLITTER, layout::placard(seat).points);
            self.hops[seat] = Timer::new(HOP_TICKS);
        }
        self.particles.tick();
        self.banner.take_if(|banner| !banner.tick());
    }

    pub fn motion(&self, race: &Race) -> Motion {
        if self.finale.is_running() {
            Motion::Busy
        } else if self.last_tick_was_still && race.outcome().is_some() {
            Motion::Still
        } else {
            Motion::Moving
        }
    }

    /// The points that `seat` has taken, and that have landed.
    pub fn points_shown(&self, seat: usize, race: &Race) -> usize {
        race.points(seat).saturating_sub(self.flights.iter().filter(|&&(_, own)| own == seat).count())
    }
}
