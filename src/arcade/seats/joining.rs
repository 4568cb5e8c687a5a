//! What can be done to the seats on the join screen.

use super::{
    lineup::{Admission, Claim, Seats},
    series::Series,
};
use crate::{
    arcade::data::Person,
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
    /// Empties every seat of its controller, for all to join again.
    pub fn reopen(&mut self) {
        self.seats.iter_mut().for_each(|seat| seat.claim = Claim::Open);
        self.admission = Admission::ByJoining;
    }

    /// The vacant seat that `source` would take. A cabinet's sticks are bolted in place, and pads go by their numbers.
    pub fn seat_for(&self, source: Source, wish: Wish) -> Option<usize> {
        match (source, wish) {
            (Source::Panel(number), _) | (Source::Pad(number), Wish::Any { host: None }) => self.vacancy(number.into()),
            (_, Wish::Rightmost) => self.seats.iter().rposition(|seat| seat.claim.source().is_none()),
            (_, Wish::Any { host: Some(host) }) => self.vacancy(usize::from(source != host)),
            (_, Wish::Leftmost | Wish::Any { host: None }) => self.vacancy(0),
        }
    }

    pub fn set_claim(&mut self, seat: usize, claim: Claim) {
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

    /// Opens every seat that `source` has. Whoever is left alone at the keyboard has all of it again.
    pub fn stand_up(&mut self, source: Source) {
        for seat in &mut self.seats {
            seat.claim = match (seat.claim.source(), source) {
                (own, _) if own == Some(source) => Claim::Open,
                (Some(Source::Half(_)), Source::Half(_)) => Claim::Choosing(Source::Keyboard),
                _ => seat.claim,
            };
        }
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
