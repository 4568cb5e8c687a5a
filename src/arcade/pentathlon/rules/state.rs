//! A whole pentathlon: its heats, and how far it has got.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{
    action::{Action, Event, Refusal},
    heat::Heat,
    standings::{Pacer, Runner, Standing},
};
use crate::{
    arcade::pentathlon::programme::{EVENTS, Happening, Position},
    rules::{Ending, Handicap, Invalid, Lineup, Outcome, Rules, Strength, TICKS_PER_SECOND},
};

pub const BEAT: u32 = 30;
pub const COUNTDOWN: u32 = 3 * BEAT;
/// The points that each level of handicap adds in every event. The last lifts a weak player past a middling one.
const HEAD_STARTS: [u32; Handicap::ALL.len()] = [0, 100, 200, 350];
const HURRY_TICKS: u32 = 5 * TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// The event's opening picture waits for the person whose heat it is.
    Briefing,
    /// With the ticks that are left of it.
    Countdown(u32),
    Playing,
    /// The result of a person's heat is on show.
    Finished,
    /// A bot is having its heat.
    Simulating,
    /// Everyone has had this event.
    Standings,
    Over,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pentathlon {
    lineup: Lineup,
    phase: Phase,
    /// The number of the heat that is being played or was played last, from 0.
    current: usize,
    /// Event by event, each in the [`running_order`].
    heats: Vec<Heat>,
    /// For the bots' luck.
    seed: u64,
}

/// The seats in the order of their heats. People go first, so that the bots' marks arrive with the standings.
fn running_order(lineup: &Lineup) -> impl Iterator<Item = usize> {
    let seats = move |are_bots| (0..lineup.len()).filter(move |&seat| lineup[seat].bot.is_some() == are_bots);
    seats(false).chain(seats(true))
}

impl Pentathlon {
    /// `starts` has each event's, by seat.
    pub fn new(lineup: Lineup, starts: &[Vec<Position>], seed: u64) -> Self {
        let in_order =
            |event: &Vec<Position>| running_order(&lineup).map(|seat| Heat::new(event[seat].clone())).collect();
        let heats = starts.iter().map(in_order).collect::<Vec<Vec<Heat>>>().concat();
        let mut pentathlon = Self { lineup, phase: Phase::Briefing, current: 0, heats, seed };
        pentathlon.call(0);
        pentathlon
    }

    pub fn lineup(&self) -> Lineup {
        self.lineup
    }

    pub fn is_solo(&self) -> bool {
        self.lineup.len() == 1
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn heat_number(&self) -> usize {
        self.current
    }

    pub fn heat(&self) -> &Heat {
        &self.heats[self.current]
    }

    /// Which of [`EVENTS`] that heat is in.
    pub fn event(&self) -> usize {
        self.current / self.lineup.len()
    }

    /// Whose heat it is.
    pub fn seat(&self) -> usize {
        running_order(&self.lineup).nth(self.current % self.lineup.len()).unwrap_or_default()
    }

    pub fn bot(&self) -> Option<Strength> {
        self.lineup[self.seat()].bot
    }

    /// The time on all the clocks of one seat.
    pub fn ticks_of(&self, seat: usize) -> u32 {
        (0..EVENTS.len()).map(|event| self.heats[self.number_of(event, seat)].ticks()).sum()
    }

    /// A seat's heat in an event, once it has ended.
    pub fn result(&self, event: usize, seat: usize) -> Option<&Heat> {
        let number = self.number_of(event, seat);
        (number < self.current + usize::from(self.has_heat_ended())).then(|| &self.heats[number])
    }

    pub fn head_start(&self, seat: usize) -> u32 {
        HEAD_STARTS[self.lineup[seat].handicap.level()]
    }

    /// A runner's points in an event, with any head start, once it has them.
    pub fn points(&self, event: usize, runner: Runner) -> Option<u32> {
        match runner {
            Runner::Seat(seat) => self.result(event, seat).map(|heat| heat.points() + self.head_start(seat)),
            Runner::Pacer(pacer) => self.result(event, 0).map(|_| pacer.points()),
        }
    }

    pub fn total(&self, runner: Runner) -> u32 {
        (0..EVENTS.len()).filter_map(|event| self.points(event, runner)).sum()
    }

    /// The seats in order, and then the pace-setters of someone who plays alone.
    pub fn runners(&self) -> impl Iterator<Item = Runner> {
        let pacers = Pacer::ALL.into_iter().filter(|_| self.is_solo());
        (0..self.lineup.len()).map(Runner::Seat).chain(pacers.map(Runner::Pacer))
    }

    pub fn standings(&self) -> Vec<Standing> {
        Standing::rank(self.runners().map(|runner| (runner, self.total(runner))).collect())
    }

    /// From 1.
    pub fn place_of(&self, seat: usize) -> usize {
        let own = self.standings().into_iter().find(|standing| standing.runner == Runner::Seat(seat));
        own.map_or(1, |standing| standing.place)
    }

    /// The seat that leads alone.
    pub fn leader(&self) -> Option<usize> {
        match self.standings()[..] {
            [Standing { runner: Runner::Seat(seat), .. }, Standing { place: 2, .. }, ..] => Some(seat),
            _ => None,
        }
    }

    fn number_of(&self, event: usize, seat: usize) -> usize {
        event * self.lineup.len() + running_order(&self.lineup).position(|other| other == seat).unwrap_or_default()
    }

    fn has_heat_ended(&self) -> bool {
        matches!(self.phase, Phase::Finished | Phase::Standings | Phase::Over)
    }

    fn is_last_of_event(&self) -> bool {
        (self.current + 1).is_multiple_of(self.lineup.len())
    }

    fn call(&mut self, heat: usize) {
        self.current = heat;
        self.phase = if self.bot().is_some() { Phase::Simulating } else { Phase::Briefing };
    }

    fn leave_heat(&mut self) {
        if self.is_last_of_event() { self.phase = Phase::Standings } else { self.call(self.current + 1) }
    }

    fn count_in(&mut self) -> Vec<Event> {
        self.phase = Phase::Countdown(COUNTDOWN);
        vec![Event::Count(COUNTDOWN / BEAT)]
    }

    /// Reports what has happened in the heat, and ends it if it is over. Nobody watches a bot's.
    fn follow_up(&mut self, happenings: Vec<Happening>) -> Vec<Event> {
        let (heat, is_over) = (self.current, self.heat().is_over());
        if self.phase == Phase::Simulating {
            if is_over {
                self.leave_heat();
            }
            return Vec::from_iter(is_over.then_some(Event::Posted));
        }
        if is_over {
            self.phase = Phase::Finished;
        }
        let happenings = happenings.into_iter().map(|happening| Event::InHeat(heat, happening));
        happenings.chain(is_over.then_some(Event::Finished)).collect()
    }

    /// Alone, a place on the podium is a win.
    fn ending(&self) -> Ending {
        match (self.place_of(0), self.leader()) {
            (place, _) if self.is_solo() && place <= Pacer::ALL.len() => Ending::Won,
            (1, Some(_)) => Ending::Won,
            (1, None) => Ending::Tied,
            _ => Ending::Lost,
        }
    }
}

impl Rules for Pentathlon {
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;

    fn apply(&mut self, action: &Action) -> Result<Vec<Event>, Refusal> {
        match (action, self.phase) {
            (Action::Proceed, Phase::Briefing) | (Action::Recount, Phase::Playing) => return Ok(self.count_in()),
            (Action::Play(step), Phase::Playing | Phase::Simulating) => {
                let happenings = self.heats[self.current].apply(step)?;
                return Ok(self.follow_up(happenings));
            }
            (&Action::Elapse(ticks), Phase::Simulating) => {
                let heat = &mut self.heats[self.current];
                let end = heat.ticks().saturating_add(ticks);
                while heat.ticks() < end && !heat.is_over() {
                    heat.tick();
                }
                return Ok(self.follow_up(Vec::new()));
            }
            (Action::Proceed, Phase::Finished) => self.leave_heat(),
            (Action::Proceed, Phase::Standings) if self.current + 1 == self.heats.len() => self.phase = Phase::Over,
            (Action::Proceed, Phase::Standings) => self.call(self.current + 1),
            _ => return Err(Refusal::NotNow),
        }
        Ok(vec![Event::Proceeded])
    }

    fn tick(&mut self) -> Vec<Event> {
        match self.phase {
            Phase::Countdown(before) => {
                let left = before - 1;
                self.phase = if left == 0 { Phase::Playing } else { Phase::Countdown(left) };
                Vec::from_iter(left.is_multiple_of(BEAT).then_some(Event::Count(left / BEAT)))
            }
            Phase::Playing => {
                let happenings = self.heats[self.current].tick();
                let (mut events, left) = (self.follow_up(happenings), self.heat().ticks_left());
                let is_hurried = (1..=HURRY_TICKS).contains(&left) && left.is_multiple_of(TICKS_PER_SECOND);
                events.extend(is_hurried.then_some(Event::Hurry));
                events
            }
            Phase::Briefing | Phase::Finished | Phase::Simulating | Phase::Standings | Phase::Over => Vec::new(),
        }
    }

    fn score(&self) -> u64 {
        self.total(Runner::Seat(0)).into()
    }

    fn outcome(&self) -> Option<Outcome> {
        // Hints are paid for in each event's mark, so none counts as help.
        let outcome =
            || Outcome { ending: self.ending(), score: self.score(), ticks: self.ticks_of(0), assisted: false };
        (self.phase == Phase::Over).then(outcome)
    }

    fn validate(&self) -> Result<(), Invalid> {
        let seats = self.lineup.len();
        Invalid::unless(self.heats.len() == EVENTS.len() * seats, "it does not have five heats for each seat")?;
        Invalid::unless(self.current < self.heats.len(), "the current heat is past the last")?;
        for (number, heat) in self.heats.iter().enumerate() {
            heat.validate(&EVENTS[number / seats])?;
            let is_in_step = match number.cmp(&self.current) {
                Ordering::Less => heat.is_over(),
                Ordering::Equal => heat.is_over() == self.has_heat_ended(),
                Ordering::Greater => heat.ticks() == 0 && !heat.is_over(),
            };
            Invalid::unless(is_in_step, "a heat is played out of turn")?;
        }
        let is_phase_sound = match self.phase {
            Phase::Briefing => self.bot().is_none() && self.heat().ticks() == 0,
            Phase::Countdown(left) => self.bot().is_none() && (1..=COUNTDOWN).contains(&left),
            Phase::Playing | Phase::Finished => self.bot().is_none(),
            Phase::Simulating => self.bot().is_some(),
            Phase::Standings => self.is_last_of_event(),
            Phase::Over => self.current + 1 == self.heats.len(),
        };
        Invalid::unless(is_phase_sound, "the current heat cannot be in that phase")
    }
}
