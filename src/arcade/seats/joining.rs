//! What can be done to the seats on the join screen.

use super::claims::{Admission, Claim, Seats};
use crate::{
    arcade::data::{Person, Series},
    input::{Half, Source},
};

/// The seat that a joining press asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    Leftmost,
    Rightmost,
    /// None. If the match was chosen with a pad, this is that pad, and the first seat is kept for it.
    Any {
        host: Option<Source>,
    },
}

impl Seats {
    /// Empties every person's seat of its controller, for all to join again.
    pub fn reopen(&mut self) {
        self.put_a_person_first();
        self.seats.iter_mut().filter(|seat| seat.claim.is_a_persons()).for_each(|seat| seat.claim = Claim::Open);
        self.admission = Admission::ByJoining;
    }

    /// The vacant seat that `source` would take. A cabinet's sticks are bolted in place, and pads go by their numbers.
    pub fn seat_for(&self, source: Source, wish: Wish) -> Option<usize> {
        match (source, wish) {
            // Going by its number, a pad could leave a gap, or a bot that nobody asked for.
            (Source::Pad(_), Wish::Any { host: None }) if self.has_spare_seats() => self.vacancy(0),
            (Source::Panel(number), _) | (Source::Pad(number), Wish::Any { host: None }) => self.vacancy(number.into()),
            (_, Wish::Rightmost) => (0..self.seats.len()).rfind(|&seat| self.is_vacant(seat)),
            (_, Wish::Any { host: Some(host) }) => self.vacancy(usize::from(source != host)),
            (_, Wish::Leftmost | Wish::Any { host: None }) => self.vacancy(0),
        }
    }

    /// A person who takes over from a bot, or makes one more, begins a new series.
    pub fn set_claim(&mut self, seat: usize, claim: Claim) {
        if !self.seats[seat].claim.is_a_persons() {
            self.series = Series::default();
        }
        self.seats[seat].claim = claim;
    }

    /// Seats a second person at the keyboard, in `vacant`. Whoever sits further left gets its left half.
    /// Both then have new keys to read, so neither is ready.
    pub fn split_keyboard(&mut self, vacant: usize) {
        let other = self.seat_of(Source::Keyboard);
        let mut sharers: Vec<usize> = other.into_iter().chain([vacant]).collect();
        sharers.sort_unstable();
        for (seat, half) in sharers.into_iter().zip(Half::BOTH) {
            self.set_claim(seat, Claim::Choosing(Source::Half(half)));
        }
    }

    /// Frees every seat that `source` has. Whoever is left alone at the keyboard has all of it again.
    pub fn stand_up(&mut self, source: Source) {
        for seat in (0..self.seats.len()).rev() {
            match (self.seats[seat].claim.source(), source) {
                (own, _) if own == Some(source) => self.vacate(seat),
                (Some(Source::Half(_)), Source::Half(_)) => self.set_claim(seat, Claim::Choosing(Source::Keyboard)),
                _ => {}
            }
        }
    }

    /// Says whether `pad` had a seat. One that must be filled is kept for it.
    pub fn unplug(&mut self, pad: Source) -> bool {
        let had_seat = self.seat_of(pad).is_some();
        for seat in (0..self.seats.len()).rev() {
            let claim = self.seats[seat].claim;
            if claim.source() == Some(pad) {
                self.vacate(seat);
            }
            if self.is_match() && claim == Claim::Taken(pad) && self.seats[seat].claim == Claim::Open {
                self.set_claim(seat, Claim::Unplugged(pad));
            }
        }
        had_seat
    }

    /// Who could sit in `seat`: a guest, or any of `players` who has no other. The first seat is always the host's.
    pub fn candidates(&self, seat: usize, players: impl Iterator<Item = Person>) -> Vec<Person> {
        let own = self.seats[seat].person;
        if seat == 0 {
            return vec![own];
        }
        let is_free = |&person: &Person| person == own || self.seats.iter().all(|other| other.person != person);
        [Person::Guest].into_iter().chain(players.filter(is_free)).collect()
    }

    /// A new player begins a new series.
    pub fn set_person(&mut self, seat: usize, person: Person) {
        if std::mem::replace(&mut self.seats[seat].person, person) != person {
            self.series = Series::default();
        }
    }
}
