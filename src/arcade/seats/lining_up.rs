//! Settling a match's line-up on the join screen: how many seats, which are bots', and their handicaps.

use super::claims::{Admission, Claim, Seat, Seats};
use crate::{
    arcade::data::{Person, Series},
    games::{Mode, Seating},
    rules::{Entrant, Handicap, Lineup, Strength},
};

/// The bot that has a seat until a person takes it. A newcomer has a fair chance against it.
const STAND_IN: Strength = Strength::Casual;

/// What the join screen opens with: as few people as `mode` allows.
pub fn first_lineup(mode: &Mode) -> Lineup {
    let entrant = |seat| if seat < mode.fewest_people() { Entrant::PERSON } else { Entrant::bot(STAND_IN) };
    Lineup::of(&Vec::from_iter((0..mode.players as usize).map(entrant)))
}

impl Seats {
    pub fn seating(&self) -> Seating {
        self.mode.map_or(Seating::SOLO, |mode| mode.seating)
    }

    pub fn is_lining_up(&self) -> bool {
        self.admission == Admission::WhileLiningUp
    }

    /// Shows every seat that the mode has, and lets the line-up change.
    pub fn start_lining_up(&mut self) {
        self.seats.resize(self.mode.map_or(0, Mode::most_seats), Seat::EMPTY);
        self.admission = Admission::WhileLiningUp;
    }

    pub fn has_spare_seats(&self) -> bool {
        self.is_lining_up() && self.mode.is_some_and(|mode| mode.most_seats() > mode.players as usize)
    }

    /// Whether the match has enough seats without `seat`.
    fn has_enough_without(&self, seat: usize) -> bool {
        let others =
            self.seats.iter().enumerate().filter(|&(index, other)| index != seat && other.claim != Claim::Empty);
        self.mode.is_some_and(|mode| others.count() >= mode.players as usize)
    }

    fn is_spare(&self, seat: usize) -> bool {
        seat > 0 && self.is_lining_up() && self.has_enough_without(seat)
    }

    fn is_a_bot_first(&self) -> bool {
        self.seats.first().is_some_and(|first| first.claim.bot().is_some())
    }

    /// Whether a guest in the second seat could play without the first, as someone alone at a cabinet's second stick may.
    fn can_second_lead(&self) -> bool {
        let [first, second, ..] = self.seats[..] else { return false };
        self.is_lining_up()
            && self.seating().has_bots
            && (first.claim, second.person) == (Claim::Open, Person::Guest)
            && matches!(second.claim, Claim::Taken(_))
    }

    /// Gives that guest's rival the first card, where it can be seen and chosen.
    pub fn move_bot_to_free_seat(&mut self) {
        if self.can_second_lead() && !self.has_enough_without(0) {
            (self.seats[0].claim, self.series) = (Claim::Bot(STAND_IN), Series::default());
        }
    }

    /// The two change places for the match, whose first seat must be a person's.
    pub(super) fn put_a_person_first(&mut self) {
        if self.is_a_bot_first() {
            self.seats.swap(0, 1);
            (self.seats[0].person, self.seats[1].person) = (self.seats[1].person, Person::Guest);
        }
    }

    /// What `seat` can be while it is no person's: empty, and then each bot from the weakest up.
    pub fn stand_ins(&self, seat: usize) -> Vec<Claim> {
        let has_bots = (seat > 0 || self.is_a_bot_first()) && self.is_lining_up() && self.seating().has_bots;
        let bots = Strength::ALL.map(Claim::Bot).into_iter().filter(|_| has_bots);
        self.is_spare(seat).then_some(Claim::Empty).into_iter().chain(bots).collect()
    }

    /// Takes the controller from `seat`, which is left to whatever can stand in for a person.
    pub(super) fn vacate(&mut self, seat: usize) {
        if seat == 1 && self.is_a_bot_first() {
            self.seats[0].claim = Claim::Open;
        }
        match self.stand_ins(seat).first() {
            Some(Claim::Empty) => self.set_stand_in(seat, Claim::Empty),
            Some(_) => self.set_stand_in(seat, Claim::Bot(STAND_IN)),
            None => self.seats[seat].claim = Claim::Open,
        }
    }

    /// A new rival begins a new series.
    pub fn set_stand_in(&mut self, seat: usize, claim: Claim) {
        let is_another_bot = self.seats[seat].claim.bot().and(claim.bot()).is_some();
        let kept = if is_another_bot { self.seats[seat] } else { Seat::EMPTY };
        (self.seats[seat], self.series) = (kept.claimed(claim), Series::default());
    }

    pub fn set_handicap(&mut self, seat: usize, handicap: Handicap) {
        self.seats[seat].handicap = handicap;
    }

    /// Whether everyone who has joined is ready, and they are enough.
    pub fn can_start(&self) -> bool {
        self.is_lining_up() && !self.started().are_being_filled()
    }

    /// The seats once the line-up is settled.
    pub fn started(&self) -> Self {
        let mut started = self.clone();
        started.put_a_person_first();
        if self.can_second_lead() {
            let second = self.seats[1];
            (started.seats[0].claim, started.seats[0].handicap) = (second.claim, second.handicap);
            started.vacate(1);
        }
        started.seats.retain(|seat| seat.claim != Claim::Empty);
        started.admission = Admission::ByJoining;
        started
    }
}
